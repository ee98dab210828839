//! The points: from the command line, in its order, to cells of the map.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::{ArgMatches, Command, FromArgMatches};
use gridwave::Pos;

use super::sheet;
use crate::raster::Raster;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Cell(Pos),
    Xy([f64; 2]),
    /// Coordinates that are known to be degrees.
    LonLat([f64; 2]),
}

#[derive(Clone, Debug)]
pub struct Point {
    pub place: Place,
    pub name: Option<String>,
    /// The file and the line that gave it, if any.
    pub origin: Option<String>,
}

impl Point {
    pub fn at(cell: Pos) -> Self {
        Self::unnamed(Place::Cell(cell))
    }

    fn unnamed(place: Place) -> Self {
        Self { place, name: None, origin: None }
    }

    /// The point's cell, which must be on the map and no barrier.
    pub fn locate(&self, raster: &Raster) -> Result<Pos> {
        let cell = self.cell(raster).and_then(|cell| {
            let is_barrier = raster.barriers.as_ref().is_some_and(|barriers| barriers.get(cell));
            ensure!(!is_barrier, "{} is on a barrier, which never opens", self.title());
            Ok(cell)
        });
        match &self.origin {
            Some(origin) => cell.with_context(|| origin.clone()),
            None => cell,
        }
    }

    fn cell(&self, raster: &Raster) -> Result<Pos> {
        let (rows, cols) = (raster.sources.rows(), raster.sources.cols());
        let is_on_map = |cell: &Pos| cell.row < rows && cell.col < cols;
        let advice = |fits_swapped, order| if fits_swapped { order } else { "" };
        let is_on_map_as_xy = |cell: Pos| {
            let xy = [cell.row as f64, cell.col as f64];
            raster
                .georeference
                .transform
                .and_then(|it| it.cell(xy))
                .is_some_and(|it| is_on_map(&it))
        };
        let [x, y] = match self.place {
            Place::Cell(cell) if is_on_map(&cell) => return Ok(cell),
            Place::Cell(cell) => bail!(
                "{} is off the map, which has {rows} rows and {cols} columns, counted from 0{}",
                self.title(),
                if is_on_map_as_xy(cell) {
                    "; give map coordinates with --at-xy, or under the headings `x` and `y`"
                } else {
                    advice(is_on_map(&Pos::new(cell.col, cell.row)), "; the row comes first")
                }
            ),
            Place::LonLat(_) if raster.georeference.is_projected => bail!(
                "{} is a longitude and a latitude, but the map is projected; give x and y in the \
                 map's own coordinates",
                self.title()
            ),
            Place::Xy(xy) | Place::LonLat(xy) => xy,
        };
        let Some(transform) = raster.georeference.transform else {
            bail!(
                "{} is in map coordinates, but the map is not georeferenced; give its row and \
                 column, with --at or under the headings `row` and `col`",
                self.title()
            )
        };
        let cell_at = |xy| transform.cell(xy).filter(is_on_map);
        cell_at([x, y]).with_context(|| {
            format!(
                "{} is off the map, whose corners are {} and {}{}",
                self.title(),
                transform.show(transform.xy(0.0, 0.0)),
                transform.show(transform.xy(rows as f64, cols as f64)),
                advice(cell_at([y, x]).is_some(), "; x, or the longitude, comes first")
            )
        })
    }

    fn title(&self) -> String {
        let place = match self.place {
            Place::Cell(cell) => cell.to_string(),
            Place::Xy([x, y]) | Place::LonLat([x, y]) => format!("{x},{y}"),
        };
        match &self.name {
            Some(name) => format!("the point {name:?} at {place}"),
            None => format!("the point {place}"),
        }
    }
}

#[derive(clap::Args)]
struct Flags {
    /// A point by its row and column, from 0 at the top left; repeat for more
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true, value_parser = cell)]
    at: Vec<Given>,

    /// A point in a GeoTIFF's own coordinates, such as longitude,latitude
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = coordinates)]
    at_xy: Vec<Given>,

    /// Points from a CSV file with the columns row and col, or x and y, and perhaps name
    #[arg(long, value_name = "CSV")]
    points: Vec<PathBuf>,
}

#[derive(Clone)]
enum Given {
    Place(Place),
    File(PathBuf),
}

/// [`Flags`] as one list, in the order of the command line.
pub struct PointArgs(Vec<Given>);

impl PointArgs {
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().filter_map(|given| match given {
            Given::File(path) => Some(path.as_path()),
            Given::Place(_) => None,
        })
    }

    pub fn read(&self) -> Result<Vec<Point>> {
        let mut points = Vec::new();
        for given in &self.0 {
            match given {
                Given::Place(place) => points.push(Point::unnamed(*place)),
                Given::File(path) => points.extend(sheet::read(path)?),
            }
        }
        Ok(points)
    }
}

impl clap::Args for PointArgs {
    fn augment_args(command: Command) -> Command {
        Flags::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Flags::augment_args_for_update(command)
    }
}

impl FromArgMatches for PointArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let Flags { at, at_xy, points } = Flags::from_arg_matches(matches)?;
        let indices =
            ["at", "at_xy", "points"].map(|id| matches.indices_of(id).unwrap_or_default());
        let given = at.into_iter().chain(at_xy).chain(points.into_iter().map(Given::File));
        let mut placed: Vec<_> = indices.into_iter().flatten().zip(given).collect();
        placed.sort_by_key(|&(index, _)| index);
        Ok(Self(placed.into_iter().map(|(_, given)| given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|parsed| *self = parsed)
    }
}

fn cell(text: &str) -> Result<Given, &'static str> {
    let [row, col] = pair(text).ok_or(
        "give a row and a column as whole numbers from 0, as in 722,687; map coordinates go with \
         --at-xy",
    )?;
    Ok(Given::Place(Place::Cell(Pos::new(row, col))))
}

fn coordinates(text: &str) -> Result<Given, &'static str> {
    let xy = pair::<f64>(text).filter(|xy| xy.iter().all(|number| number.is_finite()));
    Ok(Given::Place(Place::Xy(xy.ok_or("give two numbers, as in -3.7,40.4")?)))
}

/// Two numbers, with or without the brackets in which a position is printed.
fn pair<T: std::str::FromStr>(text: &str) -> Option<[T; 2]> {
    let (first, second) = text.trim_matches(['[', ']', '(', ')', ' ']).split_once(',')?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}
