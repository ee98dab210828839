//! `--explain`: what it prints, and that it stays within a few screens.

use gridwave::{Lake, lake};

use crate::common::{feed, gridwave, run};

const LAKE: &str = "3 9\nXXXXXXXX.\nLXXXXXLXX\nXXXXXXXXX\n";
const GARDEN: &str = "3 7 1 1\n2 1 1 1 1 1 2\n1 0 1 1 1 0 1\n1 2 1 0 1 0 0\n";

fn explain(problem: &str, input: impl AsRef<[u8]>) -> String {
    let text = run(&[problem, "--explain"], input).ok();
    text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_lake_is_told_day_by_day() {
    insta::assert_snapshot!(explain("lake", LAKE));
}

#[test]
fn swans_that_already_meet_need_one_frame() {
    insta::assert_snapshot!(explain("lake", "2 3\nL.L\nXXX\n"));
}

#[test]
fn a_garden_is_told_tick_by_tick() {
    insta::assert_snapshot!(explain("garden", GARDEN));
}

#[test]
fn a_long_run_on_a_large_grid_says_that_it_is_scaled_and_sampled() {
    insta::assert_snapshot!(explain("lake", format!("1 1500\nL{}L\n", "X".repeat(1498))));
}

#[test]
fn any_size_fits_a_few_screens_and_keeps_both_swans() {
    for (rows, cols) in [(1500, 1500), (1500, 1), (2, 1500), (50, 80), (51, 81), (3, 9000)] {
        let lake = Lake::generate(lake::Shape::Ice, rows, cols, 1).unwrap();
        let text = explain("lake", lake.to_string());
        assert!(text.lines().count() < 180 && text.lines().all(|line| line.len() <= 80), "{text}");
        let frames = text.matches("day ").count() - 1;
        assert_eq!(text.matches('L').count(), 2 * frames + 1, "one more is the legend's: {text}");
    }
}

#[test]
fn marks_that_scaling_puts_on_one_character_are_moved_apart() {
    for (before, after) in [(700, 797), (0, 1497), (1497, 0)] {
        let cells = format!("{}LXL{}", ".".repeat(before), ".".repeat(after));
        let text = explain("lake", format!("1 1500\n{cells}\n"));
        assert!(text.contains("L@L") && text.contains("moved apart"), "{text}");
        let column: String = cells.chars().flat_map(|cell| [cell, '\n']).collect();
        let text = explain("lake", format!("1500 1\n{column}"));
        assert_eq!([text.matches('L').count(), text.matches('@').count()], [5, 2], "{text}");
    }
}

#[test]
fn sites_that_are_left_out_are_mentioned() {
    let garden = format!("1 2501 1 1\n{}\n", ["2"; 2501].join(" "));
    let text = run(&["garden", "--explain", "--shard", "1/100000"], garden).ok();
    assert!(text.contains("sites are too many to mark"), "{text}");
}

#[test]
fn colour_adds_nothing_but_colour() {
    let mut command = gridwave();
    command.args(["garden", "--explain"]).env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR");
    let coloured = feed(&mut command, GARDEN.as_bytes()).ok();
    let plain = run(&["garden", "--explain"], GARDEN).ok();
    assert!(coloured.contains("\x1b[48;5;") && !plain.contains('\x1b'));
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
}

#[test]
fn with_json_the_explanation_is_one_more_key() {
    for (problem, input) in [("lake", LAKE), ("garden", GARDEN)] {
        let mut expected = run(&[problem, "--json"], input).json();
        assert!(expected.get("explanation").is_none());
        expected["explanation"] = run(&[problem, "--explain"], input).ok().into();
        assert_eq!(run(&[problem, "--json", "--explain"], input).json(), expected);
    }
}

#[test]
fn a_partial_search_does_not_claim_the_best() {
    let text = run(&["garden", "--explain", "--shard", "1/2"], GARDEN).ok().replace('\n', " ");
    assert!(text.contains("best placement found") && text.contains("may give more"), "{text}");
}
