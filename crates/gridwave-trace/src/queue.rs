//! The variables that hold cells: queues, and lists or sets of places.
//!
//! A trace has only what a queue held after each step. What was taken and what was put in follows
//! from the difference, so it does not matter how the program does either.

use std::collections::HashSet;

use crate::grid::Grid;
use crate::layout::{self, Layout};
use crate::table::Table;
use crate::trace::{Kind, Trace, Variable};
use crate::value::Value;

/// What programs call the index of an array's next entry, and that of its first free place.
const HEADS: &str = "head front first start idx index pointer ptr cursor left qh qs qf h f s l";
const TAILS: &str = "tail rear back last end right qt qe qr t e r";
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
    /// `None` unless the variable is a queue, or a changing list of entries with several numbers.
    pub(crate) fn of(trace: &Trace, at: usize, source: &str) -> Option<Self> {
        let variable = &trace.variables[at];
        let [head, tail] = [HEADS, TAILS].map(|names| cursor(trace, variable, names, source));
        let is_entry = |it: &Value| (2..=8).contains(&it.numbers().len()) && it.items().len() <= 5;
        let firsts = || variable.values.iter().filter_map(|it| it.1.items().first());
        let grows = variable
            .values
            .iter()
            .any(|it| it.1.items().len() != variable.values[0].1.items().len());
        let is_fed =
            |head| tail.is_some() || firsts().any(is_entry) && grows_ahead_of(variable, head);
        let has_ends = head.is_some_and(is_fed);
        let is_list_of_entries = grows && firsts().next().is_some() && firsts().all(is_entry);
        if variable.kind != Kind::Queue && !has_ends && !is_list_of_entries {
            return None;
        }

        let [head, tail] = if has_ends { [head, tail] } else { [None; 2] };
        let parts = [Some(variable), head, tail].into_iter().flatten();
        let mut steps = Vec::from_iter(parts.flat_map(|it| &it.values).map(|it| it.0));
        steps.sort_unstable();
        steps.dedup();
        let mut queue = Self { variable: at, entries: Vec::new(), changes: Vec::new() };
        for step in steps {
            let Some(items) = variable.before(step + 1).map(Value::items) else { continue };
            let index = |end: &Variable| {
                end.before(step + 1).and_then(Value::as_number).unwrap_or(0.0) as usize
            };
            let end = tail.map_or(items.len(), index).min(items.len());
            queue.change(step, &items[head.map_or(0, index).min(end)..end]);
        }
        Some(queue)
    }

    /// The whole of a list, whatever it holds.
    pub(crate) fn of_a_list(variable: &Variable, at: usize) -> Self {
        let mut queue = Self { variable: at, entries: Vec::new(), changes: Vec::new() };
        variable.values.iter().for_each(|(step, value)| queue.change(*step, value.items()));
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

/// The counter with one of these `names` that the source uses as an index into `list`.
fn cursor<'a>(
    trace: &'a Trace,
    list: &Variable,
    names: &str,
    source: &str,
) -> Option<&'a Variable> {
    let own = |name: &'a str| name.rsplit('.').next().unwrap_or(name);
    let opening = format!("{}[", list.name.rsplit('.').next()?);
    let is_in_word = |it: char| it.is_alphanumeric() || it == '_';
    let uses = source.match_indices(&opening).filter(|it| !source[..it.0].ends_with(is_in_word));
    let indexes = uses.filter_map(|(at, _)| source[at + opening.len()..].split_once(']'));
    let indexes = Vec::from_iter(indexes.map(|it| own_name(it.0)));
    trace.variables.iter().find(|it| {
        let name = own(&it.name);
        let is_in_scope =
            it.function.is_empty() || list.function.is_empty() || it.function == list.function;
        is_in_scope
            && indexes.contains(&name)
            && names.split(' ').any(|it| it == name)
            && creeps(it)
    })
}

/// Whether a counter rises mostly by 1, as an end of a queue does and any other index does not.
fn creeps(counter: &Variable) -> bool {
    let rises = Vec::from_iter(moves(counter).map(|it| it.1).filter(|&by| by > 0.0));
    4 * rises.iter().filter(|&&by| by == 1.0).count() >= 3 * rises.len()
}

/// Whether a list gets entries that `head` then goes on to. A mere loop over a list finds it whole.
fn grows_ahead_of(list: &Variable, head: &Variable) -> bool {
    let growths = list.values.windows(2).filter(|it| it[1].1.items().len() > it[0].1.items().len());
    growths
        .map(|it| it[1].0)
        .filter(|&step| head.before(step).is_some())
        .any(|step| moves(head).find(|it| it.0 > step).is_some_and(|(_, by)| by > 0.0))
}

/// Each step that changes a counter, and by how much.
fn moves(counter: &Variable) -> impl Iterator<Item = (usize, f64)> {
    let pairs = counter.values.windows(2);
    pairs.filter_map(|it| Some((it[1].0, it[1].1.as_number()? - it[0].1.as_number()?)))
}

/// `head` of `this.head++`.
fn own_name(index: &str) -> &str {
    index.trim_matches(['+', ' ']).rsplit('.').next().unwrap_or_default()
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
