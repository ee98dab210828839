//! Syntaxes other than the lake's and the garden's.

use fastrand::Rng;
use gridwave::contest::{GARDEN, LAKE};
use gridwave::garden::format::read_garden;
use gridwave::lake::format::read_lake;
use gridwave::text::{ErrorKind, ErrorKind::*, ParseError, Parsed, ReadOptions};
use gridwave_base::messages::Term;
use gridwave_base::text::{Field, Role, Syntax, Table, Token, read_grids, table as build};

use crate::{full_width, refusal};

const ROWS: Field = Field::size(Role::Rows, 1..=1000);
const COLS: Field = Field::size(Role::Cols, 1..=1000);

const TOMATOES: Syntax = Syntax {
    name: "tomatoes",
    noun: Term("a box of tomatoes", ""),
    fields: &[COLS, ROWS],
    header_is_optional: false,
    tokens: &[
        Token::new("-1", Term("empty", "")),
        Token::new("0", Term("unripe", "")),
        Token::new("1", Term("ripe", "")),
    ],
    series: None,
    guarantees: &[],
    gap: " ",
    max_cells: 25_000_000,
};

const FIRE: Syntax = Syntax {
    name: "fire",
    noun: Term("a burning maze", ""),
    fields: &[ROWS, COLS],
    tokens: &[
        Token::new("#", Term("a wall", "")),
        Token::new(".", Term("floor", "")),
        Token::new("J", Term("the runner", "")).exactly(1, "runner"),
        Token::new("F", Term("fire", "")),
    ],
    series: None,
    guarantees: &[],
    gap: "",
    ..TOMATOES
};

const ICEBERG: Syntax = Syntax {
    name: "iceberg",
    noun: Term("an iceberg", ""),
    fields: &[ROWS, COLS],
    tokens: &{
        const fn ice(height: &'static str) -> Token {
            Token::new(height, Term("ice", ""))
        }
        let sea = Token::new("0", Term("sea", ""));
        [
            sea,
            ice("1"),
            ice("2"),
            ice("3"),
            ice("4"),
            ice("5"),
            ice("6"),
            ice("7"),
            ice("8"),
            ice("9"),
            ice("10"),
        ]
    },
    ..TOMATOES
};

const ALL: &[&Syntax] = &[&LAKE, &GARDEN, &TOMATOES, &FIRE, &ICEBERG];
const BOX: &str = "3 2\n-1 0 1\n0 -1 -1\n";
const MAZE: &str = "3 4\n####\n#J.F\n#..#\n";

fn read(syntax: &'static Syntax, text: &str, strict: bool) -> Result<Parsed<Table>, ParseError> {
    let mut options = ReadOptions::default();
    options.strict = strict;
    Ok(read_grids(&mut text.as_bytes(), syntax, ALL, &options, build)?.map(|mut it| it.remove(0)))
}

#[track_caller]
fn table(syntax: &'static Syntax, text: &str) -> Table {
    read(syntax, text, false).unwrap_or_else(|error| panic!("{error}: {text:?}")).value
}

#[track_caller]
fn refuses(syntax: &'static Syntax, text: &str, kind: ErrorKind, at: (usize, usize)) -> ParseError {
    refusal(read(syntax, text, false), kind, at)
}

fn random(syntax: &Syntax, rows: usize, cols: usize, rng: &mut Rng) -> Table {
    let (once, free): (Vec<u8>, Vec<u8>) =
        (0..syntax.tokens.len() as u8).partition(|&at| syntax.tokens[usize::from(at)].is_required);
    let mut cells: Vec<_> = (0..rows * cols).map(|_| free[rng.usize(..free.len())]).collect();
    cells[..once.len()].copy_from_slice(&once);
    rng.shuffle(&mut cells);
    let side = |field: &Field| if field.role == Role::Rows { rows } else { cols };
    Table { header: syntax.fields.iter().map(side).collect(), rows, cols, cells }
}

fn print(syntax: &Syntax, table: &Table) -> String {
    let rows = table.cells.chunks(table.cols).map(|row| {
        let texts: Vec<_> = row.iter().map(|&at| syntax.tokens[usize::from(at)].text).collect();
        texts.join(syntax.gap) + "\n"
    });
    format!("{} {}\n{}", table.header[0], table.header[1], rows.collect::<String>())
}

#[test]
fn the_header_may_give_the_width_first() {
    let expected = Table { header: vec![3, 2], rows: 2, cols: 3, cells: vec![0, 1, 2, 1, 0, 0] };
    assert_eq!(table(&TOMATOES, BOX), expected);
    let error = refuses(&TOMATOES, "2 3\n-1 0 1\n0 -1 -1\n", SwappedSizes, (1, 1));
    assert_eq!(error.help(), Some("columns come before rows: write `3 2`"));
    let error = refuses(&TOMATOES, "4 2\n-1 0 1\n0 -1 -1\n", ShortRow, (2, 7));
    assert!(error.help().unwrap().contains("`3 2`"));
}

#[test]
fn a_negative_cell_is_read_as_spreadsheets_and_web_pages_spell_it() {
    let texts = ["−1", "–1", "-1.0", "\"-1\"", "-1.000000000000000000e+00", "－１"]
        .map(|spelling| BOX.replace("-1", spelling));
    let layouts = [",", ";", "\t", "\u{A0}"].map(|gap| BOX.replace(' ', gap));
    let others = [
        BOX.replace('\n', " "),
        format!("Input: {}", BOX.replace('\n', " ")),
        format!("예제 입력 1 복사\n{BOX}예제 출력 1 복사\n-1"),
        BOX.chars().map(full_width).collect(),
    ];
    for text in texts.iter().chain(&layouts).chain(&others) {
        assert_eq!(table(&TOMATOES, text), table(&TOMATOES, BOX), "{text:?}");
    }
}

#[test]
fn a_number_that_is_no_token_is_named_whole() {
    for (row, number) in [("0 -2 1", "`-2`"), ("0 -11 1", "`-11`"), ("0 11 1", "`11`")] {
        let error = refuses(&TOMATOES, &format!("3 2\n-1 0 1\n{row}"), StrayCharacter, (3, 3));
        assert_eq!(error.message(), format!("{number} is not a cell of a box of tomatoes"));
    }
    refuses(&TOMATOES, "3 2\n-1 0 1\n0 - 1", StrayCharacter, (3, 3));
    refuses(&ICEBERG, "2 3\n0 10 0\n100", StrayCharacter, (3, 1));
    refuses(&ICEBERG, "3 1 110", StrayCharacter, (1, 5));
    refuses(&TOMATOES, "1 2 1,,0", ShortRow, (1, 8));
}

#[test]
fn a_hash_may_be_a_cell() {
    assert_eq!(table(&FIRE, MAZE).cells, [0, 0, 0, 0, 0, 2, 1, 3, 0, 1, 1, 0]);
    let texts = [format!("# 1\n{MAZE}"), MAZE.replacen('\n', " # sizes\n", 1), MAZE.to_lowercase()];
    for text in texts {
        let parsed = read(&FIRE, &text, false).unwrap();
        assert_eq!((parsed.value, parsed.warnings), (table(&FIRE, MAZE), vec![]));
    }
    assert_eq!(read(&FIRE, &format!("{MAZE}IMPOSSIBLE"), false).unwrap().warnings.len(), 1);
    refuses(&FIRE, &format!("{MAZE}####"), ExtraRows, (5, 1));
}

#[test]
fn a_required_count_is_checked_and_its_token_is_never_dropped() {
    let error = refuses(&FIRE, &MAZE.replace('J', "."), TokenCount, (1, 1));
    assert_eq!(error.message(), "a burning maze needs exactly 1 runner, but this has none");
    refuses(&FIRE, &MAZE.replace('F', "J"), TokenCount, (3, 4));
    refuses(&FIRE, "2 2\n..J\nJ.", LongRow, (2, 3));
}

#[test]
fn clean_rows_and_loose_ones_give_the_same_table() {
    let rng = &mut Rng::with_seed(1);
    for syntax in [&TOMATOES, &FIRE, &ICEBERG] {
        for cols in (1..70).chain([1000, 8192, 9000]) {
            let expected = random(syntax, rng.usize(1..12), cols, rng);
            let clean = print(syntax, &expected);
            for end in ["\n", "\r\n", " \n", "\n "] {
                assert!(table(syntax, &clean.replace('\n', end)) == expected, "{clean}");
            }
            assert_eq!(read(syntax, &clean, true).is_ok(), cols <= 1000, "{clean}");
        }
    }
}

#[test]
fn a_changed_byte_means_the_same_in_a_clean_row_as_in_a_loose_one() {
    let rng = &mut Rng::with_seed(2);
    gridwave_base::testing::on_every_path(|| {
        for syntax in [&TOMATOES, &FIRE, &ICEBERG] {
            for _ in 0..2000 {
                let mut text = print(syntax, &random(syntax, 3, rng.usize(17..100), rng));
                let at = rng.usize(text.len() / 2..text.len());
                let byte = rng.choice(["", " ", "\t", "-", "0", "1", "2", "J", "#"]).unwrap();
                text.replace_range(at..at + rng.usize(..2), byte);
                let outcome =
                    |text: &str, strict| read(syntax, text, strict).map(|it| it.value).ok();
                assert_eq!(
                    outcome(&text, false),
                    outcome(&text.replace('\n', "\n "), false),
                    "{text}"
                );
                if let Some(table) = outcome(&text, true) {
                    assert_eq!(print(syntax, &table), text);
                }
            }
        }
    });
}

#[test]
fn another_problems_input_names_its_command() {
    let large = print(&TOMATOES, &random(&TOMATOES, 300, 200, &mut Rng::with_seed(3)));
    let inputs = [
        ("lake", "2 3\n...\nLXL\n", "use `gridwave lake`"),
        ("garden", "3 3 1 1\n2 1 0\n1 1 1\n0 1 2\n", "use `gridwave garden`"),
        ("tomatoes", BOX, "use `gridwave solve tomatoes`"),
        ("tomatoes", "6 2\n0 0 0 0 0 0\n0 0 0 0 0 1\n", "use `gridwave solve tomatoes`"),
        ("tomatoes", &large, "use `gridwave solve tomatoes`"),
        ("fire", MAZE, "use `gridwave solve fire`"),
    ];
    let options = &ReadOptions::default();
    for (name, text, help) in inputs {
        let errors = [
            ("lake", read_lake(&mut text.as_bytes(), ALL, options).err()),
            ("garden", read_garden(&mut text.as_bytes(), ALL, options).err()),
            ("tomatoes", read(&TOMATOES, text, false).err()),
            ("fire", read(&FIRE, text, false).err()),
        ];
        for (reader, error) in errors {
            let found = error.as_ref().map(|error| (error.kind(), error.help()));
            let expected = (reader != name).then_some((WrongProblem, Some(help)));
            assert_eq!(found, expected, "{reader} on {text:.40}");
        }
    }
}

#[test]
fn a_mistyped_cell_is_not_blamed_on_another_problem() {
    let outcome = read_lake(&mut &b"2 3\n.#.\nL.L\n"[..], ALL, &ReadOptions::default());
    refusal(outcome, StrayCharacter, (2, 2));
}
