//! Signs that `--source` and `--barrier` do not say what was meant.

use std::collections::BTreeSet;

use gridwave::connect::Map;
use gridwave::{BitGrid, Pos};

/// A warning if the map has no source but its points, or no gap. `values` lists some of its values.
pub fn about(map: &Map, values: &str) -> Option<String> {
    let point_cells = map.points().iter().collect::<BTreeSet<_>>().len();
    let doubt = if map.sources().iter().nth(point_cells).is_none() {
        "the map has no source but the points; choose the sources' values with --source"
    } else if has_gap(map) {
        return None;
    } else if map.barriers().is_some() {
        "the map has no gap, only sources and barriers, so nothing grows; choose other values with \
         --source, or make nodata a gap with --barrier none"
    } else {
        "the map has no gap: every cell is a source; choose the sources' values with --source"
    };
    Some(if values.is_empty() {
        doubt.to_owned()
    } else {
        format!("{doubt} (its values include {values})")
    })
}

fn has_gap(map: &Map) -> bool {
    let grids = || [map.sources()].into_iter().chain(map.barriers());
    let (rows, cols) = (map.sources().rows(), map.sources().cols());
    // Nearly every map has a gap on its diagonal, which saves counting it all.
    let mut diagonal = (0..rows.min(cols)).map(|step| Pos::new(step, step));
    diagonal.any(|pos| grids().all(|grid| !grid.get(pos)))
        || grids().map(BitGrid::count).sum::<usize>() < rows * cols
}
