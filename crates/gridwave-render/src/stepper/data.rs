//! A run as the scripts read it: `Run` in `types.d.ts`.

use std::collections::BTreeMap;

use gridwave_base::text::printable;
use gridwave_trace::{Queue, Run, Step, Table, Value};
use serde_json::{Value as Json, json};

use super::calls::calls;
use super::cards::{cards, is_parameter};
use super::recording::{Recording, bare, entry, quoted};
use crate::prose::cut;

/// The most characters of one step's output.
const PRINTED_LENGTH: usize = 2000;

pub fn describe(recording: &Recording<'_>) -> Json {
    let run @ Run { trace, grid, .. } = recording.run;
    let calls = calls(trace);
    let variables = trace.variables.iter().enumerate().map(|(at, variable)| {
        let mut described = json!({
            "name": printable(&variable.name),
            "function": variable.function,
            "isParameter": is_parameter(variable, &calls),
        });
        if let Some(table) = run.tables.iter().find(|it| it.variable == at) {
            described["places"] = places(table, grid.cells());
            described["paths"] = json!(table.paths);
        } else if let Some(queue) = run.queues.iter().find(|it| it.variable == at) {
            described["queue"] = entries(queue, trace.steps.len());
        } else {
            let values = variable.values.iter().map(|(step, value)| (step, quoted(value)));
            described["values"] = json!(Vec::from_iter(values));
        }
        described
    });
    json!({
        "size": [grid.layers, grid.rows, grid.cols],
        "walls": grid.walls,
        "tokens": recording.tokens,
        "plain": recording.plain,
        "steps": Vec::from_iter(trace.steps.iter().map(step)),
        "variables": Vec::from_iter(variables),
        "cards": cards(run, &calls),
        "calls": calls,
        "beginsWithValues": trace.begins_with_values,
        "rounds": run.rounds,
        "facts": recording.facts,
        "opening": recording.opening(),
        "ending": recording.ending(),
    })
}

fn step(step: &Step) -> Json {
    let tests = step.tests.iter().map(|it| {
        json!([
            printable(&it.text),
            it.outcome,
            it.sides.as_ref().map(|it| it.each_ref().map(quoted))
        ])
    });
    let printed = cut(&step.printed.replace('\r', ""), PRINTED_LENGTH);
    let printed = Vec::from_iter(printed.split('\n').map(printable)).join("\n");
    json!([step.line, Vec::from_iter(tests), printed, step.skipped])
}

/// Each place's values, with their steps.
fn places(table: &Table, cells: usize) -> Json {
    let mut places = vec![Vec::new(); table.planes * cells];
    for change in &table.changes {
        change.writes.iter().for_each(|it| places[it.0].push((change.step, bare(&it.2))));
    }
    json!(places)
}

/// An entry that is never taken leaves at `end`.
fn entries(queue: &Queue, end: usize) -> Json {
    let taken = queue.changes.iter().flat_map(|it| it.taken.iter().map(|&at| (at, it.step)));
    let taken = BTreeMap::from_iter(taken);
    let entries = queue.entries.iter().enumerate().map(|(at, it)| {
        (entry(&it.value), it.cell, it.step, taken.get(&at).copied().unwrap_or(end))
    });
    let fields = match queue.entries.first().map(|it| &it.value) {
        Some(Value::Object(fields)) => Vec::from_iter(fields.iter().map(|it| printable(&it.0))),
        _ => Vec::new(),
    };
    let born = queue.changes.first().map_or(end, |it| it.step);
    json!({ "entries": Vec::from_iter(entries), "fields": fields, "born": born })
}
