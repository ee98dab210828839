//! Each language's probes, as `gridwave-trace` reads them.

mod common;

use common::{Run, run};
use gridwave_probes::Language::{C, Cpp, Java, JavaScript};
use gridwave_probes::with_probes;

const IN_C: &str = include_str!("programs/values.c");
const IN_CPP: &str = include_str!("programs/values.cpp");
const IN_JAVA: &str = include_str!("programs/Main.java");
const IN_JAVASCRIPT: &str = include_str!("programs/values.js");

/// Each program fills a million cells, and must have steps left to print after that.
fn assert_ends(run: &Run, output: &str) {
    assert_eq!((run.trace.output.trim(), run.trace.is_cut), (output, false));
    assert!(run.trace.steps.iter().map(|it| it.skipped).sum::<u64>() > 1_900_000);
    run.assert_values("dist = [[-1, -1, -1], [-1, -1, -1], [-1, -1, -1]]");
}

#[test]
fn cpp_tells_its_values_and_tests() {
    let Some(run) = run("cpp", Cpp, IN_CPP) else { return };
    assert_ends(&run, "12");
    run.assert_values(
        "지도 = [[a, b, 0], [c, 0, 0]]
         queue q = [[[0, 1], 2]]
         line.items = [7, 0, 0]
         sized = [[0, 1], [1, 2]]
         made = [null, [0, 9]]
         seen = [[false, false], [true, false]]
         queue both = [[1, x, 0.5]]
         queue pile = [[1, 2, 3]]
         queue heap = [{y: 4, x: 5}]
         set names = [[k, [1, 2]]]
         bits = [true, false]
         at = [0, 1]",
    );
    assert_eq!(
        run.tests("// parts"),
        [
            "at.X >= 0: true (0, 0)",
            "at.X < 2: true (0, 2)",
            "count() > 1: false (1, 1)",
            "count() == 2: true (2, 2)"
        ]
    );
    assert_eq!(
        run.tests("// types"),
        [
            "rows[1] == \"cd\": true (cd, cd)",
            "get<0>(both[0]) < day: true (1, 2)",
            "names.find(\"z\") == names.end(): true"
        ]
    );
    assert_eq!(run.writer("line.tail"), run.line("tail++"));
    assert_eq!(run.turns("// do"), 2);
    assert_eq!(String::from_iter(run.steps("// prints").map(|it| &*it.printed)), "1");
}

#[test]
fn c_tells_its_values_and_tests() {
    let Some(run) = run("c", C, IN_C) else { return };
    assert_ends(&run, "2");
    run.assert_values(
        "rows = [[a, b, 0], [c, 0, 0]]
         ponds = [{wet: 200, depth: 1.5}]
         q.items = [{y: 3, x: 4}, {y: 0, x: 0}]
         made = [null, [0, 9]]",
    );
    assert_eq!(
        run.tests("/* parts"),
        [
            "rows[0][1] == 'b': true (b, b)",
            "wild != 0: true",
            "count() > 1: false (1, 1)",
            "count() == 2: true (2, 2)"
        ]
    );
    assert_eq!(run.writer("q.tail"), run.line("/* push"));
    assert_eq!(run.turns("/* loop"), 2);
}

#[test]
fn java_tells_its_values_and_tests() {
    let Some(run) = run("java", Java, IN_JAVA) else { return };
    assert_ends(&run, "9 2");
    run.assert_values(
        "this.지도 = [[a, b]]
         queue q = [[0, 1]]
         queue heap = [{y: 4, x: 5}]
         set names = [[k\", [1, 2, 3]]]
         none = null
         side = LEFT
         sum = 5",
    );
    assert_eq!(
        run.tests("// parts"),
        [
            "big != same: true (1000, 1000)",
            "count() > 1: false (1, 1)",
            "count() == 2: true (2, 2)"
        ]
    );
    assert_eq!([run.turns("// loop"), run.turns("// each")], [2, 3]);
    assert_eq!(run.writer("item"), run.line("// each"));
    assert_eq!(run.steps("// loop").next().unwrap().function, "solve");
}

#[test]
fn javascript_tells_its_values_and_tests() {
    let Some(run) = run("javascript", JavaScript, IN_JAVASCRIPT) else { return };
    assert_ends(&run, "16");
    run.assert_values(
        "지도 = [ab, cd]
         queue q.head = [[0, 1]]
         line.items = [{y: 4, x: 5}]
         set names = [[k, [1]]]
         key = k",
    );
    assert_eq!(
        run.tests("// parts"),
        [
            "지도[0][5] === \"b\": false (undefined, b)",
            "count() > 1: false (1, 1)",
            "count() === 2: true (2, 2)"
        ]
    );
    assert_eq!(run.writer("given"), run.line("// callback"));
    assert_eq!(run.writer("q.head"), run.line("// push"));
    assert_eq!(run.turns("// each"), 1);
}

/// The same statements in each language whose runtime differs.
fn run_everywhere(name: &str, statements: &str) -> impl Iterator<Item = Run> {
    let java = "package lake.swans; class Main { public static void main(String[] args) {";
    let programs = [
        (C, format!("int main() {{ volatile int n = 0, *none = 0;\n{statements}\n}}")),
        (Java, format!("{java} int n = 0, none[] = null;\n{statements}\n}} }}")),
        (JavaScript, format!("let n = 0, none = null;\n{statements}")),
    ];
    programs.into_iter().filter_map(move |it| run(&format!("{name}-{:?}", it.0), it.0, &it.1))
}

#[test]
fn the_last_step_is_the_one_that_crashes() {
    for run in run_everywhere("crash", "n = 5;\nif (n > 1 && none[0] > 0)\nn = 6;") {
        assert_eq!(run.trace.steps.last().unwrap().line, 3);
        assert_eq!(run.tests("if ("), ["n > 1: true (5, 1)"]);
    }
}

#[test]
fn a_hang_is_stopped() {
    for run in run_everywhere("hang", "while (n < 1)\nn = 0;") {
        assert!(run.trace.is_cut && run.trace.steps.len() < 1000);
        assert_eq!(run.trace.steps.iter().map(|it| it.skipped).max(), Some(19_999));
    }
}

#[test]
fn a_damaged_source_causes_no_panic() {
    for (language, source) in
        [(C, IN_C), (Cpp, IN_CPP), (Java, IN_JAVA), (JavaScript, IN_JAVASCRIPT)]
    {
        let places = Vec::from_iter(source.char_indices().map(|it| it.0));
        for gap in places.windows(6).step_by(7) {
            with_probes(language, &source[..gap[0]]);
            with_probes(language, &[&source[..gap[0]], &source[gap[5]..]].concat());
        }
        for deep in ["(", "{", "if (a) ", "a: do "] {
            let source = format!("function f() {{ {} }}", deep.repeat(5000));
            assert_eq!(with_probes(language, &source), None);
        }
    }
}
