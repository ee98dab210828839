//! A program with probes tells what it does, and does what it does without them.

use gridwave_judge::{Budget, Ending, Outcome, Runner};
use gridwave_run::Program;
use gridwave_trace::{Kind, Trace};
use pollster::block_on;

use crate::programs::{LIMITS, remarks};

const BUDGET: Budget = Budget { side: 6, steps: 2000, bytes: 500_000 };

fn traced(program: &Program, input: &str) -> anyhow::Result<(Trace, Outcome)> {
    let outcome = block_on(program.trace(input.as_bytes(), LIMITS, BUDGET))?.unwrap();
    Ok((Trace::read(&outcome.stdout), outcome))
}

/// Each program walks along as many cells as it reads, and for ever if it reads 0.
pub fn check_search(program: &Program, path: &str, text: &str) -> anyhow::Result<()> {
    let source = program.source().unwrap();
    assert_eq!((&*source.file, &*source.text), (path, text));
    let line = |name| remarks(text).find(|it| it.2 == name).unwrap().0;
    program.prepare_trace();
    let (trace, outcome) = traced(program, "3\n")?;
    assert_eq!(outcome.ending, Ending::Exit(0), "{}", outcome.stderr);
    assert_eq!((trace.output.trim(), trace.is_cut), ("2", false));

    let variable = |name| trace.variables.iter().find(|it| it.name == name).unwrap();
    let (step, last) = variable("dist").values.last().unwrap();
    assert_eq!((trace.steps[*step].line, last.numbers()), (line("write"), vec![0.0, 1.0, 2.0]));
    assert_eq!(variable("q").kind == Kind::Queue, !path.ends_with(".c") && !path.ends_with("js"));
    let tests = trace.steps.iter().filter(|it| it.line == line("test")).flat_map(|it| &it.tests);
    let tests = tests.map(|it| {
        let [left, right] = it.sides.as_ref().unwrap();
        format!("{}: {left} {right} {}", it.text, it.outcome)
    });
    let expected = "n < 1: 3 1 false, x + 1 < n: 1 3 true, n < 1: 3 1 false, x + 1 < n: 2 3 true, \
                    n < 1: 3 1 false, x + 1 < n: 3 3 false";
    assert_eq!(Vec::from_iter(tests).join(", "), expected);
    assert_eq!(trace.steps.iter().filter(|it| it.turn == Some(line("loop"))).count(), 3);

    let (endless, _) = traced(program, "0\n")?;
    assert!(endless.is_cut && endless.steps.len() <= 2 * BUDGET.steps);
    Ok(())
}

/// A remark is an input, and stands on the line of that run's last step.
pub fn check_habits(program: &Program, _: &str, text: &str) -> anyhow::Result<()> {
    assert!(remarks(text).count() >= 3);
    for (line, _, input) in remarks(text) {
        let plain = block_on(program.run(input.as_bytes(), LIMITS))?;
        let (trace, outcome) = traced(program, input)?;
        let got = (trace.output, outcome.ending, trace.steps.last().map(|it| it.line));
        assert_eq!(got, (plain.stdout, plain.ending, Some(line)), "{input}: {}", outcome.stderr);
    }
    Ok(())
}
