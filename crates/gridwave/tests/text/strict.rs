//! Strict reading accepts the contest's format and limits, and nothing else.

use gridwave::text::ErrorKind::*;
use gridwave::{Garden, Lake};

use crate::{Problem, refusal};

fn lake(rows: usize, cols: usize) -> String {
    let cells = format!("LL{}", "X".repeat(rows * cols - 2));
    let lines = cells.as_bytes().chunks(cols).map(|row| str::from_utf8(row).unwrap());
    format!("{rows} {cols}\n{}\n", lines.collect::<Vec<_>>().join("\n"))
}

fn garden([rows, cols, green, red]: [usize; 4], sites: usize) -> String {
    let cell = |at: usize| {
        let end = if (at + 1).is_multiple_of(cols) { '\n' } else { ' ' };
        [if at < sites { '2' } else { '1' }, end]
    };
    format!("{rows} {cols} {green} {red}\n{}", (0..rows * cols).flat_map(cell).collect::<String>())
}

#[test]
fn the_contests_extremes_are_accepted() {
    for text in [lake(1, 2), lake(2, 1), lake(1500, 1500)] {
        assert_eq!(Lake::strict(&text).unwrap().value.to_string(), text);
    }
    for text in [garden([2, 2, 1, 1], 2), garden([50, 50, 5, 5], 10)] {
        assert_eq!(Garden::strict(&text).unwrap().value.to_string(), text);
    }
}

#[test]
fn one_past_each_limit_is_refused() {
    refusal(Lake::strict(lake(1501, 1)), OutsideContestLimits, (1, 1));
    refusal(Lake::strict(lake(1, 1501)), OutsideContestLimits, (1, 3));
    for (header, sites, place) in [
        ([1, 2, 1, 1], 2, (1, 1)),
        ([2, 1, 1, 1], 2, (1, 3)),
        ([51, 2, 1, 1], 2, (1, 1)),
        ([2, 51, 1, 1], 2, (1, 3)),
        ([4, 4, 6, 1], 7, (1, 5)),
        ([4, 4, 1, 6], 7, (1, 7)),
        ([4, 4, 1, 1], 11, (4, 5)),
    ] {
        refusal(Garden::strict(garden(header, sites)), OutsideContestLimits, place);
    }
}

#[test]
fn every_liberty_is_refused_where_it_is_taken() {
    for (text, place) in [
        ("\u{FEFF}2 2\nL.\nXL\n", (1, 1)),
        ("Title\n2 2\nL.\nXL\n", (1, 1)),
        ("\n2 2\nL.\nXL\n", (1, 1)),
        ("02 2\nL.\nXL\n", (1, 1)),
        ("2  2\nL.\nXL\n", (1, 3)),
        ("2 2 L. XL\n", (1, 4)),
        ("2 2\r\nL.\r\nXL\r\n", (1, 4)),
        ("2 2\nL. \nXL\n", (2, 3)),
        ("2 2\nL .\nXL\n", (2, 2)),
        ("2 2\nL.\n\nXL\n", (3, 1)),
        ("2 2\nL.\nxL\n", (3, 1)),
        ("2 2\nL.\nXＬ\n", (3, 2)),
        ("2 2\nL.\nXL", (3, 3)),
        ("2 2\nL.\nXL\n\n", (4, 1)),
        ("2 2\nL.\nXL\n1\n", (4, 1)),
    ] {
        Lake::warnings(text, "2 2\nL.\nXL\n");
        refusal(Lake::strict(text), NotContestFormat, place);
    }
    refusal(Lake::strict("L.\nXL\n"), MissingHeader, (1, 1));
    refusal(Lake::strict("2 2\nL.X\nXL\n"), LongRow, (2, 3));
    refusal(Garden::strict("2 2 1 1\n21\n12\n"), NotContestFormat, (2, 2));
    refusal(Garden::strict("2 2 1 1\n2\t1\n1 2\n"), NotContestFormat, (2, 2));
    refusal(Garden::strict("2 2 1 1\n2 1 1\n1 2\n"), LongRow, (2, 5));
}

#[test]
fn the_first_fault_is_the_one_named() {
    refusal(Lake::strict("2000 2 \nL.\n"), OutsideContestLimits, (1, 1));
    refusal(Lake::strict("2 3\nx#L\n"), NotContestFormat, (2, 1));
    refusal(Lake::strict("2 3\n#xL\n"), StrayCharacter, (2, 1));
    refusal(Lake::strict("2 3\nLLL\n... \n"), SwanCount, (2, 3));
    refusal(Lake::strict("1 3\nLLL\n"), SwanCount, (2, 3));
}

#[test]
fn whatever_one_changed_byte_leaves_acceptable_is_still_the_exact_format() {
    fn check<P: Problem>(clean: &str) {
        for at in 0..=clean.len() {
            for byte in *b" \t\r\n,\"`+0123.xXlL\x0C" {
                for removed in 0..=usize::from(at < clean.len()) {
                    let mut text = clean.as_bytes().to_vec();
                    text.splice(at..at + removed, [byte]);
                    if let Ok(parsed) = P::strict(&text) {
                        assert_eq!(parsed.value.to_string().as_bytes(), text);
                    }
                }
            }
        }
    }
    check::<Lake>("3 3\nL.X\nXX.\n..L\n");
    check::<Garden>("3 3 1 1\n2 1 0\n1 1 1\n0 2 2\n");
}
