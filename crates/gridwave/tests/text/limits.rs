//! Inputs that are vast, thin or endless.

use std::io::{self, Read};

use gridwave::text::{ErrorKind, ErrorKind::*, ReadOptions};
use gridwave::{Garden, Lake, Pos};

use crate::Problem;

/// Repeats a text for ever.
struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.iter_mut().zip(&mut self.0).for_each(|(byte, next)| *byte = next);
        Ok(buffer.len())
    }
}

fn endless<P: Problem>(start: &str, repeated: &'static str) -> ErrorKind {
    let reader = start.as_bytes().chain(Endless(repeated.bytes().cycle()));
    P::read_with(reader, &ReadOptions::default()).unwrap_err().kind()
}

#[test]
fn endless_junk_is_refused() {
    assert_eq!(endless::<Lake>("", "\0"), Binary);
    for junk in ["y\n", "\n", "y", " ", "X\n", "L\n"] {
        assert_eq!(endless::<Lake>("", junk), TooLarge, "{junk:?}");
    }
    assert_eq!(endless::<Lake>("1 2\nLL\n", "y\n"), TooLarge);
    assert_eq!(endless::<Lake>("1 2\nLL", "X"), TooLarge);
    assert_eq!(endless::<Lake>("9 2\n", "X\n"), ShortRow);
    assert_eq!(endless::<Garden>("", "1\n"), MissingHeader);
    assert_eq!(endless::<Garden>("2 2 1 1\n", "2 2\n"), ExtraRows);
}

#[test]
fn a_header_at_the_limit_waits_for_its_rows_and_one_past_it_does_not() {
    Lake::refuses("2000000000 2\nLL\n", MissingRows, (1, 1));
    Lake::refuses("2 2000000000\nLL\n", ShortRow, (2, 3));
    Lake::refuses("2000000001 1\nL\n", TooLarge, (1, 1));
    Lake::refuses("70000 70000\n", TooLarge, (1, 1));
    Garden::refuses("5000 5000 1 1\n", MissingRows, (1, 1));
    Garden::refuses("5000 5001 1 1\n", TooLarge, (1, 1));
}

#[test]
fn a_row_may_be_longer_than_any_line_that_is_held_whole() {
    let ice = 20_000_000;
    let header = format!("1 {}\r\nL", ice + 2);
    let text = |end: &'static [u8]| header.as_bytes().chain(io::repeat(b'X').take(ice)).chain(end);
    let lake = Lake::read(text(b"L \r\n"), &ReadOptions::default()).unwrap().value;
    assert_eq!(lake.swans(), [Pos::new(0, 0), Pos::new(0, ice as usize + 1)]);
    assert_eq!(lake.water().count(), 2);
    let outcome = Lake::read(text(b"#\n"), &ReadOptions::default());
    crate::refusal(outcome, StrayCharacter, (2, ice as usize + 2));
}

#[test]
fn a_wide_row_that_ends_early_is_short_wherever_it_ends() {
    for cells in [4095, 4096, 4097, 8192, 8193, 19_999] {
        let lake = format!("2 20000\n{}\nLL{}\n", "X".repeat(cells), ".".repeat(19_998));
        Lake::refuses(lake, ShortRow, (2, cells + 1));
        let garden = format!("2 20000 1 1\n{}\n{}\n", "1 ".repeat(cells), "2 ".repeat(20_000));
        Garden::refuses(garden, ShortRow, (2, 2 * cells));
    }
}

#[test]
fn a_failed_read_keeps_its_cause() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let error = Lake::read(b"1 2\nLL\n".chain(Broken), &ReadOptions::default()).unwrap_err();
    assert_eq!(error.kind(), Io);
    assert_eq!(std::error::Error::source(&error).unwrap().to_string(), "unplugged");
}

#[test]
fn long_runs_of_titles_or_of_separators_are_each_passed_once() {
    let many = |text: &str| text.repeat(200_000);
    assert!(Lake::lenient(many("1 5000000\n")).is_err());
    assert!(Garden::lenient(many("A 1 1 1000 1\n1\n") + "1 1\n").is_err());
    assert!(Lake::lenient(format!("L{}{}L", many(" "), many("X "))).is_err());
    let lake = format!("1 200002\nL{}L\n", many("."));
    Lake::same(lake.replacen('L', &(many("\t") + "L"), 1), &lake);
}

#[test]
fn the_digits_of_a_wide_row_may_not_touch_after_spaced_ones() {
    for spaced in [4096, 8192] {
        let text = format!("1 12288 1 1\n{}{}\n", "2 ".repeat(spaced), "1".repeat(12288 - spaced));
        Garden::refuses(text, StrayCharacter, (2, 2 * spaced + 1));
    }
}
