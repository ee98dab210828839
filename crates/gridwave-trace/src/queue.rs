//! The variables that hold cells: queues, and lists or sets of places.
//!
//! A trace has only what a queue held after each step. What was taken and what was put in follows
//! from the difference, so it does not matter how the program does either.

use std::collections::HashSet;

use crate::ends::Ends;
use crate::grid::Grid;
use crate::layout::{self, Layout};
use crate::table::Table;
use crate::trace::{Kind, Trace, Variable};
use crate::value::Value;

/// An entry's cell is looked for among its first so many numbers, in so many entries of a run.
const NUMBERS: usize = 4;
const SAMPLE: usize = 60;
/// A cell is marked within so many steps of being queued.
const NEAR: usize = 4;

#[derive(Debug)]
pub struct Queue {
    /// Its index among the trace's variables.
    pub variable: usize,
    /// Every entry that it ever held, in the order of their coming.
    pub entries: Vec<Entry>,
    pub changes: Vec<QueueChange>,
}

#[derive(Debug)]
pub struct Entry {
    pub value: Value,
    /// The step that put it in.
    pub step: usize,
    pub cell: Option<usize>,
}

/// All are indexes into the queue's entries.
#[derive(Debug)]
pub struct QueueChange {
    pub step: usize,
    pub taken: Vec<usize>,
    pub added: Vec<usize>,
    /// After the step, in order.
    pub waiting: Vec<usize>,
}

impl Queue {
    /// Whether the variable is a queue, or a changing list of entries with several numbers.
    pub(crate) fn is_one(variable: &Variable) -> bool {
        let length = |at: usize| variable.values[at].1.items().len();
        let grows = (1..variable.values.len()).any(|at| length(at) != length(0));
        let mut firsts = variable.values.iter().filter_map(|it| it.1.items().first());
        variable.kind == Kind::Queue || grows && firsts.all(is_entry)
    }

    /// What lies between its `ends`, or else the whole of a list.
    pub(crate) fn of(trace: &Trace, at: usize, ends: Option<&Ends>) -> Self {
        let variable = &trace.variables[at];
        let [head, tail] = ends.map_or([None; 2], |it| it.within(trace));
        let offset = ends.map_or(0.0, |it| it.offset);
        let parts = [Some(variable), head, tail].into_iter().flatten();
        let mut steps = Vec::from_iter(parts.flat_map(|it| &it.values).map(|it| it.0));
        steps.sort_unstable();
        steps.dedup();
        let mut queue = Self { variable: at, entries: Vec::new(), changes: Vec::new() };
        for step in steps {
            let Some(items) = variable.before(step + 1).map(Value::items) else { continue };
            let index = |end: &Variable| {
                end.before(step + 1)
                    .and_then(Value::as_number)
                    .map_or(0, |it| (it + offset) as usize)
            };
            let is_whole = ends.is_none_or(|it| it.tail.is_none());
            let end = if is_whole { items.len() } else { tail.map_or(0, index).min(items.len()) };
            queue.change(step, &items[head.map_or(0, index).min(end)..end]);
        }
        queue
    }

    fn change(&mut self, step: usize, now: &[Value]) {
        let old = self.changes.last().map_or(&[][..], |it| &it.waiting);
        let is_same = |&entry: &usize, value: &Value| self.entries[entry].value == *value;
        // Of equal entries, a queue loses the oldest and keeps the rest in order.
        let stay = |from: &usize| {
            old.len() - from <= now.len()
                && old[*from..].iter().zip(now).all(|it| is_same(it.0, it.1))
        };
        let first = (0..old.len().min(2)).find(stay).unwrap_or(0);
        let mut taken = old[first..].to_vec();
        let kept = now
            .iter()
            .map(|value| taken.iter().position(|it| is_same(it, value)).map(|at| taken.remove(at)));
        let kept = Vec::from_iter(kept);
        taken.splice(..0, old[..first].iter().copied());

        let mut change = QueueChange { step, taken, added: Vec::new(), waiting: Vec::new() };
        for (entry, value) in kept.into_iter().zip(now) {
            change.waiting.push(entry.unwrap_or_else(|| {
                change.added.push(self.entries.len());
                self.entries.push(Entry { value: value.clone(), step, cell: None });
                self.entries.len() - 1
            }));
        }
        if self.changes.is_empty() || !change.taken.is_empty() || !change.added.is_empty() {
            self.changes.push(change);
        }
    }

    /// How many entries wait when `step` begins.
    pub fn length_before(&self, step: usize) -> usize {
        let count = self.changes.partition_point(|it| it.step < step);
        self.changes[..count].last().map_or(0, |it| it.waiting.len())
    }

    pub(crate) fn place(&mut self, layout: Layout, grid: &Grid) {
        self.entries.iter_mut().for_each(|it| it.cell = layout.cell(&indexes(&it.value), grid));
    }
}

fn is_entry(value: &Value) -> bool {
    (2..=8).contains(&value.numbers().len()) && value.items().len() <= 5
}

fn indexes(entry: &Value) -> Vec<usize> {
    let index = |it: f64| if it >= 0.0 { it as usize } else { usize::MAX };
    entry.numbers().into_iter().take(NUMBERS).map(index).collect()
}

/// Which of an entry's numbers are its cell: those that lie on the grid, off its walls, and where a
/// table was written at about the same time. `runs` has one queue in each of a program's runs.
pub fn layout_of(runs: &[(&Queue, &[Table], &Grid)]) -> Option<Layout> {
    let mut sample = Vec::new();
    for &(queue, tables, grid) in runs {
        for entry in queue.entries.iter().filter(|it| it.value != Value::Null).take(SAMPLE) {
            let changes = tables.iter().flat_map(|it| &it.changes);
            let near =
                changes.filter(|it| it.step.abs_diff(entry.step) <= NEAR && it.writes.len() == 1);
            let written: HashSet<_> = near.map(|it| it.writes[0].0 % grid.cells()).collect();
            sample.push((indexes(&entry.value), written, grid));
        }
    }
    let count = sample.iter().map(|it| it.0.len()).min()?;
    let has_layers = runs.iter().any(|it| it.2.layers > 1);
    let layouts =
        Layout::all(count, has_layers).into_iter().chain((count <= 2).then_some(Layout::Flat));
    layout::best(layouts.collect(), |layout| {
        let (mut score, mut marked) = (0, 0);
        for (numbers, written, grid) in &sample {
            let cell = layout.cell(numbers, grid);
            score += cell.map_or(-8, |it| 1 + i64::from(grid.walls.get(it) != Some(&true)));
            marked += i64::from(cell.is_some_and(|it| written.contains(&it)));
        }
        // A lone number is as likely a row, with its column in another queue.
        let is_unproved = layout == Layout::Flat && 2 * marked < sample.len() as i64;
        if is_unproved { 0 } else { score + 2 * marked }
    })
}
