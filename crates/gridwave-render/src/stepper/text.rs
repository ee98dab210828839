//! A run in brief, for a terminal: what each round has changed.

use gridwave_base::text::printable;
use gridwave_trace::{Grid, Queue, Run, Table, Value};
use unicode_width::UnicodeWidthStr;

use super::calls::calls;
use super::cards::{Card, cards};
use super::recording::{Recording, bare, entry, quoted};
use super::words::WORDS;
use crate::message;
use crate::prose::{cut, flow};

/// So many of the first rounds are shown, and the last.
const FIRST_ROUNDS: usize = 8;
const MOST_ENTRIES: usize = 12;
const MOST_COUNTERS: usize = 12;
const WIDTH: usize = 90;
const CELL_WIDTH: usize = 11;

pub fn by_rounds(recording: &Recording<'_>) -> String {
    let run = recording.run;
    let (cards, count) = (cards(run, &calls(&run.trace)), run.rounds.len());
    let bounds = [&[0], &run.rounds[..], &[run.trace.steps.len()]].concat();
    let mut lines = vec![WORDS.say("rounds-legend"), String::new()];
    for (round, [start, end]) in bounds.array_windows().copied().enumerate() {
        if round == FIRST_ROUNDS + 1 && round < count {
            let left_out = message!(WORDS, "rounds-left-out", count = count - round);
            lines.extend([left_out.into(), String::new()]);
        }
        if start == end || (round > FIRST_ROUNDS && round < count) {
            continue;
        }
        let id = match round {
            0 if count == 0 => "whole-run",
            0 => "before-rounds",
            _ => "after-round",
        };
        lines.push(message!(WORDS, id, round = round, first = start + 1, last = end).into());
        lines.extend(changes(run, &cards, start, end).iter().map(|it| format!("  {it}")));
        lines.push(String::new());
    }
    lines.extend([recording.ending()].into_iter().chain(recording.gaps()));
    Vec::from_iter(lines.iter().map(|it| it.trim_end())).join("\n")
}

/// The tables and counters that the steps from `start` to `end` changed, and every queue.
fn changes(run: &Run, cards: &[Card], start: usize, end: usize) -> Vec<String> {
    let (mut blocks, mut queues) = (Vec::new(), Vec::new());
    let table = |at: usize| run.tables.iter().find(|it| it.variable == at);
    let queue = |at: usize| run.queues.iter().find(|it| it.variable == at);
    for card in cards {
        let name = printable(&run.trace.variables[card.variable].name);
        let [old, new] = [start, end].map(|step| card.holder(step.saturating_sub(1)));
        if let Some((old, new)) = table(old).zip(table(new)) {
            let [old, new] = [(old, start), (new, end)].map(|it| content(it.0, &run.grid, it.1));
            blocks.extend(planes(&name, &run.grid, &old, &new));
        }
        queues.extend(queue(new).and_then(|it| waiting(it, end)).map(|it| format!("{name}: {it}")));
    }
    let mut lines = side_by_side(blocks);
    lines.extend(
        (lines.is_empty() && !run.tables.is_empty()).then(|| WORDS.say("no-table-changed")),
    );
    lines.extend(queues);

    let variables = run.trace.variables.iter().enumerate();
    let counters = variables.filter(|it| table(it.0).is_none() && queue(it.0).is_none());
    let counters = counters.filter_map(|(_, it)| {
        let value = it.before(end).filter(|&new| it.before(start) != Some(new))?;
        Some(format!("{} = {}", printable(&it.name), cut(&quoted(value), WIDTH / 3)))
    });
    lines.extend(flow(counters.take(MOST_COUNTERS), "   ", |it| it.width() <= WIDTH));
    let printed = String::from_iter(run.trace.steps[start..end].iter().map(|it| &*it.printed));
    let printed = cut(&Vec::from_iter(printed.lines().map(printable)).join("/"), WIDTH);
    lines.extend((!printed.is_empty()).then(|| format!("{}: {printed}", WORDS.say("printed"))));
    lines
}

/// What it holds when `step` begins.
fn content<'a>(table: &'a Table, grid: &Grid, step: usize) -> Vec<&'a Value> {
    let mut values = vec![&Value::Null; table.planes * grid.cells()];
    let writes = table.changes.iter().take_while(|it| it.step < step).flat_map(|it| &it.writes);
    writes.for_each(|it| values[it.0] = &it.2);
    values
}

/// Each plane and layer that has changed, as lines under its name.
fn planes(name: &str, grid: &Grid, old: &[&Value], new: &[&Value]) -> Vec<Vec<String>> {
    let area = grid.rows * grid.cols;
    let mut blocks = Vec::new();
    for (at, (old, new)) in old.chunks(area).zip(new.chunks(area)).enumerate() {
        let texts = Vec::from_iter(new.iter().map(|it| cut(&bare(it), CELL_WIDTH)));
        let width = texts.iter().map(|it| it.width()).max().unwrap_or(0);
        let cells =
            Vec::from_iter(texts.iter().zip(old.iter().zip(new)).map(|(text, (old, new))| {
                format!(
                    "{text:>width$}{}",
                    if old != new && **old != Value::Null { '<' } else { ' ' }
                )
            }));
        let mut title = name.to_owned();
        if at >= grid.layers {
            title += &format!(" [{}]", at / grid.layers);
        }
        if grid.layers > 1 {
            title += &format!(", {}", message!(WORDS, "layer", layer = at % grid.layers));
        }
        let rows = cells.chunks(grid.cols).map(|row| row.join(" "));
        blocks.extend((old != new).then(|| [title].into_iter().chain(rows).collect()));
    }
    blocks
}

/// All the `blocks` have as many lines.
fn side_by_side(blocks: Vec<Vec<String>>) -> Vec<String> {
    let (mut lines, mut used) = (Vec::<String>::new(), usize::MAX / 2);
    for block in blocks {
        let width = block.iter().map(|it| it.width()).max().unwrap_or(0) + 4;
        if used + width > WIDTH {
            lines.resize(lines.len() + block.len(), String::new());
            used = 0;
        }
        for (line, part) in lines.iter_mut().rev().zip(block.iter().rev()) {
            *line += &format!("{}{part}", " ".repeat(used - line.width()));
        }
        used += width;
    }
    lines
}

/// Its entries when `step` begins, if it has been made by then.
fn waiting(queue: &Queue, step: usize) -> Option<String> {
    let waiting = &queue.changes.iter().rfind(|it| it.step < step)?.waiting;
    let first = waiting.iter().take(MOST_ENTRIES).map(|&at| entry(&queue.entries[at].value));
    let first = Vec::from_iter(first).join(" ");
    Some(match waiting.len() {
        0 => WORDS.say("queue-empty"),
        1..=MOST_ENTRIES => first,
        count => format!("{first} ... ({})", message!(WORDS, "queue-length", count = count)),
    })
}
