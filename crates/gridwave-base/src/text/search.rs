//! Where the input starts. The header is the first line of the right numbers that its rows follow,
//! and what is above it is a title, unless it could be a part of the grid.

use super::error::{ErrorKind::*, Fault, Result, fault};
use super::header::{Candidate, Header};
use super::line::Line;
use super::lines::{Due, Lines};
use super::row::Row;

/// The first line that is no title: a header, a series' count, or a row.
pub fn first_line(lines: &mut Lines) -> Result<Line> {
    let (syntax, top) = (lines.syntax, lines.at);
    let due = Due::Numbers(if syntax.series.is_some() { 1 } else { syntax.fields.len() });
    // If no header is found, a title that could be one is tried; or else the first flaw is blamed.
    let (mut fallback, mut flaw, mut title) = (None, None, None);
    while let Some(line) = lines.next(due)? {
        let (is_exact, next) = (!lines.source.is_decoded, lines.peek()?);
        let (row, below) = (Row::of(&line), Row::of(&next));
        let header = Candidate::find(row).filter(|_| syntax.series.is_none());
        let shape = |it: Row| (it.is_mostly_cells(), it.width(), it.words().count());
        let is_like_below = row.is_mostly_cells() && shape(row) == shape(below);
        let is_doubted = fallback.is_some() || flaw.is_some();
        // `2 2 1 1` is a garden's header, and a row too.
        let may_be_row = |it: &Candidate| match it.holds_rows() {
            true => row.is_sound() && (is_like_below || is_doubted),
            false => {
                is_like_below
                    && (is_doubted || row.is_sound() && ![it.cols, it.cells].contains(&row.width()))
            }
        };
        let is_start = match &header {
            // Strict reading knows no titles, so an exact line is what was due.
            _ if is_exact && lines.is_strict => true,
            // Below what could be a header, a damaged row is likelier than a damaged header.
            Some(it) if may_be_row(it) || fallback.is_some() && !it.is_sound() => false,
            Some(it) if is_doubted && it.cells == 1 => false,
            Some(it) => it.holds_rows() || heads_rows(it, below),
            None if syntax.header_is_optional => {
                row.is_sound() && title.is_none() && !lines.is_strict
            }
            None => {
                syntax.series.is_some() && row.is_number() && Candidate::starting(below).is_some()
            }
        };
        if is_start {
            return Ok(line);
        }
        // A title is a deviation, even if it is written as a header is.
        lines.source.decode_rest(lines.reader)?;
        let cell_words = row.words().filter(|it| it.is_sound()).count();
        let is_row = row.is_sound() && (!row.is_number() || is_like_below || is_doubted);
        let is_row = is_row || cell_words > syntax.fields.len() + 2;
        flaw = flaw.or_else(|| suspect(row, is_like_below && is_row));
        let (above, place) = (title.clone().filter(|_| syntax.header_is_optional), row.place(0));
        let could_head = header.is_some_and(|it| it.is_bare() || below.fits(it.cols));
        if could_head && !is_doubted && !is_like_below {
            fallback = Some((lines.at, line));
        }
        if is_row {
            flaw = flaw.or(above.map(|it| fault!(BadHeader, "text-with-no-header").at(it)));
            flaw = flaw.or(Some(fault!(MissingHeader, "missing-header").at(place)));
            break;
        }
        title = title.or(Some(place));
        lines.limit(top)?;
    }
    let Some((at, line)) = fallback else {
        let untitled = title.map(|it| fault!(MissingHeader, "no-grid").at(it));
        return Err(flaw.or(untitled).unwrap_or(fault!(Empty, "empty")));
    };
    lines.at = at;
    Ok(line)
}

/// Whether rows follow these numbers, and not a better header, so that they are no title.
fn heads_rows(header: &Candidate, below: Row) -> bool {
    let is_row = match below.is_number() {
        true => below.width() == header.cols && !header.is_labelled,
        false => below.width() == header.cols || below.count_cells() == below.width(),
    };
    let better = Candidate::find(below).filter(|it| !is_row && it.is_sound());
    // Sizes that the contest could have yield only to a line of numbers alone.
    let mut numbers = header.words.iter().zip(below.line.syntax.fields);
    let are_sizes = numbers
        .all(|(it, field)| it.text("").parse().is_ok_and(|it: usize| it <= *field.contest.end()));
    if are_sizes && header.cells > 1 && !header.is_labelled && below.width() > 0 {
        return !better.is_some_and(|it| it.is_bare());
    }
    (below.is_mostly_cells() || below.count_cells() >= header.cols.max(2)) && better.is_none()
}

/// What is wrong with a line, if it was meant for a header.
fn suspect(row: Row, is_among_rows: bool) -> Option<Fault> {
    let (syntax, needed) = (row.line.syntax, row.line.syntax.fields.len());
    let (found, numbers) = (row.words().count(), row.numbers().count());
    let slips = row.marks.iter().filter(|it| !it.glyph.is_ascii_digit()).count();
    // As `3 4 2 l` is.
    let is_mistyped =
        (needed.max(3) - 1..=needed).contains(&found) && (1..=needed / 2).contains(&slips);
    let is_numbers = found == numbers && (found > 1 || syntax.header_is_optional) && !is_among_rows;
    if let Some(at) = row.marks.iter().position(|it| it.glyph == b'\\') {
        row.split_at(at).1.check(1).err().filter(|it| it.message.id() == "written-line-end")
    } else if syntax.series.is_some() {
        (numbers >= needed).then(|| fault!(BadHeader, "missing-count").at(row.place(0)))
    } else if !is_numbers && row.leading_cells().words().nth(1).is_some() {
        row.check(usize::MAX).err()
    } else if is_numbers && found != needed {
        let at = row.words().take(needed).map(Row::width).sum();
        Some(fault!(BadHeader, "number-count", found, needed).at(row.place(at)))
    } else {
        (is_mistyped && row.marks[0].glyph != b'#')
            .then(|| fault!(BadHeader, "mistyped-header").at(row.place(0)))
    }
}

/// The header that `line` holds or, if the rows are all of the text, implies. The rows come next.
pub fn header(line: &Line, lines: &mut Lines) -> Result<Header> {
    let row = Row::of(line);
    if let Some(header) = Candidate::find(row) {
        if header.holds_rows() {
            lines.at = line.after(row.width() - header.rest.width());
        }
        return header.read(lines.is_strict);
    }
    let mut sides = vec![1, row.width()];
    while lines.next_loose()?.is_some() {
        sides[0] += 1;
        lines.limit(line.start)?;
    }
    // On one line, only white space can stand for a line end.
    let are_spaced = |it: Row| it.marks[0].gap.commas | it.marks[0].gap.semicolons == 0;
    if sides[0] == 1 && row.groups().skip(1).all(are_spaced) {
        sides = vec![row.groups().count(), row.groups().next().map_or(0, Row::width)];
    }
    lines.at = line.start;
    Ok(Header { is_implied: true, ..Header::new(lines.syntax, sides, vec![row.place(0); 2])? })
}
