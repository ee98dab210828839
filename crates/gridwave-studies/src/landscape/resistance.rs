//! A raster of resistances, as the costs and the barriers of a map.

use gridwave::patches::CostGrid;
use gridwave::{BitGrid, Pos};
use gridwave_maps::{Error, Raster};

use super::setting::Setting;

/// Less is free, and more is refused.
const RANGE: [f32; 2] = [1.1e-30, 0.9e30];

/// Gives the `map` the costs of some `numbers`. A cell that is infinite becomes a barrier.
pub fn apply(mut numbers: Vec<f32>, map: &mut Raster, setting: &Setting) -> Result<(), Error> {
    let [rows, cols] = setting.size;
    // A barrier's number may be anything, so it gets that of an open cell.
    if let Some(barriers) = &map.barriers {
        let is_open = |&(at, it): &(usize, &f32)| {
            it.is_finite() && !barriers.get(Pos::new(at / cols, at % cols))
        };
        let usual = numbers
            .iter()
            .enumerate()
            .find(|it| is_open(it) && *it.1 > 0.0)
            .map_or(1.0, |it| *it.1);
        barriers
            .iter()
            .for_each(|pos| numbers[pos.row * cols + pos.col] = usual.clamp(RANGE[0], RANGE[1]));
    }
    let is_usual = |it: &f32| (*it == 0.0) | (RANGE[0] <= *it) & (*it <= RANGE[1]);
    let mut infinite = BitGrid::new(rows, cols)?;
    let odd_rows = numbers
        .chunks_mut(cols)
        .enumerate()
        .filter(|it| !it.1.iter().fold(true, |all, it| all & is_usual(it)));
    for (row, numbers) in odd_rows {
        for (col, number) in numbers.iter_mut().enumerate().filter(|it| !is_usual(it.1)) {
            match *number {
                f32::INFINITY => infinite.set(Pos::new(row, col), true),
                tiny if (0.0..RANGE[0]).contains(&tiny) => {}
                number => return Err(refusal(number, Pos::new(row, col), setting)),
            }
            *number = 0.0;
        }
    }
    map.close(infinite).expect("the sizes are the same");
    map.costs = Some(CostGrid::of_cells(rows, cols, numbers)?);
    Ok(())
}

fn refusal(number: f32, cell: Pos, setting: &Setting) -> Error {
    let value = if number.abs() < 1e9 { number.to_string() } else { format!("{number:e}") };
    let coordinates =
        setting.georeference.transform.map(|_| format!(" (x,y {})", setting.show(cell)));
    let rule = if number < 0.0 { "can't be negative" } else { "can't be so great" };
    Error::Unfit(format!(
        "the resistance is {value} at row {}, column {}{}, but a cost {rule}\n  = help: it may be undeclared \
         nodata; if so, declare it with `gdal_translate -a_nodata {value} IN OUT.tif`",
        cell.row,
        cell.col,
        coordinates.unwrap_or_default(),
    ))
}
