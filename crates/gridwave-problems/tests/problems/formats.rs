//! Headers with one side, with layers and with several grids, as people paste and damage them.

use gridwave::ParseError;
use gridwave::text::ErrorKind::*;
use gridwave::text::ReadOptions;
use gridwave_judge::Input;
use gridwave_problems::{Recipe, syntaxes};

use crate::support::problem;

/// The clean text, and how many warnings there were. In both texts, `/` ends a line.
fn read(name: &str, text: &str, strict: bool) -> Result<(String, usize), ParseError> {
    let (mut options, lines) = (ReadOptions::default(), text.replace('/', "\n") + "\n");
    options.strict = strict;
    let parsed = Input::read(problem(name).spec(), &mut lines.as_bytes(), &syntaxes(), &options)?;
    Ok((parsed.value.to_string().trim_end().replace('\n', "/"), parsed.warnings.len()))
}

#[test]
fn what_has_one_meaning_is_read_but_not_strictly() {
    let (maps, stack, square) = ("2/1 1/@/2 1/@.", "2 2 2/1 0/0 0/0 0/0 -1", "2/1 0/0 1");
    for (name, clean, pasted, warnings) in [
        ("fires", maps, "5427/Sample 1/2//1 1/@//2 1/@.", 0),
        ("fires", maps, "2 (maps)/1 1/@/2 1/@.", 0),
        ("fires", maps, "2,/1,1/@,/2,1/@,.", 0),
        ("fires", maps, "2/1 1/@/the next map/2 1/@./Output/1/1", 2),
        ("tomatoes-3d", stack, "2 2 2/1 0/0 0//0 0/0 -1", 0),
        ("tomatoes-3d", stack, "2 2 2//1 0//0 0//0 0//0 -1", 0),
        ("tomatoes-3d", stack, "2 2 2//1 0//0 0////0 0//0 -1", 0),
        ("tomatoes-3d", stack, "2 2 2 1 0 0 0 0 0 0 -1", 0),
        ("bridge", square, "2146/2/1 0/0 1/1", 1),
        ("bridge", square, "Input: 2/1 0/0 1", 0),
    ] {
        assert_eq!(read(name, pasted, false).unwrap(), (clean.to_owned(), warnings), "{pasted}");
        assert!(read(name, clean, true).is_ok() && read(name, pasted, true).is_err(), "{pasted}");
    }
}

#[test]
fn a_side_of_ten_is_no_row_of_two_cells() {
    let recipe = Recipe { shape: "open", rows: 10, cols: 10, seed: 1, knobs: &[] };
    let clean =
        problem("bridge").generate(&recipe).unwrap().to_string().trim_end().replace('\n', "/");
    for title in ["Sample 2", "2146"] {
        assert_eq!(read("bridge", &format!("{title}/{clean}"), false).unwrap(), (clean.clone(), 0));
    }
}

#[test]
fn damage_is_refused_at_its_line_with_its_cure() {
    for (name, text, kind, line, words) in [
        ("fires", "1 1/@", BadHeader, 1, "number of maps needs a line"),
        ("fires", "0/1 1/@", BadSize, 1, "number of maps is zero"),
        ("fires", "999999/1 1/@", TooLarge, 1, "100000 maps"),
        ("fires", "2/1 1/@", MissingRows, 1, "after 1 of its 2 maps"),
        ("fires", "2/2 1/@./##/1 1/@", ExtraRows, 4, "extra row"),
        ("fires", "2/3 2/@../1 1/@", MissingRows, 4, "after 1 row"),
        ("fires", "2/1 1/@/2 1/@./1 1/@", ExtraRows, 6, "correct the number of maps"),
        ("tomatoes-3d", "2 2 2/1 0//0 0/0 0/0 0", BadHeader, 1, "not the header's layers"),
        ("fires", "2/1 1/@/3/@..", BadHeader, 4, "no header"),
        ("fires", "2/1 1/@/2 1/..", TokenCount, 4, "each grid needs exactly 1 runner"),
        ("fires", "1/2 3/#.#/#@#", SwappedSizes, 2, "write `3 2`"),
        ("tomatoes-3d", "2 3 2/1 0 0/0 0 0/1 0 0/0 0 -1", SwappedSizes, 1, "write `3 2`"),
        ("tomatoes-3d", "2 2 2/1 0/0 0/0 0", MissingRows, 1, "the header says 2 layers of 2"),
        ("tomatoes-3d", "2 2 0/1 0/0 0", BadSize, 1, "number of layers is zero"),
        ("tomatoes", "3,2/#VALUE!,0,1/0,0,0", StrayCharacter, 2, "`#` is not"),
        ("tomatoes", "4,2/1,0,(1),0/0,0,0,0", StrayCharacter, 2, "`(` is not"),
        ("cheese", "2,2/X,1,2/0,0", StrayCharacter, 2, "`X` is not"),
        ("lab", "2 4/2 1 0 0 #note 2 2 2 0", StrayCharacter, 2, "text follows a row"),
        ("bridge", "Sample 1 2 1 0 0 1/Output 1/1", MissingHeader, 1, "header is missing"),
        ("tomatoes", "4 1 ?/1 ? 1 1 0", StrayCharacter, 2, "`?` is not"),
        ("lab", "1 6 , 1/1 1 1", BadHeader, 1, "has 3 numbers"),
        ("maze", "34/1011/1110/0011", BadHeader, 1, "has 1 number, but needs 2"),
        ("maze", "3x4/1011/1110/0011", BadHeader, 1, "not a number"),
        ("tomatoes", "3/1 0 0/0 0 1", BadHeader, 1, "has 1 number, but needs 2"),
        ("tomatoes", "3 2/0-1 0/0 0 1", StrayCharacter, 2, "`-` is not"),
        ("tomatoes", "2 3/1 1/0 0", MissingRows, 1, "column 3"),
        ("bridge", "3/1 0/0 1", ShortRow, 2, "be `2`?"),
        ("bridge", "1 0/0 1", MissingHeader, 1, "1 whole number: cells on a side"),
    ] {
        let error = read(name, text, false).unwrap_err();
        assert_eq!((error.kind(), error.line()), (kind, Some(line)), "{text}: {error}");
        let told = format!("{error} {}", error.help().unwrap());
        assert!(told.contains(words), "{text}: {told}");
    }
}

#[test]
fn an_input_with_no_answer_is_refused_by_the_guarantee_that_it_breaks() {
    for (name, text, rule) in [
        ("maze", "2 2/10/01", "a route"),
        ("wall", "1 2/01", "bottom right"),
        ("iceberg", "3 3/0 0 0/0 9 9/0 0 0", "the rim"),
        ("iceberg", "3 5/0 0 0 0 0/0 9 0 9 0/0 0 0 0 0", "one piece"),
        ("cheese", "3 3/0 0 0/0 0 0/0 0 0", "is cheese"),
        ("bridge", "2/1 1/0 1", "two islands"),
        ("lab", "3 3/2 2 1/1 1 1/1 0 0", "3 cells"),
        ("virus", "2 2/2 0/0 0", "to wake"),
    ] {
        let error = read(name, text, false).unwrap_err();
        assert!(error.kind() == BrokenGuarantee && error.message().contains(rule), "{error}");
    }
}

#[test]
fn a_broken_guarantee_names_its_place_in_clean_rows_and_in_loose_ones() {
    for (name, text, place, after) in [
        ("cheese", "3 3/0 0 0/0 1 1/0 0 0", (3, 5), "1"),
        ("cheese", "Sample/3 3/0,0,0//0, 1, 1/0,0,0", (5, 7), "1"),
        ("cheese", "3 3/0 0 0/0,1,0/1,0,0", (4, 1), "1,0,0"),
        ("cheese", "3 3 000 011 000", (1, 11), "1 000"),
        ("iceberg", "3 5/0 0 0 0 0/0 10 0 9 0/0 0 0 0 0", (3, 8), "9 0"),
        ("wall", "2 2/00/01", (3, 2), "1"),
        ("maze", "2 2/01/11", (2, 1), "01"),
        ("virus", "2 2/2 0/0 0", (1, 3), "2"),
    ] {
        let error = read(name, text, false).unwrap_err();
        assert_eq!(error.line().zip(error.column()), Some(place), "{text}: {error}");
        assert_eq!((error.kind(), &*error.excerpt().unwrap().after), (BrokenGuarantee, after));
    }
}

#[test]
fn what_would_drop_or_guess_a_part_of_the_grid_is_refused() {
    for (name, text, kind, line) in [
        ("fire", &b"3 4\n####\n#J..F\n####\n"[..], LongRow, 3),
        ("tomatoes", b"3 2\n0 0 0 1\n0 0 0\n", LongRow, 2),
        ("fires", b"1\n3 1\n#@#\n3 1\n.@.\n", ExtraRows, 4),
        ("tomatoes-3d", b"2 2 3\n1 0\n0 0\n0 0\n\n-1 -1\n-1 -1\n-1 0\n", SwappedSizes, 1),
        ("tomatoes", b"2 3\n1 -1 0  0 0 0\n", SwappedSizes, 1),
        ("lake", b"LXXXXXXL\n\x85X\x85X\n", StrayCharacter, 2),
    ] {
        let read = problem(name).read(&mut &text[..], &syntaxes(), &ReadOptions::default());
        let error = read.err().unwrap_or_else(|| panic!("{name} read {text:?}"));
        assert_eq!((error.kind(), error.line()), (kind, Some(line)), "{name}: {error}");
    }
}

#[test]
fn a_damaged_row_or_grid_is_no_remark_and_one_slip_regroups_no_rows() {
    for (name, text) in [
        ("lake", "2 8\nLXXXXXXL\nXXXXXXXX\n........예제 출력 1\n0\n"),
        ("lake", "2 8\nLXXXXXXL\nXXXXXXXX\n.......O.\n"),
        ("tomatoes", "4 2\n1 -1 0 0\n0 -1 0 0\n0 0 0 0예제 출력\n"),
        ("fire", "2 4\n####\n#J.#\n#··#\n"),
        ("fires", "1\n4 3\n####\n#*@.\n####\n3 3\n#O#\n"),
        ("virus", "2 1 1  2 1  0 0"),
        ("lab", "3 2 2  2 1  0 0  0 0"),
        ("tomatoes", "2 3  0  0 0  0 1  1"),
    ] {
        assert!(read(name, text, false).is_err(), "{name}: {text:?}");
    }
    assert!(read("bridge", "2\n1 0\n0 1\n\n0\n", false).is_ok());
    let (grid, heading) = ("4 4\n####\n#JF#\n#..#\n#..#\n", "#### 예제 출력 1");
    let pasted = read("fire", &format!("```\n{grid}```\n{heading}\n3\n"), false);
    assert_eq!(pasted.unwrap().0, read("fire", grid, false).unwrap().0);
}

#[test]
fn rows_that_could_be_a_whole_input_are_not_read_below_their_damaged_header() {
    for (name, header, rows) in [
        ("maze", "1 복사 1\t3", "1\t1\t1"),
        ("maze", "rows 1, columns 3 (sample)", "1 1 1"),
        ("garden", "rows 1, columns 8, green 1, red 1", "2 2 1 1 2 1 1 2"),
        ("garden", "?;8;4;3", "2;2;2;2;2;2;2;2"),
        ("virus", "rows 3, columns 2", "2 2/2 2/0 0"),
    ] {
        for below in ["", "/Output/3"] {
            let error =
                read(name, &format!("예제 입력/{header}/{rows}{below}"), false).unwrap_err();
            assert_eq!((error.kind(), error.line()), (BadHeader, Some(2)), "{header}: {error}");
        }
        let titled = read(name, &format!("예제 입력 1 복사/{rows}"), false);
        assert_eq!(titled.unwrap(), read(name, rows, false).unwrap());
    }
    assert!(read("garden", "Day 1, sample 4/2 2 1 1/2 1/1 2", false).is_ok());
}

#[test]
fn a_search_far_past_the_limits_is_refused_and_not_begun() {
    for (name, shape, side) in [("lab", "open", 40), ("cheese", "block", 1500)] {
        let recipe = Recipe { shape, rows: side, cols: side, seed: 1, knobs: &[] };
        let text = problem(name).generate(&recipe).unwrap().to_string();
        let puzzle = problem(name).read(&mut text.as_bytes(), &[], &ReadOptions::default());
        let refusal =
            puzzle.unwrap().value.solve(&mut |_| std::ops::ControlFlow::Continue(())).err();
        assert!(refusal.unwrap().message.contains("a billion steps"));
    }
}
