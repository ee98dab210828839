//! Random inputs under random mixes of the accepted forms, arriving in random pieces.

use std::io::{self, Read};

use fastrand::Rng;
use gridwave::text::ReadOptions;
use gridwave::{Garden, Lake};

use crate::{Problem, cp949, full_width, utf16};

#[derive(Clone)]
struct Input {
    header: Vec<usize>,
    rows: Vec<Vec<char>>,
    gap: &'static str,
}

impl Input {
    fn lake(rng: &mut Rng) -> Self {
        Self::random(rng, ['.', 'X', 'L'], &[], "")
    }

    fn garden(rng: &mut Rng) -> Self {
        Self::random(rng, ['0', '1', '2'], &[1, 1], " ")
    }

    fn random(rng: &mut Rng, cells: [char; 3], doses: &[usize], gap: &'static str) -> Self {
        let (rows, cols) = match rng.u8(..100) {
            0 => (rng.usize(1..4), rng.usize(8000..20_000)),
            1..20 => (rng.usize(1..12), rng.usize(60..140)),
            20..30 => (rng.usize(2..30), 1),
            _ => (rng.usize(1..7), rng.usize(2..7)),
        };
        let mut all: Vec<_> = (0..rows * cols).map(|_| cells[rng.usize(..2)]).collect();
        all[..2].fill(cells[2]);
        rng.shuffle(&mut all);
        let header = [&[rows, cols], doses].concat();
        Self { header, rows: all.chunks(cols).map(<[char]>::to_vec).collect(), gap }
    }

    fn lines(&self, header_gap: &str, gap: &str) -> Vec<String> {
        let header: Vec<_> = self.header.iter().map(usize::to_string).collect();
        let row = |row: &Vec<char>| row.iter().map(char::to_string).collect::<Vec<_>>().join(gap);
        [header.join(header_gap)].into_iter().chain(self.rows.iter().map(row)).collect()
    }

    fn clean(&self) -> String {
        self.lines(" ", self.gap).join("\n") + "\n"
    }

    /// The lines in some layout. With `keep_shape`, the header and each row stay as they are.
    fn laid_out(&self, rng: &mut Rng, keep_shape: bool) -> Vec<String> {
        let gap = rng.choice([self.gap, self.gap, "", " ", "\t", ",", ";", ", "]).unwrap();
        let mut lines = self.lines(if gap.is_empty() { " " } else { gap }, gap);
        lines[0] += &gap.repeat(rng.usize(..3));
        match rng.u8(..6) {
            _ if keep_shape => {}
            0 => lines = vec![lines.join(" ")],
            1 if self.gap.is_empty() => drop(lines.remove(0)),
            _ => {}
        }
        lines
    }
}

fn filler(gap: &str) -> char {
    if gap.is_empty() { 'X' } else { '1' }
}

fn disguise(mut lines: Vec<String>, rng: &mut Rng) -> Vec<u8> {
    let has_header = lines[0].starts_with(char::is_numeric);
    let sometimes = |rng: &mut Rng| rng.u8(..4) == 0;
    if sometimes(rng) {
        lines = [vec!["```text".to_owned()], lines, vec!["```".to_owned()]].concat();
    }
    if has_header && sometimes(rng) {
        let title = rng.choice(["예제 입력 1 복사", "Sample Input 2", "3197", "# 18809번 1 0"]);
        lines.insert(0, title.unwrap().to_owned());
    }
    if has_header && sometimes(rng) {
        let below = rng.choice(["예제 출력 1 복사\n1", "Sample Output 2\n\n0", "Why is it 3?"]);
        lines.push(below.unwrap().to_owned());
    }
    for (before, after) in [("  ", ""), ("", " "), ("", "\u{A0}"), ("\u{200B}", ""), ("", "\n")] {
        if sometimes(rng) {
            let chosen = lines.iter_mut().filter(|_| rng.bool());
            chosen.for_each(|line| *line = format!("{before}{line}{after}"));
        }
    }
    let mut text = lines.join("\n") + if sometimes(rng) { "" } else { "\n" };
    for (from, to) in [("...", "…"), ("X", "x"), ("L", "l"), (" ", "\u{A0}")] {
        if sometimes(rng) {
            text = text.replace(from, to);
        }
    }
    if sometimes(rng) {
        text = text.chars().map(|it| if rng.bool() { full_width(it) } else { it }).collect();
    }
    text = text.replace('\n', rng.choice(["\n", "\n", "\r\n", "\r"]).unwrap());
    match rng.u8(..8) {
        0 => format!("\u{FEFF}{text}").into_bytes(),
        1 => utf16(&text, u16::to_le_bytes),
        2 => utf16(&text, u16::to_be_bytes),
        3 => cp949(&text).unwrap_or(text.into_bytes()),
        _ => text.into_bytes(),
    }
}

/// Gives its bytes a few at a time, as a pipe may.
struct Trickle<'a> {
    bytes: &'a [u8],
    most: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.most);
        self.bytes.read(&mut buffer[..length])
    }
}

fn read<P: Problem>(bytes: &[u8], rng: &mut Rng) -> Result<String, String> {
    let most = rng.choice([1, 7, 100, usize::MAX]).unwrap();
    let outcome = P::read_with(Trickle { bytes, most }, &ReadOptions::default());
    outcome.map(|parsed| parsed.value.to_string()).map_err(|error| error.to_string())
}

fn disguises_change_nothing<P: Problem>(random: fn(&mut Rng) -> Input) {
    for seed in 0..4000 {
        let rng = &mut Rng::with_seed(seed);
        let input = random(rng);
        let text = disguise(input.laid_out(rng, false), rng);
        let shown = String::from_utf8_lossy(&text[..text.len().min(300)]);
        let outcome = read::<P>(&text, rng);
        assert!(outcome == Ok(input.clean()), "seed {seed}: {:?} for {shown:?}", outcome.err());
        assert!(read::<P>(input.clean().as_bytes(), rng) == Ok(input.clean()), "seed {seed}");
    }
}

fn disguises_hide_no_damage<P: Problem>(random: fn(&mut Rng) -> Input) {
    for seed in 0..4000 {
        let rng = &mut Rng::with_seed(seed);
        let mut input = random(rng);
        let (row, col) = (rng.usize(..input.rows.len()), rng.usize(..input.header[1]));
        match rng.u8(..4) {
            0 => drop(input.rows.remove(row)),
            1 => input.rows.insert(row, vec![filler(input.gap); input.header[1]]),
            2 => drop(input.rows[row].remove(col)),
            _ => input.rows[row][col] = rng.choice(['#', '7', 'O', '가']).unwrap(),
        }
        let text = disguise(input.laid_out(rng, true), rng);
        let shown = String::from_utf8_lossy(&text[..text.len().min(300)]);
        assert!(read::<P>(&text, rng).is_err(), "seed {seed}: accepted {shown:?}");
    }
}

#[test]
fn how_the_bytes_of_a_long_header_arrive_does_not_matter() {
    for digits in 90..110 {
        let text = ["1".repeat(digits).as_bytes(), b" 3\r\n\xFF\xFEX\n\0\0"].concat();
        let [slow, fast] = [1, usize::MAX].map(|most| {
            Lake::read(Trickle { bytes: &text, most }, &ReadOptions::default()).unwrap_err()
        });
        assert_eq!(slow.to_string(), fast.to_string());
    }
}

#[test]
fn a_disguised_lake_is_the_same_lake() {
    disguises_change_nothing::<Lake>(Input::lake);
}

#[test]
fn a_disguised_garden_is_the_same_garden() {
    disguises_change_nothing::<Garden>(Input::garden);
}

#[test]
fn a_damaged_lake_is_refused_in_any_disguise() {
    disguises_hide_no_damage::<Lake>(Input::lake);
}

#[test]
fn a_damaged_garden_is_refused_in_any_disguise() {
    disguises_hide_no_damage::<Garden>(Input::garden);
}
