//! The variables that are shaped like the grid.
//!
//! A table may be padded, transposed, flat, in layers, or a static array far larger than the input.
//! One run on a tiny square can't tell which, so each layout is scored on all of a program's runs:
//! by whether the grid fits the table, and whether the cells that the program wrote lie on the grid.

use std::collections::BTreeSet;

use crate::grid::Grid;
use crate::layout::{self, Layout};
use crate::trace::{Kind, Variable};
use crate::value::Value;

/// The most values that a cell has, as with and without a broken wall.
const MOST_PLANES: usize = 4;
/// A flat list is cut to this, or to more.
const CUT: usize = 200;

#[derive(Debug)]
pub struct Table {
    /// Its index among the trace's variables.
    pub variable: usize,
    /// How many values each cell has. They are numbered plane after plane.
    pub planes: usize,
    /// For each place, the indexes by which the program reaches it.
    pub paths: Vec<Vec<usize>>,
    pub changes: Vec<TableChange>,
}

#[derive(Debug)]
pub struct TableChange {
    pub step: usize,
    /// Each place's number, its value before and its value after. `Null` is for none.
    pub writes: Vec<(usize, Value, Value)>,
}

/// What one run shows of a variable's shape.
struct Shape<'a> {
    grid: &'a Grid,
    lengths: Vec<usize>,
    written: BTreeSet<Vec<usize>>,
}

/// `runs` has one variable in each of a program's runs.
pub fn layout_of(runs: &[(&Variable, &Grid)]) -> Option<Layout> {
    if runs.iter().any(|it| it.0.kind != Kind::Other) {
        return None;
    }
    let mut shapes = Vec::from_iter(runs.iter().map(|&(variable, grid)| Shape::of(variable, grid)));
    shapes.retain(|it| !it.lengths.is_empty());
    if shapes.iter().any(|it| it.grid.is_single()) {
        shapes.retain(|it| it.grid.is_single());
    }
    let depth = shapes.iter().map(|it| it.lengths.len()).max()?;
    let has_layers = depth > 2 && shapes.iter().any(|it| it.grid.layers > 1);
    let layouts = if depth == 1 { vec![Layout::Flat] } else { Layout::all(depth, has_layers) };
    layout::best(layouts, |layout| {
        let scores = Vec::from_iter(shapes.iter().filter_map(|it| it.score(layout)));
        // A run that crashed may have left it unfinished.
        if scores.len() * 10 >= shapes.len() * 9 { scores.iter().sum() } else { 0 }
    })
}

impl<'a> Shape<'a> {
    fn of(variable: &Variable, grid: &'a Grid) -> Self {
        let mut shape = Self { grid, lengths: lengths(variable), written: BTreeSet::new() };
        for pair in variable.values.windows(2) {
            differences(&pair[0].1, &pair[1].1, &mut Vec::new(), &mut shape.written);
        }
        shape.written.retain(|it| it.len() == shape.lengths.len());
        shape
    }

    /// `None` if the grid does not fit.
    fn score(&self, layout: Layout) -> Option<i64> {
        let Grid { layers, rows, cols, .. } = *self.grid;
        let inside = self.written.iter().filter(|it| layout.cell(it, self.grid).is_some()).count();
        let outside = self.written.len() - inside;
        let Layout::Coordinates { layer, row, col, offset } = layout else {
            // Any long list would have room, so it must be of just the grid's size, or be used so.
            let is_used_so =
                self.lengths[0] >= CUT && outside == 0 && inside * 2 > self.grid.cells();
            return (self.lengths[0] == self.grid.cells() || is_used_so).then_some(1);
        };
        let mut exact = 0;
        for (axis, size) in
            [(row, rows), (col, cols)].into_iter().chain(layer.map(|it| (it, layers)))
        {
            let spare = self.lengths.get(axis)?.checked_sub(size + offset)?;
            exact += i64::from(spare == 0 || spare == offset);
        }
        // What fills a static array's every cell says nothing against any layout.
        Some(1 + 2 * exact + inside as i64 - (outside as i64).min(inside as i64))
    }
}

/// The longest that it ever is, at each depth to the third.
fn lengths(variable: &Variable) -> Vec<usize> {
    fn grow(value: &Value, depth: usize, lengths: &mut Vec<usize>) {
        let length = match value {
            Value::List(items) => items.len(),
            Value::Text(text) if depth == 1 && text.len() > 1 => text.chars().count(),
            _ => return,
        };
        lengths.resize(lengths.len().max(depth + 1), 0);
        lengths[depth] = lengths[depth].max(length);
        value.items().iter().filter(|_| depth < 2).for_each(|it| grow(it, depth + 1, lengths));
    }
    let mut lengths = Vec::new();
    variable.values.iter().for_each(|it| grow(&it.1, 0, &mut lengths));
    // Rows of one letter look like letters.
    let has_letters = |it: &(usize, Value)| matches!(it.1.items().first(), Some(Value::Text(_)));
    if lengths.len() == 1 && variable.values.iter().any(has_letters) {
        lengths.push(1);
    }
    lengths
}

/// Adds the indexes of each item that `new` has, and that differs from `old`'s.
fn differences(old: &Value, new: &Value, path: &mut Vec<usize>, found: &mut BTreeSet<Vec<usize>>) {
    match new {
        _ if old == new => {}
        Value::List(items) if path.len() < 3 => {
            for (at, item) in items.iter().enumerate() {
                path.push(at);
                differences(old.items().get(at).unwrap_or(&Value::Null), item, path, found);
                path.pop();
            }
        }
        Value::Text(text) if path.len() == 1 => {
            let changed = (0..text.chars().count()).filter(|&at| old.at(&[at]) != new.at(&[at]));
            found.extend(changed.map(|at| vec![path[0], at]));
        }
        _ => drop(found.insert(path.clone())),
    }
}

impl Table {
    pub(crate) fn of(at: usize, variable: &Variable, layout: Layout, grid: &Grid) -> Self {
        let lengths = lengths(variable);
        let (paths, planes) = match layout {
            Layout::Flat => (Vec::from_iter((0..grid.cells()).map(|cell| vec![cell])), 1),
            Layout::Coordinates { layer, row, col, offset } => {
                let depth =
                    lengths.len().max(row + 1).max(col + 1).max(layer.map_or(0, |it| it + 1));
                let spare =
                    (0..depth).find(|&it| ![Some(row), Some(col), layer].contains(&Some(it)));
                let planes =
                    spare.and_then(|it| lengths.get(it)).map_or(1, |&it| it.clamp(1, MOST_PLANES));
                let path = |number: usize| {
                    let mut path = vec![number / grid.cells(); depth];
                    let axes = [layer, Some(row), Some(col)]
                        .into_iter()
                        .zip(grid.place(number % grid.cells()));
                    axes.for_each(|(axis, index)| {
                        axis.into_iter().for_each(|it| path[it] = index + offset)
                    });
                    path
                };
                (Vec::from_iter((0..planes * grid.cells()).map(path)), planes)
            }
        };
        let (mut now, mut changes) = (vec![Value::Null; paths.len()], Vec::new());
        for (step, value) in &variable.values {
            let mut writes = Vec::new();
            for (number, path) in paths.iter().enumerate() {
                let new = value.at(path).unwrap_or_default();
                if new != now[number] {
                    writes.push((number, std::mem::replace(&mut now[number], new.clone()), new));
                }
            }
            changes.extend((!writes.is_empty()).then_some(TableChange { step: *step, writes }));
        }
        Self { variable: at, planes, paths, changes }
    }
}
