//! The text for a terminal: what it shows, and that it stays within a few screens.

use gridwave_render::{Mark, Story, plain_text, styled_text};

use crate::stories;

/// What lies between the rule and the answer.
fn frames(story: &Story) -> String {
    let text = plain_text(story);
    let lines: Vec<_> = text.lines().map(str::trim_end).collect();
    let answer = lines.iter().position(|&line| line == story.answer).unwrap();
    lines[2..answer].join("\n")
}

#[test]
fn a_runner_steps_leaves_a_trail_and_goes_out() {
    let expected = "
minute 0         minute 1         minute 2         minute 3
# # # # # # #    # # # # # # #    # # # # # # #    # # # # # # #
# F . ~ J . #    # F F ~ + J #    # F F F + + #    # F F F F + #
# # . # . . .    # # . # . . .    # # F # . J .    # # F # . + J
# . # # # # #    # . # # # # #    # . # # # # #    # . # # # # #

minute 4
# # # # # # #
# F F F F F #
# # F # F + >
# . # # # # #

. floor   # wall   F fire   ~ puddle   J runner   + runner's trail
> runner has left
";
    assert_eq!(frames(&stories::escape()), expected);
}

#[test]
fn each_time_shows_its_layers_side_by_side() {
    let expected = "
minute 0, floor 1    minute 0, floor 2    minute 0, floor 3
F . .                J . F                . # F
# # .                . ~ .                . . .

minute 1, floor 1    minute 1, floor 2    minute 1, floor 3
F F .                + F F                . # F
# # .                J ~ F                . . F

minute 2, floor 1    minute 2, floor 2    minute 2, floor 3
F F F                F F F                . # F
# # .                J F F                . F F

. floor   # wall   F fire   ~ puddle   J runner   + runner's trail
";
    assert_eq!(frames(&stories::small_tower()), expected);
}

#[test]
fn a_mark_that_starts_late_steps_from_then_on_and_stays_at_its_end() {
    let runner = Mark { from: 1, ..Mark::walking(&stories::path(&[(0, 0), (0, 1)]), 0) };
    let text = frames(&stories::fire(&["..."], runner, 3));
    assert_eq!(text.lines().nth(2), Some(". . .       J . .       + J .       + J ."));
}

#[test]
fn the_arrow_points_the_way_out() {
    for (exit, arrow) in [((0, 1), '^'), ((2, 1), 'v'), ((1, 0), '<'), ((1, 2), '>')] {
        let runner = Mark::escaping(&stories::path(&[(1, 1), exit]), 0);
        let text = plain_text(&stories::fire(&["..."; 3], runner, 2));
        assert!(text.contains(&format!("{arrow} runner has left")), "{text}");
    }
}

#[test]
fn a_long_run_is_scaled_and_sampled_and_keeps_its_runner() {
    let text = frames(&stories::winding(1000));
    assert!(text.contains("scaled") && text.contains("of the 500500 minutes are shown"), "{text}");
    assert!(text.lines().count() < 180 && text.lines().all(|line| line.len() <= 80), "{text}");
    // He has left the last frame, and the legend has one more.
    assert_eq!(text.matches('J').count(), text.matches("minute ").count(), "{text}");
}

#[test]
fn any_stack_fits_a_few_screens_and_says_what_is_left_out() {
    for (count, rows, cols) in [(100, 100, 100), (100, 2, 2), (100, 100, 2), (7, 50, 80), (9, 2, 9)]
    {
        let row = ".".repeat(cols);
        let story = stories::tower(&vec![&vec![row.as_str(); rows][..]; count], 40);
        for width in [40, 80, 200] {
            let text = anstream::adapter::strip_str(&styled_text(&story, Some(width))).to_string();
            assert!(text.lines().count() < 180, "{text}");
            assert!(text.lines().all(|line| line.len() <= width), "{text}");
            let shown = text.matches("minute 40, floor").count();
            let note = format!("({shown} of the {count} grids are shown)");
            assert!(shown > 0 && (shown == count) != text.contains(&note), "{text}");
        }
    }
}
