//! The flags that give points, as one list in the order of the command line.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{ArgMatches, Command, FromArgMatches};
use gridwave::Pos;
use gridwave_maps::{Headings, Input, Layer, Place, Point, Raster, Sheet, is_layer, read_points};

use crate::input;
use crate::report::showing_warnings;

#[derive(clap::Args)]
struct Flags {
    /// A point by its row and column, from 0 at the top left; repeat for more
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true, value_parser = cell)]
    at: Vec<Given>,

    /// A point in the map's own coordinates
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = coordinates)]
    at_xy: Vec<Given>,

    /// A point by its longitude and latitude, on a map in any coordinate system
    #[arg(long, value_name = "LON,LAT", allow_hyphen_values = true, value_parser = degrees)]
    at_lon_lat: Vec<Given>,

    /// Points from a layer, or from a CSV file with the columns row and col, x and y, lon and lat, or WKT
    #[arg(long, value_name = "FILE")]
    points: Vec<PathBuf>,

    /// The headings of the columns that give each point's position, as in x,y
    #[arg(long, value_name = "HEADINGS", requires = "points")]
    position: Option<Headings>,
}

#[derive(Clone)]
enum Given {
    Place(Place),
    File(PathBuf),
}

pub struct PointArgs {
    given: Vec<Given>,
    position: Option<Headings>,
}

/// Points that have been read, and wait for their map.
pub struct Pending(Vec<Read>);

enum Read {
    Place(Place),
    Sheet(Sheet),
    Layer(Box<Layer>),
}

impl Pending {
    /// All the files of the layers among them.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.0
            .iter()
            .flat_map(|it| if let Read::Layer(layer) = it { &layer.files[..] } else { &[] })
    }

    pub fn points_on(self, map: &Raster) -> Result<Vec<Point>> {
        let mut points = Vec::new();
        for read in self.0 {
            points.extend(match read {
                Read::Place(place) => vec![place.into()],
                Read::Sheet(sheet) => sheet.points_on(map)?,
                Read::Layer(layer) => {
                    showing_warnings(|all| layer.points_on(&map.georeference, map.size(), all))?
                }
            });
        }
        Ok(points)
    }
}

impl PointArgs {
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.given.iter().filter_map(|given| match given {
            Given::File(path) => Some(path.as_path()),
            Given::Place(_) => None,
        })
    }

    pub fn read(&self) -> Result<Pending> {
        let read = |given: &Given| match given {
            Given::Place(place) => Ok(Read::Place(*place)),
            Given::File(path) if is_layer(path) => Ok(Read::Layer(layer(path)?.into())),
            Given::File(path) => {
                let (file, position) = (open(path)?, self.position.as_ref());
                Ok(Read::Sheet(showing_warnings(|all| read_points(file, position, all))?))
            }
        };
        self.given.iter().map(read).collect::<Result<_>>().map(Pending)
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
        let Flags { at, at_xy, at_lon_lat, points, position } = Flags::from_arg_matches(matches)?;
        let indices = ["at", "at_xy", "at_lon_lat", "points"]
            .map(|id| matches.indices_of(id).unwrap_or_default());
        let given = at
            .into_iter()
            .chain(at_xy)
            .chain(at_lon_lat)
            .chain(points.into_iter().map(Given::File));
        let mut placed: Vec<_> = indices.into_iter().flatten().zip(given).collect();
        placed.sort_by_key(|&(index, _)| index);
        Ok(Self { given: placed.into_iter().map(|(_, given)| given).collect(), position })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|parsed| *self = parsed)
    }
}

/// A file of points, or a map. `-` is standard input.
pub fn open(path: &Path) -> Result<Input<'static>> {
    if path == "-" {
        return Ok(Input::stream(std::io::stdin(), "standard input"));
    }
    Input::open(path).map_err(|error| input::unreadable(path, &error))
}

/// A vector layer, which may be a folder.
pub fn layer(path: &Path) -> Result<Layer> {
    std::fs::metadata(path).map_err(|error| input::unreadable(path, &error))?;
    Ok(Layer::read(path)?)
}

fn cell(text: &str) -> Result<Given, &'static str> {
    let [row, col] = pair(text).ok_or(
        "give a row and a column as whole numbers from 0, as in 722,687; map coordinates go with \
         --at-xy",
    )?;
    Ok(Given::Place(Place::Cell(Pos::new(row, col))))
}

fn coordinates(text: &str) -> Result<Given, &'static str> {
    real_pair(text).map(Place::Xy).map(Given::Place)
}

fn degrees(text: &str) -> Result<Given, &'static str> {
    real_pair(text).map(Place::LonLat).map(Given::Place)
}

fn real_pair(text: &str) -> Result<[f64; 2], &'static str> {
    let xy = pair::<f64>(text).filter(|xy| xy.iter().all(|number| number.is_finite()));
    xy.ok_or("give two numbers, as in -3.7,40.4")
}

/// Two numbers, with or without the brackets in which a position is printed.
fn pair<T: std::str::FromStr>(text: &str) -> Option<[T; 2]> {
    let (first, second) = text.trim_matches(['[', ']', '(', ')', ' ']).split_once(',')?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}
