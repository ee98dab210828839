//! Each refusal, with its kind and its place.

use gridwave::text::ErrorKind::*;
use gridwave::{Garden, Lake};

use crate::Problem;

#[test]
fn empty_input_is_refused() {
    for text in ["", "\n \r\n", "\u{FEFF}", ",,,\n"] {
        assert_eq!(Lake::lenient(text).unwrap_err().kind(), Empty);
        assert_eq!(Garden::lenient(text).unwrap_err().kind(), Empty);
    }
}

#[test]
fn binary_input_is_refused() {
    Lake::refuses(b"PK\x03\x04\x14\x00\x06", Binary, (1, 6));
    Garden::refuses(b"\x1F\x8B\x08\x00", Binary, (1, 4));
    Lake::refuses(b"1\0 \x002\0\n\0L\0L\0", Binary, (1, 2));
}

#[test]
fn a_lake_has_two_swans_and_the_error_says_where_they_are() {
    Lake::refuses("1 2\n.X", SwanCount, (1, 1));
    Lake::refuses("2 2\n..\n .L", SwanCount, (3, 3));
    let error = Lake::refuses("2 4\nL…\nl.LL", SwanCount, (3, 3));
    let places = "line 2, column 1; line 3, column 1; line 3, column 3; line 3, column 4";
    assert!(error.message().ends_with(&format!("has 4, at {places}")), "{error}");
}

#[test]
fn a_garden_has_a_site_for_each_dose() {
    let error = Garden::refuses("1 3 2 1\n2 1 2\n", TooFewSites, (1, 5));
    assert_eq!(error.message(), "3 doses need a site each, but the garden has 2 sites");
    Garden::refuses(format!("1 2 {0} {0}\n2 2\n", usize::MAX), TooFewSites, (1, 5));
}

#[test]
fn a_stray_character_is_named() {
    let says = |text, place| Lake::refuses(text, StrayCharacter, place).message().to_owned();
    assert!(says("2 3\nL.X\nXOL", (3, 2)).starts_with("`O` is not"));
    assert!(says("1 5\n…\u{200B}ＬХ", (2, 4)).starts_with("`Х` (U+0425) is not"));
    assert!(says("1 3\nL\x1BL", (2, 2)).contains("U+001B"));
    assert!(says("3 3\nL.L\nOOO\n...", (3, 1)).starts_with("`O`"));
    assert!(says("2 3\n###\nL.L", (2, 1)).starts_with("`#`"));
    assert!(says("2 3\nL.L\n...#", (3, 4)).starts_with("`#`"));
    assert!(says("2 3 L.L .#.", (1, 10)).starts_with("`#`"));
    Lake::refuses("2 2\nL L O O L\n. .", StrayCharacter, (2, 5));
    Garden::refuses("2 2 1 1\n2 1.05\n1 2", StrayCharacter, (2, 4));
    Garden::refuses("2 2 1 1\n2 1\n1E+01 2", StrayCharacter, (3, 2));
    Garden::refuses("2 2 1 1\n2 3\n1 2", StrayCharacter, (2, 3));
    Garden::refuses("2 2 1 1\n2 1\n-1 2", StrayCharacter, (3, 1));
}

#[test]
fn a_damaged_row_is_not_taken_for_a_title_or_a_header() {
    Lake::refuses("XXX top row\nL.L\n...", BadHeader, (1, 1));
    Lake::refuses("X#X\nL.L\n...", BadHeader, (1, 1));
    Lake::refuses("```X.O.\nL..L\n```", BadHeader, (1, 4));
    Lake::refuses("...\n.#.\nL.L", StrayCharacter, (2, 2));
    Lake::refuses("L.L\n...\n.#.", StrayCharacter, (3, 2));
    Garden::refuses("3 4 1 1\n2 4 1 1\n2 1 1 2\n1 1 1 1", StrayCharacter, (2, 3));
    Garden::refuses("2 6 1 1\n? ? ? ? ? ?\n1 2 1 1 2 2", StrayCharacter, (2, 1));
}

#[test]
fn two_digits_together_are_not_two_cells_of_a_spaced_row() {
    let error = Garden::refuses("2 3 1 1\n2 10 1\n1 1 2", StrayCharacter, (2, 3));
    assert!(error.message().starts_with("`10` is not"));
}

#[test]
fn a_short_row_is_refused_even_if_a_long_one_makes_up_the_count() {
    let error = Lake::refuses("3 3\nL..\nXX\n.X.L", ShortRow, (3, 3));
    assert_eq!(error.message(), "row 2 has 2 cells, but the header says 3");
    assert_eq!(error.label(), "one cell is missing");
    Lake::refuses("3 3 L.. XX .X.L", ShortRow, (1, 11));
    Lake::refuses("3 3\nL.. XX .X.L", ShortRow, (2, 7));
    Garden::refuses("2 3 1 1\n2 1\n1 1 2 1", ShortRow, (2, 4));
    Garden::refuses("2 3 1 1 2,1 1,1,2,1", ShortRow, (1, 12));
    Garden::refuses("3 3 1 1\n2 1 2\n1\n1 1 1", ShortRow, (3, 2));
}

#[test]
fn an_empty_cell_is_not_closed_up() {
    Garden::refuses("2,3,1,1\n2,,1,1\n1,1,2,", ShortRow, (2, 4));
}

#[test]
fn rows_with_no_header_must_all_be_as_long() {
    Lake::refuses("L..\nXX\n..L", ShortRow, (2, 3));
    Lake::refuses("L..\nXXXX\n..L", LongRow, (2, 4));
    Lake::refuses("L.. XX ..L", ShortRow, (1, 7));
}

#[test]
fn a_long_row_is_never_cut() {
    let error = Lake::refuses("3 4\nL...\nXXX.X\n.XXL\n", LongRow, (3, 5));
    assert_eq!(error.message(), "row 2 has 5 cells, but the header says 4");
    Lake::refuses("2 2\nLL..\nXX\n", LongRow, (2, 3));
    Garden::refuses("2 2 1 1\n2 2\n1 1 2", LongRow, (3, 5));
}

#[test]
fn a_note_beside_a_row_is_refused() {
    for note in ["  <- a wall", " 첫째", " 끝", " O", ",Remarks"] {
        let error = Lake::lenient(format!("2 3\nLXX{note}\nXXL\n")).unwrap_err();
        assert_eq!(error.message(), "text follows a row on its line");
    }
}

#[test]
fn a_lake_with_no_header_may_have_no_other_line() {
    for title in ["R=4 C=4", "예제 입력 3", "3197", "Sample"] {
        assert_eq!(Lake::lenient(format!("{title}\nLXX\nXXL")).unwrap_err().kind(), BadHeader);
    }
    for below in ["1", "and then\nXXX", "ㅠㅠㅠ..."] {
        let error = Lake::refuses(format!("L.L\n{below}"), StrayCharacter, (2, 1));
        assert_eq!(error.message(), "a lake with no header may have no line but its rows");
    }
}

#[test]
fn nothing_that_could_be_a_grid_is_passed_over() {
    let lake = "2 3\nLXX\nXXL\n";
    for below in ["X X X", "XX", "XXXX", "XOX", "XXX and so on", lake, "1 2\nLL", "Input: 1 2 LL"] {
        Lake::refuses(format!("{lake}{below}"), ExtraRows, (4, 1));
    }
    for above in ["L.L", "1 3\nL.", "Input: 1 3 L.", "1 2 LL"] {
        assert!(Lake::lenient(format!("{above}\n{lake}")).is_err(), "{above}");
    }
}

#[test]
fn the_spacing_of_rows_on_one_line_must_be_the_headers() {
    Lake::refuses("4 2 LXXX XXXL", SwappedSizes, (1, 1));
    Garden::refuses("3 2 1 1\n2 1 0  1 1 2", SwappedSizes, (1, 1));
    Garden::refuses("2 3 1 1\n2 1  0 1 1 2", ShortRow, (2, 4));
}

#[test]
fn rows_that_are_all_long_blame_the_header() {
    let error = Lake::refuses("2 2\nL.X\n.LX", LongRow, (2, 3));
    assert!(error.help().unwrap().contains("`2 3`"));
    Lake::refuses("1 2\nLL.", LongRow, (2, 3));
    Garden::refuses("2 2 1 1\n2 1 1\n1 2 1 0", LongRow, (2, 5));
}

#[test]
fn missing_rows_are_refused() {
    let error = Lake::refuses("3 2\nL.\n.L\n", MissingRows, (1, 1));
    assert_eq!(error.message(), "the grid ends after 2 rows, but the header says 3");
    Lake::refuses("3 2\n", MissingRows, (1, 1));
    Garden::refuses("2 2 1 1 2 2 1", MissingRows, (1, 14));
}

#[test]
fn text_below_does_not_stand_in_for_a_missing_row() {
    Lake::refuses("3 2\nL.\n.L\nSample Output\n0", MissingRows, (4, 1));
    Lake::refuses("3 3\nL..\n..L\n... and so on", StrayCharacter, (4, 5));
    Lake::refuses("3 2\nL.\n.L\n0", MissingRows, (4, 1));
    Lake::refuses("3 3\nL . .\n. . L\n\n...", MissingRows, (5, 1));
    Lake::refuses("```\n3 3\nL..\n..L\n```\n...", MissingRows, (6, 1));
    Lake::refuses(format!("2 3\nL . L\n...\n{}", "and so on ".repeat(9)), MissingRows, (3, 1));
    Garden::refuses(format!("6 2 1 1\n{}10", "2 1\n".repeat(5)), MissingRows, (7, 1));
    Garden::refuses(format!("11 1 1 1\n{}10", "2\n".repeat(10)), LongRow, (12, 2));
    Garden::refuses("2 3 1 1\n2 1 2\n1", MissingRows, (3, 1));
}

#[test]
fn extra_rows_are_refused() {
    Lake::refuses("1 3\nL.L\n\nXX.", ExtraRows, (4, 1));
    Lake::refuses("1 3\nL.L\nand\n...", ExtraRows, (4, 1));
    Lake::refuses("1 3\nL.L first\nXX. second", StrayCharacter, (2, 5));
    Lake::refuses("1 3 L.L XX.", ExtraRows, (1, 9));
    Garden::refuses("1 2 1 1\n2 2\n1 1", ExtraRows, (3, 1));
    Garden::refuses("2 1 1 1\n2\n2\n1", ExtraRows, (4, 1));
    Garden::refuses("2 2 1 1 2 2 1 1 1", ExtraRows, (1, 17));
}

#[test]
fn swapped_sizes_are_named() {
    for text in ["3 2\nL.X\nX.L", "2 3\nL.\nXX\n.L", "3 1\nLXL", "1 2\nL\nL", "3 2 L.X X.L"] {
        Lake::refuses(text, SwappedSizes, (1, 1));
    }
    let error = Garden::refuses("3 2 1 1\n2 1 1\n2 1 0\n1", SwappedSizes, (1, 1));
    assert_eq!(error.help(), Some("rows come before columns: write `2 3`"));
}

#[test]
fn sizes_are_positive_whole_numbers_that_fit() {
    Lake::refuses("-1 2\nLL", BadSize, (1, 1));
    Lake::refuses("1 0\nLL", BadSize, (1, 3));
    Lake::refuses("0 0\n", BadSize, (1, 1));
    Lake::refuses("1.5 2\nLL", BadSize, (1, 1));
    Lake::refuses("1 99999999999999999999999\nLL", TooLarge, (1, 3));
    Lake::refuses("4294967296 4294967296\nLL", TooLarge, (1, 1));
    Garden::refuses("1 2 0 1\n2 2", BadSize, (1, 5));
    Garden::refuses("1 2 1 -1\n2 2", BadSize, (1, 7));
}

#[test]
fn a_damaged_header_is_not_taken_for_a_title() {
    Lake::refuses("2\nL.L", BadHeader, (1, 2));
    Lake::refuses("1 3 7\nL.L", BadHeader, (1, 5));
    Garden::refuses("2 2 1\n2 1\n1 2", BadHeader, (1, 6));
    Garden::refuses("2 2 1 1 1\n2 1\n1 2", BadHeader, (1, 9));
    Garden::refuses("1 6 1\n1 2 1 1 2 2", BadHeader, (1, 6));
}

#[test]
fn a_garden_needs_its_header() {
    Garden::refuses("2 1 1\n1 1 2", MissingHeader, (1, 1));
    Garden::refuses("2 1 1 1\n2 1 1 2\n2 1 1 1", MissingHeader, (1, 1));
    Garden::refuses("1 2 1 1 2 2\n1 1 1 1 1 1", MissingHeader, (1, 1));
    Lake::refuses("hello\nworld", MissingHeader, (1, 1));
}

#[test]
fn the_other_problems_input_names_the_right_command() {
    for garden in ["2 2 1 1\n2 1\n1 2\n", "2 2 1 1 2 1 1 2", "2,2,1,1\n21\n12\n2"] {
        let error = Lake::lenient(garden).unwrap_err();
        assert_eq!((error.kind(), error.line()), (WrongProblem, Some(1)));
        assert_eq!(error.help(), Some("use `gridwave garden`"));
    }
    for lake in ["2 2\nL.\nXL\n", "2 2 L. XL", "L.\nXL"] {
        let error = Garden::lenient(lake).unwrap_err();
        assert_eq!((error.kind(), error.line()), (WrongProblem, Some(1)));
        assert_eq!(error.help(), Some("use `gridwave lake`"));
    }
}
