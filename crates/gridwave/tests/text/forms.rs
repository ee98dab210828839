//! Each accepted form, alone.

use gridwave::{Garden, Lake};

use crate::{Problem, cp949, full_width, utf16};

const LAKE: &str = "3 4\nL...\nXXX.\n.XXL\n";
const GARDEN: &str = "3 4 1 2\n2 1 0 1\n1 1 1 2\n0 2 1 1\n";

#[track_caller]
fn both<T: AsRef<[u8]>>(disguise: impl Fn(&str) -> T) {
    Lake::same(disguise(LAKE), LAKE);
    Garden::same(disguise(GARDEN), GARDEN);
}

/// The text with `gap` between all cells and numbers, and the header padded by `padding`.
fn parted(clean: &str, gap: &str, padding: &str) -> String {
    let (header, rows) = clean.split_once('\n').unwrap();
    let rows = rows.lines().map(|row| {
        let cells: Vec<_> = row.chars().filter(|&it| it != ' ').map(String::from).collect();
        cells.join(gap) + "\n"
    });
    format!("{}{padding}\n{}", header.replace(' ', gap), rows.collect::<String>())
}

#[test]
fn any_line_end_will_do_or_none_at_the_last() {
    both(|text| text.replace('\n', "\r\n"));
    both(|text| text.replace('\n', "\r"));
    both(|text| text.replacen('\n', "\r\n", 2));
    both(|text| text.trim_end().to_owned());
}

#[test]
fn white_space_around_lines_means_nothing() {
    both(|text| text.replace('\n', "  \n"));
    both(|text| format!("    {}", text.replace('\n', "\n\t ")));
    both(|text| format!("\n\n{}", text.replace('\n', "\n \n\n")));
}

#[test]
fn a_byte_order_mark_names_the_encoding() {
    both(|text| format!("\u{FEFF}{text}"));
    both(|text| utf16(&format!("예제 입력 1\n{text}"), u16::to_le_bytes));
    both(|text| utf16(&text.replace('\n', "\r\n"), u16::to_be_bytes));
}

#[test]
fn legacy_windows_encodings_are_read() {
    both(|text| cp949(&format!("예제 입력 1 복사\n{}", text.replace("...", "…"))).unwrap());
    both(|text| cp949(&text.chars().map(full_width).collect::<String>()).unwrap());
    both(|text| [b"Entr\xE9e 1\n", text.as_bytes()].concat());
}

#[test]
fn what_web_pages_leave_behind_is_ignored() {
    both(|text| text.replace(' ', "\u{A0}").replace('\n', "\u{A0}\n"));
    both(|text| text.chars().flat_map(|it| [it, '\u{200B}']).collect::<String>());
    both(|text| format!("```text\n{text}```\n"));
    both(|text| format!("`{}`", text.replace('\n', " ")));
    Lake::same(LAKE.replace("...", "…"), LAKE);
}

#[test]
fn case_and_width_of_characters_mean_nothing() {
    both(|text| text.to_lowercase());
    both(|text| text.chars().map(full_width).collect::<String>());
    both(|text| text.to_lowercase().chars().map(full_width).collect::<String>());
}

#[test]
fn cells_may_be_parted_as_a_spreadsheet_parts_them() {
    for gap in [" ", "  ", "\t", ",", ";", ", "] {
        both(|text| parted(text, gap, ""));
        both(|text| parted(text, gap, &gap.repeat(2)) + &gap.repeat(3));
    }
    Garden::same(GARDEN.replace("0 2 1 1", "\n0,2,1,1"), GARDEN);
    both(|text| format!("sep=;\n{}", parted(text, ";", ";;").replace('\n', ";\n;")));
    both(|text| {
        let quoted = parted(text, "\",\"", "\",\"");
        quoted.lines().map(|line| format!("\"{line}\"\n")).collect::<String>()
    });
}

#[test]
fn a_gardens_digits_need_nothing_between_them() {
    Garden::same("3 4 1 2\n2101\n1112\n0211\n", GARDEN);
    Garden::same("3 4 1 2\n2 1 0 1\n1112\n0 2 1 1\n", GARDEN);
}

#[test]
fn the_whole_input_may_be_on_one_line() {
    both(|text| text.replace('\n', " "));
    both(|text| parted(text, ",", "").replace('\n', " "));
    both(|text| parted(text, ",", ",,").replace('\n', ","));
    Lake::same("3 4 L...XXX..XXL", LAKE);
    Lake::same("3 4\nL... XXX. .XXL", LAKE);
    Lake::same("3 4 L... XXX.\n.XXL", LAKE);
    Garden::same("3 4 1 2 2101 1112 0211", GARDEN);
    Garden::same("2 2 1 1\n2 1 1 2", "2 2 1 1\n2 1\n1 2\n");
    Lake::same("3 1 L X L", "3 1\nL\nX\nL\n");
}

#[test]
fn titles_are_passed_over_even_with_digits() {
    for title in ["예제 입력 1 복사", "Sample Input 2", "3197", "1", "2", "#1", "1.", "-----"]
    {
        both(|text| format!("{title}\n{text}"));
    }
    for title in [
        "3197 1 swans",
        "2021",
        "2024-01-05 10:30",
        "1 2 3 4 go",
        "18809 1",
        "2024 12 25 9",
        "A lake\n\nof ice",
    ] {
        Garden::same(format!("{title}\n{GARDEN}"), GARDEN);
    }
    for title in ["3197 1 swans", "2021", "2024-01-05 10:30", "1 2 3 4", "3197 1"] {
        Lake::same(format!("{title}\n{LAKE}"), LAKE);
    }
    Garden::same("2021\n2 2 1 1\n2 1\n1 2\n", "2 2 1 1\n2 1\n1 2\n");
}

#[test]
fn a_header_may_carry_a_remark() {
    both(|text| text.replacen('\n', "  # the sizes\n", 1));
}

#[test]
fn text_below_the_grid_is_ignored_with_a_warning() {
    let warning = ["ignored the text below the grid, from line 5"];
    for below in ["2", "예제 출력 1\n2", "...", "... and so on", "Thanks!\n\n12"] {
        assert_eq!(Lake::warnings(format!("{LAKE}{below}"), LAKE), warning);
        assert_eq!(Garden::warnings(format!("{GARDEN}{below}"), GARDEN), warning);
    }
    assert_eq!(Lake::warnings("3 4 L... XXX. .XXL 2", LAKE).len(), 1);
    let column = "3 1 1 1\n2\n1\n2\n";
    assert_eq!(Garden::warnings(format!("{column}Output\n1"), column), warning);
}

#[test]
fn whole_numbers_may_be_written_as_floats() {
    for suffix in [".0", "E+00", ".000000000000000000e+00"] {
        Garden::same(parted(GARDEN, &format!("{suffix},"), suffix), GARDEN);
    }
}

#[test]
fn a_lake_needs_no_header() {
    Lake::same("L...\nXXX.\n.XXL\n", LAKE);
    Lake::same("```\nl,.,.,.\n\nx,x,x,.\n.,x,x,l\n```", LAKE);
    Lake::same("L\nX\nL", "3 1\nL\nX\nL\n");
    Lake::same("L... XXX. .XXL", LAKE);
    Lake::same("L X L", "1 3\nLXL\n");
}
