//! One card for each table and each queue, however many names the program has for it.
//!
//! A trace has values and no addresses. A parameter is taken for an outer variable if the two are
//! equal as the call begins. While the call lasts, only the parameter's changes are told, so it
//! *stands in* on the outer variable's card.

use gridwave_trace::{Run, Variable};
use serde::Serialize;

use super::calls::Call;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Card {
    /// An index among the trace's variables.
    pub variable: usize,
    /// From which step, until which, and which variable. An inner call comes after its caller.
    pub stand_ins: Vec<[usize; 3]>,
}

impl Card {
    /// The variable that has its content after `step`.
    pub fn holder(&self, step: usize) -> usize {
        let stand_in = self.stand_ins.iter().rfind(|it| (it[0]..it[1]).contains(&step));
        stand_in.map_or(self.variable, |it| it[2])
    }
}

/// The tables' and then the queues'.
pub fn cards(run: &Run, calls: &[Call<'_>]) -> Vec<Card> {
    let tables = Vec::from_iter(run.tables.iter().map(|it| it.variable));
    let queues = Vec::from_iter(run.queues.iter().map(|it| it.variable));
    [tables, queues].iter().flat_map(|it| cards_of(it, run, calls)).collect()
}

fn cards_of(indexes: &[usize], run: &Run, calls: &[Call<'_>]) -> Vec<Card> {
    let variables = &run.trace.variables;
    let mut cards = Vec::<Card>::new();
    for &variable in indexes {
        let own = &variables[variable];
        if cards.iter().any(|it| is_second_name(own, &variables[it.variable])) {
            continue;
        }
        let mut needs_card = !is_parameter(own, calls);
        let passed = calls.iter().filter(|it| it.function == own.function);
        for call in passed.take(if needs_card { 0 } else { usize::MAX }) {
            let fits = cards.iter_mut().filter_map(|card| {
                let outer = &variables[card.holder(call.start)];
                Some((fit(own, outer, call, calls)?, card))
            });
            let Some((_, card)) = fits.rev().max_by_key(|it| it.0) else {
                needs_card = true;
                continue;
            };
            // The caller's own variable is told again with the call's last step, or with the next.
            let is_back =
                |step| own.before(call.end) == variables[card.holder(step)].before(step + 1);
            let end = call.end - usize::from(is_back(call.end - 1));
            card.stand_ins.push([call.start, end, variable]);
        }
        cards.extend(needs_card.then(|| Card { variable, stand_ins: Vec::new() }));
    }
    cards.iter_mut().for_each(|it| it.stand_ins.sort_unstable());
    cards
}

/// Whether it had a value before the first line of its function.
pub fn is_parameter(variable: &Variable, calls: &[Call<'_>]) -> bool {
    let call = calls.iter().find(|it| it.function == variable.function);
    call.is_some_and(|it| it.start > 0 && variable.before(it.start).is_some())
}

/// Whether `later` changes, and always just as `earlier` does.
fn is_second_name(later: &Variable, earlier: &Variable) -> bool {
    let [(born, first), changes @ ..] = &later.values[..] else { return false };
    let since = earlier.values.partition_point(|it| it.0 <= *born);
    !changes.is_empty()
        && earlier.before(born + 1) == Some(first)
        && earlier.values[since..] == *changes
}

/// How surely `outer` was passed as `parameter`, if it can have been. Two fresh tables are equal,
/// so it counts what they hold afterwards, and then their names.
fn fit(
    parameter: &Variable,
    outer: &Variable,
    call: &Call<'_>,
    calls: &[Call<'_>],
) -> Option<[bool; 2]> {
    let is_equal = |own, other| parameter.before(own) == outer.before(other);
    let is_caller = |it: &Call<'_>| it.function == outer.function && it.covers(call.start);
    let is_outer = match outer.function.is_empty() {
        // A global is told all along, so a copy of it shows.
        true => is_equal(call.end - 1, call.end - 1),
        false => outer.function != parameter.function && calls.iter().any(is_caller),
    };
    (is_outer && is_equal(call.start, call.start))
        .then(|| [is_equal(call.end, call.end + 1), parameter.name == outer.name])
}
