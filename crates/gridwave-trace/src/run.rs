//! A trace, with its tables and queues laid on the grid.

use std::collections::{BTreeSet, HashMap};

use crate::ends::Ends;
use crate::grid::Grid;
use crate::layout::Layout;
use crate::queue::{self, Queue};
use crate::table::{self, Table};
use crate::trace::{Kind, Trace};

/// The most rounds that a loop's turns may stand for.
const MOST_TURNS: usize = 400;

#[derive(Debug)]
pub struct Run {
    pub trace: Trace,
    pub grid: Grid,
    pub tables: Vec<Table>,
    pub queues: Vec<Queue>,
    /// The step at which each round of a search begins: where a queue gives its first entry that is
    /// a step further from the sources. With no queue, those at which the main loop turns.
    pub rounds: Vec<usize>,
}

/// All the `traces` are of the program with this `source`, and each helps to read the others.
pub fn interpret(traces: Vec<(Trace, Grid)>, source: &str) -> Vec<Run> {
    let bare = |(trace, grid)| Run {
        trace,
        grid,
        tables: Vec::new(),
        queues: Vec::new(),
        rounds: Vec::new(),
    };
    let mut runs = Vec::from_iter(traces.into_iter().map(bare));
    // For each variable: the runs that have it, and where.
    let mut variables: Vec<Vec<(usize, usize)>> = Vec::new();
    let mut known = HashMap::new();
    for (run, Run { trace, .. }) in runs.iter().enumerate() {
        for (at, variable) in trace.variables.iter().enumerate() {
            let index = *known.entry(variable.key()).or_insert(variables.len());
            variables.resize(variables.len().max(index + 1), Vec::new());
            variables[index].push((run, at));
        }
    }
    let mut lists = Vec::from_iter(variables.into_iter().map(|places| {
        let each =
            places.iter().map(|&(run, at)| (&runs[run].trace, &runs[run].trace.variables[at]));
        let each = Vec::from_iter(each);
        let is_plain = each.iter().all(|it| it.1.kind == Kind::Other);
        let ends = is_plain.then(|| Ends::of(&each, source)).flatten();
        let is_queue = each.iter().any(|it| Queue::is_one(it.1));
        (places, is_queue, ends)
    }));
    lists.retain(|(places, is_queue, ends)| {
        ends.is_some() || !add_tables(&mut runs, places, *is_queue) && *is_queue
    });
    lists.iter().for_each(|(places, _, ends)| add_queues(&mut runs, places, ends.as_ref()));
    runs.iter_mut().for_each(|run| run.rounds = rounds(run));
    runs
}

/// Says whether the variable is a table.
fn add_tables(runs: &mut [Run], places: &[(usize, usize)], may_be_queue: bool) -> bool {
    let each = places.iter().map(|&(run, at)| (&runs[run].trace.variables[at], &runs[run].grid));
    let Some(layout) = table::layout_of(&Vec::from_iter(each)) else { return false };
    // A list of entries also fills up from its start.
    if layout == Layout::Flat && may_be_queue {
        return false;
    }
    for &(run, at) in places {
        let Run { trace, grid, tables, .. } = &mut runs[run];
        tables.push(Table::of(at, &trace.variables[at], layout, grid));
    }
    true
}

fn add_queues(runs: &mut [Run], places: &[(usize, usize)], ends: Option<&Ends>) {
    let queues =
        Vec::from_iter(places.iter().map(|&(run, at)| Queue::of(&runs[run].trace, at, ends)));
    let each = places.iter().zip(&queues);
    let each = each.map(|(&(run, _), queue)| (queue, &runs[run].tables[..], &runs[run].grid));
    let layout = queue::layout_of(&Vec::from_iter(each));
    for (&(run, _), mut queue) in places.iter().zip(queues) {
        let Run { grid, queues, .. } = &mut runs[run];
        layout.inspect(|&layout| queue.place(layout, grid));
        queues.push(queue);
    }
}

impl Run {
    /// For each queue and each of its entries: 0 for a source, and else one more than the entry
    /// that was in hand when it was put in.
    pub fn generations(&self) -> Vec<Vec<usize>> {
        let mut generations =
            Vec::from_iter(self.queues.iter().map(|it| vec![0; it.entries.len()]));
        let each = self.queues.iter().enumerate();
        let mut changes =
            Vec::from_iter(each.flat_map(|(at, it)| it.changes.iter().map(move |it| (at, it))));
        changes.sort_by_key(|it| it.1.step);
        let mut next = 0;
        for (at, change) in changes {
            change.taken.last().inspect(|&&entry| next = generations[at][entry] + 1);
            change.added.iter().for_each(|&entry| generations[at][entry] = next);
        }
        generations
    }
}

fn rounds(run: &Run) -> Vec<usize> {
    let mut rounds = BTreeSet::new();
    for (queue, generations) in run.queues.iter().zip(run.generations()) {
        let mut last = None;
        for change in &queue.changes {
            let Some(&entry) = change.taken.first() else { continue };
            if last.replace(generations[entry]) != Some(generations[entry]) {
                rounds.insert(change.step);
            }
        }
    }
    if !rounds.is_empty() {
        return rounds.into_iter().collect();
    }
    let mut turns: HashMap<u32, Vec<usize>> = HashMap::new();
    for (at, step) in run.trace.steps.iter().enumerate() {
        step.turn.inspect(|&line| turns.entry(line).or_default().push(at));
    }
    let loops = turns.into_values().filter(|it| it.len() <= MOST_TURNS);
    loops.max_by_key(|it| (it[it.len() - 1] - it[0], it[0])).unwrap_or_default()
}
