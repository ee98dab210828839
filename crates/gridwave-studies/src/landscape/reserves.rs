//! The user's own patches, from a raster of ids or a layer of shapes to each cell's reserve.

use std::collections::BTreeSet;

use gridwave::patches::Labels;
use gridwave::{BitGrid, Pos};
use gridwave_base::memory;
use gridwave_maps::{Error, Ids, Warning};

use super::fields;
use super::inputs::{Features, Reserves};
use super::mentions::{note, refuse_any};
use super::painting::{paint, runs_off};
use super::parts::percent;
use super::roster::{Id, Roster};
use super::setting::Setting;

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
