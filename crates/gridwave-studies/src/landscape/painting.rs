//! From the reserves' shapes to their cells.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use gridwave::Pos;
use gridwave_base::memory;
use gridwave_maps::{Error, Shape, Warning};

use super::burnt;
use super::fields::Reserve;
use super::mentions::{listed, note, refuse_any};
use super::roster::Roster;
use super::setting::Setting;

/// The larger reserves are painted first, so that the smaller keep the cells that they share.
pub fn paint(
    reserves: &[Reserve],
    setting: &Setting,
    is_open: &dyn Fn(Pos) -> bool,
    warnings: &mut Vec<Warning>,
) -> Result<(Vec<u32>, Roster), Error> {
    let size @ [rows, cols] = setting.extent();
    let roster = Roster(reserves.iter().map(|it| (it.id.clone(), it.name.clone())).collect());
    let mut spans =
        Vec::from_iter((1..).zip(reserves).map(|(number, it)| (number, spans(it, size, is_open))));
    let corners = [Pos::new(0, 0), Pos::new(rows - 1, cols - 1)].map(|it| setting.show(it));
    let cure = format!(
        "the map runs from {} to {}; check the layer's coordinate system, or clip it to the map",
        corners[0], corners[1]
    );
    refuse_any(
        &roster,
        spans.iter().filter(|it| it.1.is_empty()).map(|it| it.0),
        "off the map",
        &cure,
    )?;

    spans.sort_by_cached_key(|(number, own)| {
        std::cmp::Reverse((own.iter().map(Range::len).sum::<usize>(), *number))
    });
    let (mut cells, mut overlaps) = (memory::try_zeros::<u32>(rows * cols)?, BTreeSet::new());
    for (number, own) in &spans {
        for span in own {
            let others = cells[span.clone()].chunk_by(|a, b| a == b).map(|it| it[0]);
            overlaps.extend(
                others.filter(|it| ![0, *number].contains(it)).map(|other| [*number, other]),
            );
            cells[span.clone()].fill(*number);
        }
    }
    let pairs = overlaps
        .iter()
        .map(|&[kept, other]| format!("{} within {}", roster.title(kept), roster.title(other)));
    note(pairs, "where reserves overlap, the smaller keeps the shared cells", warnings);
    let losers = BTreeMap::from_iter(
        spans
            .iter()
            .map(|it| (it.0, &it.1))
            .filter(|(number, own)| !own.iter().any(|it| cells[it.clone()].contains(number))),
    );
    if !losers.is_empty() {
        let names = listed(losers.keys().map(|&it| roster.title(it)));
        warnings.push(Warning::Doubted(format!(
            "these reserves have no cell that another doesn't keep, and are left out: {names}"
        )));
    }
    Ok((cells, roster))
}

/// A reserve's cells, as stretches of places in reading order.
fn spans(reserve: &Reserve, size: [usize; 2], is_open: &dyn Fn(Pos) -> bool) -> Vec<Range<usize>> {
    let (mut spans, of_cell) =
        (Vec::new(), |pos: Pos| pos.row * size[1] + pos.col..pos.row * size[1] + pos.col + 1);
    for shape in &reserve.shapes {
        match shape {
            Shape::Polygon(rings) => burnt::inside(rings, size, |row, cols| {
                memory::push(&mut spans, row * size[1] + cols.start..row * size[1] + cols.end);
            }),
            point => {
                spans.extend(point.places().filter_map(|&it| burnt::cell_at(it, size)).map(of_cell))
            }
        }
    }
    if spans.is_empty() {
        // The cell that has the most of its corners, and is open if any is.
        let mut cells = Vec::from_iter(
            reserve
                .shapes
                .iter()
                .flat_map(Shape::places)
                .filter_map(|&it| burnt::cell_at(it, size)),
        );
        cells.sort_unstable();
        let best = cells.chunk_by(|a, b| a == b).max_by_key(|it| (is_open(it[0]), it.len()));
        spans.extend(best.map(|it| of_cell(it[0])));
    }
    spans
}

/// Whether it passes an edge by more than a cell, and doesn't come round at the other.
pub fn runs_off(reserve: &Reserve, size: [usize; 2]) -> bool {
    let places = || reserve.shapes.iter().flat_map(Shape::places);
    let passes = |axis: usize| {
        [places().any(|it| it[axis] < -1.0), places().any(|it| it[axis] > size[axis] as f64 + 1.0)]
    };
    let straddles = |shape: &Shape| {
        [true, false]
            .iter()
            .all(|&on| shape.places().any(|&it| burnt::cell_at(it, size).is_some() == on))
    };
    reserve.shapes.iter().any(straddles)
        && (passes(0).contains(&true) || passes(1)[0] != passes(1)[1])
}
