//! A trace, with its tables and queues laid on the grid.

use std::collections::{BTreeSet, HashMap};

use crate::grid::Grid;
use crate::layout::Layout;
use crate::queue::{self, Queue};
use crate::table::{self, Table};
use crate::trace::Trace;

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
    variables.retain(|places| !add_tables(&mut runs, places, source));
    variables.iter().for_each(|places| add_queues(&mut runs, places, source));
    runs.iter_mut().for_each(|run| run.rounds = rounds(run));
    runs
}

/// Says whether the variable is a table.
fn add_tables(runs: &mut [Run], places: &[(usize, usize)], source: &str) -> bool {
    let each = places.iter().map(|&(run, at)| (&runs[run].trace.variables[at], &runs[run].grid));
    let Some(layout) = table::layout_of(&Vec::from_iter(each)) else { return false };
    // A static array with a head and a tail also fills up from its start.
    let is_queue = |&(run, at): &(usize, usize)| Queue::of(&runs[run].trace, at, source).is_some();
    if layout == Layout::Flat && places.iter().any(is_queue) {
        return false;
    }
    for &(run, at) in places {
        let Run { trace, grid, tables, .. } = &mut runs[run];
        tables.push(Table::of(at, &trace.variables[at], layout, grid));
    }
    true
}

fn add_queues(runs: &mut [Run], places: &[(usize, usize)], source: &str) {
    let mut queues =
        Vec::from_iter(places.iter().map(|&(run, at)| Queue::of(&runs[run].trace, at, source)));
    if queues.iter().all(Option::is_none) {
        return;
    }
    let each = places.iter().zip(&queues).filter_map(|(&(run, _), queue)| {
        Some((queue.as_ref()?, &runs[run].tables[..], &runs[run].grid))
    });
    let layout = queue::layout_of(&Vec::from_iter(each));
    for (&(run, at), queue) in places.iter().zip(queues.drain(..)) {
        let Run { trace, grid, queues, .. } = &mut runs[run];
        // In this run it may only have stayed as it was.
        let mut queue = queue.unwrap_or_else(|| Queue::of_a_list(&trace.variables[at], at));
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
