//! The stages in their order.

use super::decode::{Origin, decode};
use super::error::{ErrorKind::*, Fault, Result, fault};
use super::grid::{Grid, Unit};
use super::parsed::{Parsed, Warning};
use super::source::{PADDING, Source};
use super::span::{LINE_ENDS, Span};
use super::{exact, input::Input, search, syntax::Rules};
use crate::memory;

/// The most that is read after the first deviation.
const MAX_BYTES: usize = 64 << 20;
const MAX_LINES: usize = 1_000_000;
/// The most remarks of a series that are warned of.
const MAX_WARNINGS: usize = 12;

/// Reads an input's grids, and has `build` check each against the problem's own rules.
pub fn read<U: Unit, T>(
    source: &mut Source,
    rules: Rules,
    build: impl Fn(Grid<U>) -> Result<T>,
) -> Result<Parsed<Vec<T>>> {
    let (begun, exact) = exact::begin(source, rules)?;
    let (origin, padded) = (source.origin, source.ahead(MAX_BYTES + 1)?);
    let raw = &padded[..MAX_BYTES.min(padded.len() - PADDING)];
    // Decoding can't be refused memory. It copies what is not ASCII, and may triple it.
    memory::require(if raw.is_ascii() { 0 } else { 3 * raw.len() })?;
    let decoded = decode(raw, Origin::Korea);
    let limit = limit(&decoded.text, padded.len() > MAX_BYTES + PADDING);
    let text = &decoded.text[..limit.unwrap_or(decoded.text.len())];
    memory::require(3 * text.len())?;
    let rest = Span::new(text, origin, rules);
    let outcome = finish(begun, &rest, limit.is_some()).and_then(|Input { grids, .. }| {
        let remarks = grids.iter().filter_map(|it| Some(it.remark.as_ref()?.position().0));
        let warnings =
            Vec::from_iter(remarks.take(MAX_WARNINGS).map(|line| Warning::TextBelow { line }));
        let checked = |grid: Grid<U>| grid.check_counts().and_then(|()| build(grid));
        Ok(Parsed { value: grids.into_iter().map(checked).collect::<Result<_>>()?, warnings })
    });
    let forbidden =
        (rules.is_strict && !raw.is_empty()).then(|| exact::forbidden(raw, &rest, exact));
    let position = |it: &Fault| it.place.as_ref().map_or((usize::MAX, 0), Span::position);
    // A wrong guess at the encoding may be the true cause of whatever else is said.
    let fault = match (outcome, forbidden) {
        (Err(fault), Some(forbidden)) => std::cmp::min_by_key(fault, forbidden, position),
        (Err(fault), _) | (_, Some(fault)) => fault,
        (Ok(mut parsed), None) => {
            let advice = decoded.advice().filter(|_| !parsed.warnings.is_empty());
            parsed.warnings.extend(advice.map(|advice| Warning::GuessedEncoding { advice }));
            return Ok(parsed);
        }
    };
    Err(if fault.kind == Binary { fault } else { fault.advising(decoded.advice()) })
}

/// Where to stop, if `text` is binary or past the limits: at a zero, or after its last whole line.
fn limit(text: &str, has_more: bool) -> Option<usize> {
    let last = has_more.then(|| text.rfind(LINE_ENDS).map_or(0, |at| at + 1));
    let ends = LINE_ENDS.map(|end| text.match_indices(end).nth(MAX_LINES).map(|it| it.0));
    text.find('\0').map(|at| at + 1).or(ends.into_iter().chain([last]).flatten().min())
}

/// Goes on with an input that has `begun`, or else finds its start.
fn finish<U: Unit>(begun: Option<Input<U>>, text: &Span, has_more: bool) -> Result<Input<U>> {
    if let Some(before) = text.strip_suffix('\0') {
        return Err(fault!(Binary, "binary").at(&text.part(&text[before.len()..])));
    }
    let found = |part: &str| text.matches(part).next().map(|it| text.part(it));
    let outcome = begun.map_or_else(|| search::input(text), |it| it.finish(text));
    let (fault, megabytes) = (outcome.as_ref().err(), MAX_BYTES >> 20);
    if has_more
        && fault.is_none_or(|it| ran_out(it) || ["empty", "no-grid"].contains(&it.message.id()))
    {
        return Err(fault!(TooLarge, "long-text", megabytes).with("most", MAX_LINES).at(text));
    } else if let Some(place) = fault.and_then(|it| it.place.as_ref())
        && let Some(end) = found(r"\R\N").or(found(r"\N"))
        && end.position().0 == place.position().0
    {
        return Err(fault!(StrayCharacter, "written-line-end").at(&end));
    }
    outcome
}

/// Whether more text could have mended a fault.
pub fn ran_out(fault: &Fault) -> bool {
    matches!(fault.message.id(), "input-ends" | "missing-grids")
}
