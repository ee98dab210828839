//! Finding the header on a line, and whether its numbers make sense.

use super::error::{ErrorKind::*, Fault, Result, fault, said};
use super::span::Span;
use super::syntax::{Field, Role, Rules};
use crate::{grid::Size, limits::MAX_SIDE};

/// The most words that a label before a header has.
const LABEL_WORDS: usize = 40;

pub struct Header {
    /// A word for each field, and its value, which is 0 if it is not valid.
    pub words: Vec<Span>,
    pub numbers: Vec<usize>,
    /// The rows that share its line.
    pub rows: Option<Span>,
    /// Whether it was not written, but counted from the rows.
    pub is_implied: bool,
    pub rules: Rules,
}

impl Header {
    /// The line's first run of enough numbers, but for one that is the label's own.
    pub fn find(line: &Span) -> Option<Self> {
        let needed = line.rules().syntax.fields.len();
        let (label, run) = line.words().take(LABEL_WORDS).find_map(|word| {
            // The first number may be stuck to the label's last word.
            let stem = word.trim_end_matches(|it| "0123456789.-".contains(it)).len();
            let (label, run) = line.cut(Some(word.part(&word[stem..])));
            let count = run.numbers().take(needed + 1).count();
            let is_own = count == 1 && !run.is_number() && is_open(&label) && stem == 0;
            (stem < word.len() && count >= needed && !is_own).then_some((label, run))
        })?;
        // A label that starts as a row of numbers does may be a damaged one.
        if label.is_mostly_cells() || label.leading_cells().numbers().next().is_some() {
            return None;
        } else if !is_open(&label) {
            return Self::starting(&run);
        }
        // Before rows of numbers, only their spacing and their count show where such a label ends.
        let mut readings =
            run.words().take(2).filter_map(|it| Self::starting(&run.cut(Some(it)).1));
        readings.find(|it| match it.rows.as_ref().map(Span::leading_cells) {
            Some(rows) if it.rows.iter().any(|it| it.numbers().next().is_some()) => {
                rows.width() == it.cells() && rows.groups(usize::MAX).nth(1).is_some()
            }
            _ => true,
        })
    }

    /// The numbers that start `from`, if what follows them is rows, a remark or nothing.
    pub fn starting(from: &Span) -> Option<Self> {
        let rules @ Rules { syntax, .. } = from.rules();
        let words = Vec::from_iter(from.numbers().take(syntax.fields.len()));
        let numbers = Vec::from_iter(words.iter().map(|it| it.parse().unwrap_or(0)));
        let [_, cols] = (words.len() == syntax.fields.len()).then(|| syntax.sides(&numbers))?;
        let rest = from.cut(from.words().nth(words.len())).1;
        let has_more = rest.numbers().next().is_some();
        let are_rows = rest.is_mostly_cells() && !(has_more && rest.width() < cols);
        let rows = (are_rows || rest.count_cells() >= cols.max(2)).then_some(rest);
        let is_header = rows.is_some() || !has_more;
        is_header.then_some(Self { words, numbers, rows, is_implied: false, rules })
    }

    /// The header of rows that are all of the text, from the `first` on.
    pub fn implied(first: &Span) -> Result<Self> {
        let groups = || first.groups(usize::MAX);
        let follows_comma = |it: Span| it.gap().contains([',', ';']);
        let numbers = match first.onwards().full_lines().count() {
            // On one line, only white space can stand for a line end.
            1 if !groups().skip(1).any(follows_comma) => {
                vec![groups().count(), groups().next().map_or(0, |it| it.width())]
            }
            1 if !first.marks().skip(1).all(follows_comma) => {
                return Err(fault!(MissingHeader, "missing-header").at(first));
            }
            rows => vec![rows, first.width()],
        };
        let (words, rules) = (vec![first.clone(); 2], first.rules());
        Ok(Self { words, numbers, rows: Some(first.clone()), is_implied: true, rules })
    }

    /// Whether its numbers are vast, as a year is, or one after a word: `Sample 2`.
    pub(super) fn may_be_title(&self, line: &Span) -> bool {
        let is_vast = |(number, field): (&usize, &Field)| number > field.contest.end().max(&999);
        self.numbers.iter().zip(self.rules.syntax.fields).any(is_vast)
            || self.numbers.len() == 1 && is_open(&line.cut(self.words.first().cloned()).0)
    }

    pub fn get(&self, role: Role) -> usize {
        self.rules.syntax.size(&self.numbers, role)
    }

    pub fn cells(&self) -> usize {
        self.rules.syntax.sides(&self.numbers).into_iter().fold(1, usize::saturating_mul)
    }

    /// The size of all the layers, one below the other, if the numbers are valid.
    pub(super) fn size(&self) -> Result<Size> {
        let syntax = self.rules.syntax;
        for (word, field) in self.words.iter().zip(syntax.fields).filter(|_| !self.is_implied) {
            number(word, field)?;
        }
        let ([rows, cols], most) = (syntax.sides(&self.numbers), syntax.max_cells);
        Size::new(rows, cols, most).map_err(|_| {
            let (size, side) = (format!("{rows}×{cols}"), most.min(MAX_SIDE));
            fault!(TooLarge, "large-grid", size, most, side).at(&self.words[0])
        })
    }

    /// Improves on a `fault`, if the rows would `fit` with two sizes swapped, or with `cols` columns.
    pub(super) fn blame(&self, fault: Fault, cols: usize, fit: impl Fn(&[usize]) -> bool) -> Fault {
        let (syntax, mut numbers) = (self.rules.syntax, self.numbers.clone());
        let written = |it: &[usize]| Vec::from_iter(it.iter().map(usize::to_string)).join(" ");
        let is_size = |at: usize| syntax.fields.get(at).is_some_and(|it| it.role != Role::Number);
        for (one, other) in [(0, 1), (1, 2), (0, 2)].into_iter().filter(|it| is_size(it.1)) {
            numbers.swap(one, other);
            if fit(&numbers) {
                let ([rows, cols], write) = (syntax.sides(&numbers), written(&numbers[..=other]));
                let [before, after] = [one, other].map(|at| syntax.fields[at].name);
                return fault!(SwappedSizes, "swapped", rows, cols, before, after, write)
                    .at(&self.words[one]);
            }
            numbers.swap(one, other);
        }
        numbers[syntax.field_of(Role::Cols).unwrap_or(0)] = cols;
        let write = written(&numbers);
        fault.advising(fit(&numbers).then(|| said!("other-width", cols, write)))
    }
}

/// Whether a label may go on with a number of its own, as `Sample` may, and `Input:` may not.
fn is_open(label: &str) -> bool {
    !label.is_empty() && !label.ends_with(':') && !label.contains(char::is_numeric)
}

pub fn number(word: &Span, field: &Field) -> Result<usize> {
    let (number, name) = (word.words().next().expect("it is a number"), field.name);
    let (kind, id, how) = match number.parse() {
        _ if number.starts_with('-') => (BadSize, "bad-number", "negative"),
        _ if number.contains('.') => (BadSize, "bad-number", "fraction"),
        Ok(0) => (BadSize, "bad-number", "zero"),
        Ok(number) if !word.rules().is_strict || field.contest.contains(&number) => {
            return Ok(number);
        }
        Ok(_) => (OutsideContestLimits, "outside-limits", ""),
        Err(_) => (TooLarge, "vast-number", ""),
    };
    let (number, (least, most)) = (&*number, field.contest.clone().into_inner());
    Err(fault!(kind, id, name, how, number, least, most).at(word))
}
