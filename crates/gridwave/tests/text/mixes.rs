//! Text that shares a line with the grid, and separators that could shift its cells.

use gridwave::text::ErrorKind::*;
use gridwave::{Garden, Lake};

use crate::{Problem, refusal};

const LAKE: &str = "2 3\nLXX\nXXL\n";
const GARDEN: &str = "2 2 1 1\n2 1\n1 2\n";
const LABELS: [&str; 6] = ["입력: ", "Input:", "예제 입력 1 복사", "예제 입력 1 ", "ï»¿", "?"];

#[test]
fn an_empty_first_cell_does_not_shift_its_row() {
    for gap in [",", ";", "\t"] {
        let sheet = |text: &str| text.replace(',', gap);
        Garden::refuses(sheet("3,3,1,1\n2,1,1,\n,1,1,1\n1,1,2,\n"), ShortRow, (3, 2));
        Lake::refuses(sheet("2,4\nL,X,X,X,\n,X,X,L,.\n"), ShortRow, (3, 2));
        Lake::refuses(sheet(",L,X\nX,L,\n"), ShortRow, (2, 1));
        Lake::same(sheet("2,3\n,L,X,X\n,X,X,L\n"), LAKE);
    }
    Lake::refuses("2 3\n,L,X,X\nXXL\n\n\n\n", ShortRow, (3, 1));
    Lake::refuses("2,4 L,X,X,X, ,X,X,L,.", ShortRow, (1, 15));
    Lake::same("2 3\n\tLXX\n\t\tX X L\n", LAKE);
}

#[test]
fn an_empty_cell_between_tabs_is_not_closed_up() {
    Garden::refuses("2 3 1 1\n2\t1\t1\t\n1\t\t1\t2\n", ShortRow, (3, 6));
    Garden::same(GARDEN.replace(' ', "\t\t"), GARDEN);
}

#[test]
fn a_label_does_not_discard_the_header() {
    for label in LABELS {
        Lake::same(format!("{label}{LAKE}"), LAKE);
        Garden::same(format!("{label}{GARDEN}"), GARDEN);
        let place = (1, label.chars().count() + 1);
        Lake::refuses(format!("{label}4 5\nLXXXX\nXXXXX\nXXXXL\n"), MissingRows, place);
        Garden::refuses(format!("{label}3 2 1 1\n2 1\n1 2\n"), MissingRows, place);
        Lake::refuses(format!("{label}{LAKE}XXX"), ExtraRows, (4, 1));
        refusal(Lake::strict(format!("{label}{LAKE}")), NotContestFormat, (1, 1));
    }
    Lake::same("Input: 2 3 (rows, columns)\nLXX\nXXL", LAKE);
    Lake::refuses(format!("Input: {GARDEN}"), WrongProblem, (3, 1));
    Garden::refuses("Input: 2 3 1 1\n2 1\n1 2", ShortRow, (2, 4));
}

#[test]
fn numbers_that_the_rows_do_not_bear_out_are_a_title() {
    for title in ["예제 입력 3", "Sample 1 2", "# 3197번 2024 12 25"] {
        Lake::same(format!("{title}\n{LAKE}"), LAKE);
        Garden::same(format!("{title}\n{GARDEN}"), GARDEN);
    }
}

#[test]
fn one_line_combines_with_titles_fences_and_the_output() {
    let befores = ["", "예제 입력 1\n", "```\n", "입력: ", "예제 입력 1 복사 ", "Sample Input 2: "];
    let afters = ["", "\n```", "\n1", "\n예제 출력 1\n1", " 예제 출력 1 1", " Sample Output 2 0"];
    for (before, after) in befores.iter().flat_map(|before| afters.map(|after| (before, after))) {
        for lake in ["2 3 LXX XXL", "2 3 LXXXXL", "2 3 L X X X X L", "2,3 L,X,X X,X,L"] {
            Lake::warnings(format!("{before}{lake}{after}"), LAKE);
        }
        for garden in ["2 2 1 1 2 1 1 2", "2 2 1 1 21 12", "2,2,1,1 2,1 1,2"] {
            Garden::warnings(format!("{before}{garden}{after}"), GARDEN);
        }
    }
    Lake::same("예제 입력 1 2 3 LXX XXL", LAKE);
    Garden::same("예제 입력 1 2 2 1 1 21 12", GARDEN);
    Lake::warnings("2 3\nLXX XXL 예제 출력 1 1", LAKE);
    Lake::refuses("입력: 3 3 LXX XXL", MissingRows, (1, 5));
}

#[test]
fn a_titles_number_is_not_guessed_among_a_gardens() {
    Garden::refuses("Sample 1 2 2 1 1 2 1 1 2", MissingHeader, (1, 1));
}

#[test]
fn a_cell_after_the_last_row_on_one_line_is_not_taken_for_the_output() {
    for text in ["2 2 1 1 2;1 1;21", "2 2 1 1 2 1  1 2,1", "2 2 1 1 2 1 1 2 1??"] {
        assert_eq!(Garden::lenient(text).unwrap_err().kind(), ExtraRows, "{text}");
    }
    Lake::same("X;.;\tL;L", "1 4\nX.LL\n");
    for unclear in ["LX,XL", "L,X,X  X,X ,L", "X  .,L  .,X,L"] {
        Lake::refuses(unclear, MissingHeader, (1, 1));
    }
}

#[test]
fn a_row_is_not_taken_for_the_last_number_of_a_labelled_header() {
    for label in ["ï»¿", "Input "] {
        Garden::same(format!("{label}2 2 1 1  02  02"), "2 2 1 1\n0 2\n0 2\n");
    }
}

#[test]
fn decimal_commas_are_named() {
    let sheet = "3;3;1;1\n2,0;1,0;1,0\n0,0;1,0;1,0\n1,0;1,0;2,0\n";
    let others = ["2;2;1;1\n2,0;1\n1;2".to_owned(), sheet.replace(",0", ",00")];
    for text in [";", "\t", " "].map(|gap| sheet.replace(';', gap)).iter().chain(&others) {
        let error = Garden::refuses(text, StrayCharacter, (2, 3));
        assert!(error.message().contains("decimal commas"), "{error}");
    }
}

#[test]
fn a_row_with_text_stuck_to_it_is_not_lost() {
    let error =
        Lake::refuses("3 5\nLXXXX\nXX...\nXXXXL예제 출력 1 복사\n2", StrayCharacter, (4, 6));
    assert_eq!(error.message(), "text follows a row on its line");
    Garden::refuses("2 2 1 1\n2 1\n1 2Sample Output\n1", StrayCharacter, (3, 4));
    Garden::refuses("2 2 1 1 2 1 1 2예제 출력 1", StrayCharacter, (1, 16));
    Lake::refuses("LXL\nXXX\n...예제 출력 1 복사\n2", StrayCharacter, (3, 4));
    Lake::refuses("예제 입력 1 복사XX.\nLXL\nXXX", BadHeader, (1, 1));
}

#[test]
fn line_ends_that_are_written_out_are_named() {
    for end in [r"\n", r"\r\n"] {
        let errors = [
            Lake::refuses(LAKE.replace('\n', end), StrayCharacter, (1, 4)),
            Lake::refuses(format!("2 3\nLXX{end}XXL"), StrayCharacter, (2, 4)),
            Garden::refuses(GARDEN.replace('\n', end), StrayCharacter, (1, 8)),
        ];
        assert!(errors.iter().all(|error| error.message().contains(r"`\n`")));
    }
    Garden::same(format!("C:\\new\\in.txt\n{GARDEN}"), GARDEN);
}
