//! What the command does for every problem that `gridwave problems` lists.

use crate::common::run;

/// Each problem's name and number.
fn problems() -> Vec<[String; 2]> {
    let list = run(&["problems"], "").ok();
    let words = |line: &str| [0, 1].map(|at| line.split_whitespace().nth(at).unwrap().to_owned());
    assert!(list.lines().count() >= 2);
    list.lines().map(words).collect()
}

#[test]
fn a_problems_page_has_its_limits_and_a_sample_with_the_answer_that_it_claims() {
    for [name, number] in problems() {
        let page = run(&["problems", &name], "").ok();
        assert_eq!(page, run(&["problems", &number], "").ok());
        assert!(
            page.contains(" MB a test.") && page.lines().all(|line| line.len() <= 80),
            "{page}"
        );
        let sample = page.split_once("Input: ").unwrap().1.split("\n\n").nth(1).unwrap();
        let answer = run(&["solve", &name], sample).ok();
        let words = page.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            words.contains(&format!("here {}.", answer.trim().replace('\n', ", then "))),
            "{answer} for {page}"
        );
    }
}

#[test]
fn the_list_and_the_pages_are_in_korean_too() {
    let list = run(&["problems", "--locale", "ko"], "").ok();
    for ([name, number], line) in problems().into_iter().zip(list.lines()) {
        assert!(line.starts_with(&name) && line.ends_with("까요?"), "{line}");
        let page = run(&["problems", &name, "--locale", "ko"], "").ok();
        let sample = page.split_once("입력: ").unwrap().1.split("\n\n").nth(1).unwrap();
        let answer = run(&["solve", &name], sample).ok().trim().replace('\n', ", 그다음 ");
        let words = page.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            words.contains(&format!("백준 {number}번"))
                && words.contains(&format!("답은 {answer}입니다.")),
            "{page}"
        );
    }
}

#[test]
#[cfg(any(target_os = "linux", target_os = "macos"))]
fn a_problems_own_times_replace_the_allowances_of_those_languages_alone() {
    let limit = |problem, language| {
        let args = ["judge", problem, "--json", "--language", language, "--", "false"];
        let judged: serde_json::Value = serde_json::from_str(&run(&args, "").stdout).unwrap();
        judged["time_limit_ms"].as_f64().unwrap()
    };
    let virus = ["cpp", "javascript", "pypy", "java", "python"].map(|it| limit("virus", it));
    assert_eq!((virus, limit("lab", "python")), ([250.0, 2750.0, 500.0, 1000.0, 1500.0], 8000.0));
}

#[test]
fn each_commands_help_starts_with_its_line_of_the_list() {
    let help = run(&["-h"], "").ok();
    let list = help.split_once("Commands:\n").unwrap().1.split_once("\n  help").unwrap().0;
    for (command, summary) in list.lines().map(|line| line.trim().split_once(' ').unwrap()) {
        assert_eq!(run(&[command, "-h"], "").ok().lines().next(), Some(summary.trim()));
    }
}

#[test]
fn a_number_does_for_a_name() {
    for [name, number] in problems() {
        let input = run(&["gen", &number], "").ok();
        assert_eq!(input, run(&["gen", &name], "").ok());
        assert_eq!(run(&["solve", &number], &input).ok(), run(&["solve", &name], &input).ok());
        if cfg!(any(target_os = "linux", target_os = "macos")) {
            let judged = run(&["judge", &number, "--", "false"], "");
            assert!(judged.stdout.starts_with(&format!("{name}: ")), "{judged:?}");
        }
    }
}

#[test]
fn an_answer_is_printed_explained_and_drawn() {
    let folder = tempfile::tempdir().unwrap();
    for [name, _] in problems() {
        let input = run(&["gen", &name], "").ok();
        let answer = run(&["solve", &name, "--strict"], &input).ok();
        let json = run(&["solve", &name, "--json", "--explain"], &input).json();
        assert_eq!(json["answer"], answer.trim_end());
        assert_eq!(json["explanation"], run(&["solve", &name, "--explain"], &input).ok());

        let picture = folder.path().join(format!("{name}.png"));
        assert_eq!(
            run(&["solve", &name, "--render", picture.to_str().unwrap()], &input).ok(),
            answer
        );
        assert!(std::fs::read(picture).unwrap().starts_with(b"\x89PNG"));
    }
}

#[test]
fn solve_has_the_keys_of_a_problems_own_command_too() {
    for name in ["lake", "garden"] {
        let input = run(&["gen", name], "").ok();
        let mut expected = run(&[name, "--json"], &input).json();
        expected["answer"] = run(&[name], &input).ok().trim_end().into();
        assert_eq!(run(&["solve", name, "--json"], &input).json(), expected);
    }
}

#[test]
fn another_problems_input_is_refused_with_the_command_that_takes_it() {
    for [name, _] in problems() {
        let input = run(&["gen", &name], "").ok();
        let error = run(&[if name == "lake" { "garden" } else { "lake" }], &input).refused();
        let command = error.split('`').find_map(|it| it.strip_prefix("gridwave ")).expect(&error);
        run(&Vec::from_iter(command.split(' ')), &input).ok();
    }
}

#[test]
fn a_problem_that_is_tried_as_a_command_points_to_solve() {
    assert!(run(&["3197", "lake.txt"], "").refused().contains("'gridwave solve 3197'"));
}

#[test]
fn an_unknown_problem_is_refused_with_the_known_ones() {
    for line in ["solve ocean", "problems 1000", "judge ocean a.c", "export ocean folder"] {
        let error = run(&Vec::from_iter(line.split(' ')), "").refused();
        assert!(error.contains("lake, garden"), "{error}");
    }
}

#[test]
fn a_search_that_could_take_days_is_refused_with_a_way_on() {
    let recipe = "gen garden --rows 99 --cols 99 --sites 60 --green 8 --red 8";
    let garden = run(&Vec::from_iter(recipe.split(' ')), "").ok();
    let error = run(&["solve", "garden"], garden).refused();
    assert!(error.contains("could take days") && error.contains("`gridwave garden`"), "{error}");
}
