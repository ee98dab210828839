//! Where the input starts: at the first line of the right numbers that rows follow. What is above
//! that is a title, so the search ends at any line that could be a part of the grid.

use super::error::{ErrorKind::*, Fault, Result, fault};
use super::syntax::{Role, Rules};
use super::{grid::Unit, header::Header, input::Input, span::Span};

/// The most words of a title that could be cells, as those of a date could.
const MAX_CELL_WORDS: usize = 4;
/// The most titles that are tried as the header, since each try may read all the rest.
const MAX_TRIES: usize = 16;

pub fn input<U: Unit>(text: &Span) -> Result<Input<U>> {
    let Rules { syntax, is_strict } = text.rules();
    // A failed search blames the flaw of a line that seemed meant for the header.
    let (mut flaw, mut title, mut tries) = (None, None, 0);
    for line in text.full_lines() {
        let (below, is_doubted) = (line.below(), flaw.is_some());
        let header = Header::find(&line).filter(|_| syntax.series.is_none());
        let is_row = could_be_row(&line, &below, header.as_ref(), is_doubted);
        let is_count = syntax.series.is_some() && line.numbers().count() == 1;
        let is_start = match &header {
            Some(it) if is_row => !is_doubted && below.width() == it.get(Role::Cols),
            Some(it) => it.rows.is_some() || !it.may_be_title(&line) && is_borne_out(&line, &below),
            None if is_count => Header::starting(&below).is_some(),
            None => is_row && syntax.header_is_optional && title.is_none() && !is_strict,
        };
        if is_start || tries == MAX_TRIES && (is_count || header.is_some()) {
            return read_from(&line, text);
        } else if is_count || header.is_some() && !(is_row && is_doubted) {
            // Other numbers are the header only if all the rest can be read under them.
            tries += 1;
            let fault = match read_from(&line, text) {
                Ok(input) => return Ok(input),
                Err(fault) => Some(fault).filter(|_| !is_row && line.numbers().next().is_some()),
            };
            flaw =
                if below.is_mostly_cells() || is_count { fault.or(flaw) } else { flaw.or(fault) };
        } else if !(is_row && are_alike(&line, &below)) {
            flaw = flaw.or_else(|| flaw_as_header(&line, &below));
        }
        if is_row {
            let title = title.filter(|_| syntax.header_is_optional);
            let flaw = flaw.or(title.map(|it| fault!(BadHeader, "text-with-no-header").at(&it)));
            return Err(flaw.unwrap_or(fault!(MissingHeader, "missing-header").at(&line)));
        }
        // The name of a code fence's language is no title.
        let is_name = line.bytes().all(|it| it.is_ascii_alphabetic()) && !line.is_mostly_cells();
        let is_language = is_name && line.gap().trim_end_matches(' ').ends_with("```");
        title = title.or(Some(line).filter(|_| !is_language));
    }
    let flaw = flaw.or(title.map(|it| fault!(MissingHeader, "no-grid").at(&it)));
    Err(flaw.unwrap_or(fault!(Empty, "empty")))
}

/// Reads `text` from a `line` on, unless that could be the first row below a damaged header.
fn read_from<U: Unit>(line: &Span, text: &Span) -> Result<Input<U>> {
    let input = Input::new(text.rules()).finish(&line.onwards())?;
    let (rest, cols) = (line.onwards(), line.width());
    let rows = rest.full_lines().take_while(|it| it.is_sound() && it.width() == cols).count();
    let is_grid = rows > 0 && rest.full_lines().nth(rows).is_none_or(|it| !it.is_mostly_cells());
    let gives_width = |title: &Span| {
        let numbers = title.split(|it: char| !it.is_numeric()).filter_map(|it| it.parse().ok());
        numbers.clone().count() > 1 && numbers.clone().any(|it: usize| it == cols)
    };
    let titles = text.cut(Some(rest)).0;
    match titles.full_lines().find(|it| is_grid && gives_width(it)) {
        Some(title) => Err(fault!(BadHeader, "mistyped-header").at(&title)),
        None => Ok(input),
    }
}

/// `2 2 1 1` is a garden's header, and a row too. Below a flawed header it is likelier a row.
fn could_be_row(line: &Span, below: &Span, header: Option<&Header>, is_doubted: bool) -> bool {
    match (header, are_alike(line, below)) {
        (Some(_), true) | (None, _) if is_doubted => line.is_mostly_cells(),
        (Some(it), are_alike) => line.is_sound() && (are_alike || is_doubted && it.rows.is_some()),
        (None, are_alike) if line.is_number() => line.is_sound() && are_alike,
        _ => line.is_sound() || line.words().filter(Span::is_sound).count() > MAX_CELL_WORDS,
    }
}

fn are_alike(one: &Span, other: &Span) -> bool {
    let shape = |it: &Span| (it.is_mostly_cells(), it.width(), it.words().count());
    shape(one) == shape(other)
}

/// Whether rows are `below` a line's numbers; or, if it holds nothing else, no better header is.
fn is_borne_out(line: &Span, below: &Span) -> bool {
    let needed = line.rules().syntax.fields.len();
    let is_bare = |it: &Span| it.numbers().count() == needed && it.words().count() == needed;
    let is_row = below.is_mostly_cells() && below.numbers().next().is_none_or(|it| it.is_sound());
    is_row || is_bare(line) && !below.is_empty() && !is_bare(below)
}

/// What is wrong with a line, if it was meant for a header.
fn flaw_as_header(line: &Span, below: &Span) -> Option<Fault> {
    let (syntax, needed) = (line.rules().syntax, line.rules().syntax.fields.len());
    let (found, numbers) = (line.words().count(), line.numbers().count());
    let slips = line.marks().filter(|it| !it.starts_with(char::is_numeric)).count();
    // One word is a title, such as `3197`, unless a row follows it.
    let is_meant =
        found > 1 || below.is_sound() && Header::find(below).is_none_or(|it| it.cells() < 2);
    // As `3 4 2 l` and `3x4` are.
    let is_mistyped =
        (needed.max(2) - 1..=needed).contains(&found) && (1..=needed.div_ceil(2)).contains(&slips);
    if syntax.series.is_some() {
        (numbers >= needed).then(|| fault!(BadHeader, "missing-count").at(line))
    } else if found == numbers && found != needed && is_meant {
        let place = line.words().nth(needed).unwrap_or(line.mark(usize::MAX));
        Some(fault!(BadHeader, "number-count", found, needed).at(&place))
    } else if line.leading_cells().words().nth(1).is_some() {
        line.cells(usize::MAX).err()
    } else {
        (is_meant && is_mistyped && line.contains(char::is_numeric) && !line.starts_with('#'))
            .then(|| fault!(BadHeader, "mistyped-header").at(line))
    }
}
