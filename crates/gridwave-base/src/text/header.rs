//! The one recogniser of headers, and whether their numbers make sense.

use super::error::{ErrorKind, ErrorKind::*, Fault, Place, Result, fault};
use super::line::TOUCHING;
use super::row::Row;
use super::syntax::{Field, Role, Syntax};
use crate::{grid::Size, limits::MAX_SIDE};

/// The most words that a label before a header has.
const LABEL_WORDS: usize = 40;

/// Words that may be a header: a number, valid or not, for each field.
pub struct Candidate<'a> {
    pub words: Vec<Row<'a>>,
    /// What follows them on their line: nothing, a remark or rows.
    pub rest: Row<'a>,
    /// What they give, with 0 for a size that is not valid.
    pub cols: usize,
    pub cells: usize,
    pub is_labelled: bool,
}

#[derive(Clone)]
pub struct Header {
    /// One for each field, all above 0.
    pub numbers: Vec<usize>,
    pub places: Vec<Place>,
    /// Of all the layers, one below the other.
    pub size: Size,
    /// Whether it was not written, but counted from the rows.
    pub is_implied: bool,
    pub syntax: &'static Syntax,
}

impl<'a> Candidate<'a> {
    /// The line's first run of enough numbers. After an open label such as `Sample`, the first of
    /// them may be the label's own; not after `Input:` or `Sample 1 copy`.
    pub fn find(line: Row<'a>) -> Option<Self> {
        let (syntax, mut end) = (line.line.syntax, 0);
        let is_open = |label: Row| {
            let is_unclosed = label.marks.last().is_some_and(|it| it.glyph != b':');
            is_unclosed && !label.marks.iter().any(|it| it.glyph.is_ascii_digit())
        };
        let (label, run) = line.words().take(LABEL_WORDS).find_map(|word| {
            // The first number may be stuck to the label's last word.
            let number =
                word.marks.iter().rev().take_while(|it| b"0123456789.-".contains(&it.glyph));
            let digits = number.count();
            end += word.width();
            let (label, run) = line.split_at(end - digits);
            let count = run.numbers().take(syntax.fields.len() + 1).count();
            let is_own = count == 1 && !run.is_number() && is_open(label) && digits == word.width();
            (label.width() < end && count >= syntax.fields.len() && !is_own).then_some((label, run))
        })?;
        // A label that starts as a row of numbers does may be a damaged one.
        if label.is_mostly_cells() || label.leading_cells().numbers().next().is_some() {
            return None;
        } else if !is_open(label) {
            return Self::starting(run);
        }
        let after_own = run.split_at(run.words().next()?.width()).1;
        // Among numbers that are all parted alike, nothing shows where such a label ends.
        let stands_out = |rest: Row| {
            let before = rest.marks[0].gap;
            rest.gaps().next().is_some_and(|it| it != before && it.spaces <= before.spaces)
        };
        let starts = if run.marks[0].gap == TOUCHING { [run, after_own] } else { [after_own, run] };
        let readings = starts.into_iter().filter_map(Self::starting);
        let readings =
            readings.filter(|it| it.words.iter().all(|word| word.marks[0].glyph != b'0'));
        let plain = readings.filter(|it| it.rest.numbers().next().is_none() || stands_out(it.rest));
        plain.min_by_key(|it| it.rest.width() > 0 && it.rest.leading_cells().width() != it.cells)
    }

    pub fn starting(from: Row<'a>) -> Option<Self> {
        let syntax = from.line.syntax;
        let words = Vec::from_iter(from.numbers().take(syntax.fields.len()));
        let numbers = Vec::from_iter(words.iter().map(|it| it.text("").parse().unwrap_or(0)));
        let [rows, cols] = (words.len() == syntax.fields.len()).then(|| syntax.sides(&numbers))?;
        let rest = from.split_at(words.iter().map(|word| word.width()).sum()).1;
        let is_labelled = from.width() < from.line.marks.len();
        let found = Self { words, rest, cols, cells: rows.saturating_mul(cols), is_labelled };
        (rest.numbers().next().is_none() || found.holds_rows()).then_some(found)
    }

    /// Whether its sizes are valid, and any rows on its line are as many as it asks for.
    pub fn is_sound(&self) -> bool {
        self.cells > 0 && (!self.holds_rows() || self.rest.leading_cells().width() == self.cells)
    }

    pub fn is_bare(&self) -> bool {
        !self.is_labelled && self.rest.width() == 0
    }

    /// Whether the rest of its line is rows rather than a remark.
    pub fn holds_rows(&self) -> bool {
        let is_one_more = self.rest.width() < self.cols && self.rest.numbers().next().is_some();
        self.rest.is_mostly_cells() && !is_one_more || self.rest.count_cells() >= self.cols.max(2)
    }

    pub fn read(&self, is_strict: bool) -> Result<Header> {
        let (syntax, words) = (self.rest.line.syntax, self.words.iter());
        let numbers =
            words.clone().zip(syntax.fields).map(|(&it, field)| number(it, field, is_strict));
        Header::new(syntax, numbers.collect::<Result<_>>()?, words.map(|it| it.place(0)).collect())
    }
}

impl Header {
    pub fn new(syntax: &'static Syntax, numbers: Vec<usize>, places: Vec<Place>) -> Result<Self> {
        let ([rows, cols], most) = (syntax.sides(&numbers), syntax.max_cells);
        let Ok(size) = Size::new(rows, cols, most) else {
            let (size, side) = (format!("{rows}×{cols}"), most.min(MAX_SIDE));
            return Err(fault!(TooLarge, "large-grid", size, most, side).at(places[0].clone()));
        };
        Ok(Self { numbers, places, size, is_implied: false, syntax })
    }

    pub fn get(&self, role: Role) -> usize {
        self.syntax.size(&self.numbers, role)
    }

    /// A fault whose message may use the sizes.
    pub fn fault(&self, kind: ErrorKind, id: &'static str) -> Fault {
        let [rows, cols, layers] = [Role::Rows, Role::Cols, Role::Layers].map(|it| self.get(it));
        let norm = if self.is_implied { "first" } else { "header" };
        fault!(kind, id, rows, cols, layers, norm)
    }

    /// The fault that says so, if the numbers would `fit` the rows with two sizes swapped.
    pub fn swapped(&self, fit: impl Fn(&[usize]) -> bool) -> Option<Fault> {
        let fields = self.syntax.fields;
        let is_size = |at: usize| fields.get(at).is_some_and(|it| it.role != Role::Number);
        [(0, 1), (1, 2), (0, 2)].into_iter().filter(|it| is_size(it.1)).find_map(|(one, other)| {
            let (mut numbers, before, after) =
                (self.numbers.clone(), fields[one].name, fields[other].name);
            numbers.swap(one, other);
            let ([rows, cols], write) = (self.syntax.sides(&numbers), written(&numbers[..=other]));
            let fault = fault!(SwappedSizes, "swapped", rows, cols, before, after, write);
            fit(&numbers).then(|| fault.at(self.places[one].clone()))
        })
    }
}

pub fn written(numbers: &[usize]) -> String {
    Vec::from_iter(numbers.iter().map(usize::to_string)).join(" ")
}

pub fn number(word: Row, field: &Field, is_strict: bool) -> Result<usize> {
    let (number, name, (least, most)) =
        (word.text(""), field.name, field.contest.clone().into_inner());
    let (kind, id, how) = match number.parse() {
        _ if number.starts_with('-') => (BadSize, "bad-number", "negative"),
        _ if number.contains('.') => (BadSize, "bad-number", "fraction"),
        Ok(0) => (BadSize, "bad-number", "zero"),
        Ok(number) if !is_strict || field.contest.contains(&number) => return Ok(number),
        Ok(_) => (OutsideContestLimits, "outside-limits", ""),
        Err(_) => (TooLarge, "vast-number", ""),
    };
    Err(fault!(kind, id, name, how, number, least, most).at(word.place(0)))
}
