//! The user's own patches, from a raster of ids or a layer of shapes to each cell's reserve.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use gridwave::patches::Labels;
use gridwave::{BitGrid, Pos};
use gridwave_base::memory;
use gridwave_maps::{Error, Ids, Shape, Warning};

use super::burnt;
use super::fields::{self, Reserve};
use super::inputs::{Features, Reserves};
use super::parts::percent;
use super::roster::{Id, Roster};
use super::setting::Setting;

/// A message lists so many.
const MOST_NAMED: usize = 6;

/// The reserves, by their numbers from 1. Some may have no cell.
pub struct Placed {
    pub labels: Labels,
    pub roster: Roster,
    pub weights: Option<Vec<f64>>,
}

/// `closed` has the cells that no patch may have, and `obstacles` are some of those.
pub fn place(
    given: Reserves,
    [closed, obstacles]: [Option<&BitGrid>; 2],
    setting: &Setting,
    warnings: &mut Vec<Warning>,
) -> Result<Placed, Error> {
    let size @ [rows, cols] = setting.extent();
    let is_open = |pos: Pos| !closed.is_some_and(|it| it.get(pos));
    let (mut cells, roster, weights) = match given {
        Reserves::Raster(raster) => {
            let (cells, roster) = of_ids(raster.kept.ids, setting)?;
            let words = "the raster of reserves has one id, so it is one patch; to count its parts apart, give it as the map, with --source";
            warnings.extend((roster.0.len() == 1).then(|| Warning::Decided(words.to_owned())));
            (cells, roster, None)
        }
        Reserves::Features { given, id, weight } => {
            let (name, features) = match &given {
                Features::Layer(layer) => {
                    (&*layer.name, layer.on(&setting.georeference, size, warnings)?)
                }
                Features::Sheet(sheet) => {
                    ("the CSV", sheet.features_on(&setting.georeference, size)?)
                }
            };
            let reserves =
                fields::reserves(name, features, id.as_deref(), weight.as_deref(), warnings)?;
            let (cells, roster) = paint(&reserves, setting, &is_open, warnings)?;
            let past =
                (1..).zip(&reserves).filter(|it| runs_off(it.1, size)).map(|it| roster.title(it.0));
            note(past, "these reserves run off the map, and only what is on it counts", warnings);
            (cells, roster, reserves.iter().map(|it| it.weight).collect())
        }
    };
    let crossed = BTreeSet::from_iter(
        obstacles.iter().flat_map(|it| it.iter()).map(|pos| cells[pos.row * cols + pos.col]),
    );
    let words =
        "--obstacles lie on these reserves, but each stays one patch, and so may be a way across";
    note(crossed.range(1..).map(|&it| roster.title(it)), words, warnings);
    closed.iter().try_for_each(|it| leave_out(it, &mut cells, &roster, warnings))?;
    Ok(Placed { labels: Labels::of_ids(rows, cols, &cells)?, roster, weights })
}

/// Takes the `closed` cells out of the reserves.
fn leave_out(
    closed: &BitGrid,
    cells: &mut [u32],
    roster: &Roster,
    warnings: &mut Vec<Warning>,
) -> Result<(), Error> {
    // For each reserve: how many cells it loses, and keeps.
    let mut counts = vec![[0_u64; 2]; roster.0.len() + 1];
    for pos in closed.iter() {
        if let cell @ 1.. = &mut cells[pos.row * closed.cols() + pos.col] {
            counts[std::mem::take(cell) as usize][0] += 1;
        }
    }
    if counts.iter().any(|it| it[0] > 0) {
        cells.iter().filter(|&&it| it != 0).for_each(|&it| counts[it as usize][1] += 1);
    }
    let losers = || (0..).zip(&counts).filter(|(_, [lost, kept])| 100 * lost > *kept);
    let cure = "check that the reserves and the map are of the same place, or leave those out";
    refuse_any(
        roster,
        losers().filter(|it| it.1[1] == 0).map(|it| it.0),
        "wholly on nodata or barriers",
        cure,
    )?;
    let shares = losers().map(|(number, &[lost, kept])| {
        format!(
            "{} of {}",
            percent(100.0 * lost as f64 / (lost + kept) as f64),
            roster.title(number)
        )
    });
    note(shares, "what lies on nodata or barriers is no part of a reserve", warnings);
    Ok(())
}

/// Whether it passes an edge by more than a cell, and doesn't come round at the other.
fn runs_off(reserve: &Reserve, size: [usize; 2]) -> bool {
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

/// Tells of some reserves, if there are any.
fn note(reserves: impl Iterator<Item = String>, words: &str, warnings: &mut Vec<Warning>) {
    let reserves = listed(Vec::from_iter(reserves).into_iter());
    warnings
        .extend((!reserves.is_empty()).then(|| Warning::Decided(format!("{words}: {reserves}"))));
}

fn of_ids(Ids { mut cells, values }: Ids, setting: &Setting) -> Result<(Vec<u32>, Roster), Error> {
    let ([rows, cols], width) = (setting.extent(), setting.size[1]);
    if cols < width {
        (0..rows).for_each(|row| cells.copy_within(row * width..row * width + cols, row * cols));
        cells.truncate(rows * cols);
    }
    let mut numbers: Vec<u32> = memory::zeros(values.len() + 1);
    cells.iter().filter(|&&it| it != 0).for_each(|&it| numbers[it as usize] = 1);
    let id = |place: usize| {
        let value = &values[place - 1];
        let fault = format!(
            "the raster of reserves has the value {value}, but an id is a whole number; is it the right file?"
        );
        Id::of_number(value).map(|id| (id, place)).ok_or(Error::Unfit(fault))
    };
    let mut ids =
        (1..numbers.len()).filter(|&it| numbers[it] != 0).map(id).collect::<Result<Vec<_>, _>>()?;
    if ids.is_empty() {
        return Err(Error::Unfit(
            "the raster of reserves has only 0 and nodata, and so no reserve".to_owned(),
        ));
    }
    ids.sort_unstable();
    (1..).zip(&ids).for_each(|(number, it)| numbers[it.1] = number);
    cells.iter_mut().filter(|it| **it != 0).for_each(|it| *it = numbers[*it as usize]);
    Ok((cells, Roster(ids.into_iter().map(|it| (it.0, None)).collect())))
}

/// The larger reserves are painted first, so that the smaller keep the cells that they share.
fn paint(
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

/// Refuses the reserves with these `numbers`, if there are any, which lie `place`.
fn refuse_any(
    roster: &Roster,
    numbers: impl Iterator<Item = u32>,
    place: &str,
    cure: &str,
) -> Result<(), Error> {
    let fault = match &Vec::from_iter(numbers.map(|it| roster.title(it)))[..] {
        [] => return Ok(()),
        [one] => format!("the reserve {one} lies {place}"),
        many => format!(
            "{} of the {} reserves lie {place}: {}",
            many.len(),
            roster.0.len(),
            listed(many.iter().cloned())
        ),
    };
    Err(Error::Unfit(format!("{fault}\n  = help: {cure}")))
}

fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    let more =
        items.len().checked_sub(MOST_NAMED).filter(|&it| it > 0).map(|it| format!("and {it} more"));
    Vec::from_iter(items.take(MOST_NAMED).chain(more)).join(", ")
}
