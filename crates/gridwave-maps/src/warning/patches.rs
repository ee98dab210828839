//! Signs that a network's metres may not be those of the ground.

use std::fmt::{self, Display};

use gridwave_base::text::counted;

use super::seen::ValuesSeen;

#[derive(Clone, Debug, PartialEq)]
pub enum PatchesDoubt {
    TakenAsMetres {
        looks_like_degrees: bool,
    },
    /// It has a unit of length, but no projection.
    TakenAsTrue,
    /// The radius of a body that is not the Earth, in metres.
    OtherPlanet(f64),
    /// The map's own width and height of a cell, in metres.
    CellSizeOverridden([f64; 2]),
    /// The greatest share by which the projection errs; `None` if it has cells off the globe.
    MeasuredOnSphere(Option<f64>),
    ColumnsRepeat(usize),
    /// A distance of `--within`, and the side of a cell.
    UnderACell([String; 2]),
    /// All that have data.
    AllAreHabitat(ValuesSeen),
    /// A `--cost`, as it was written.
    CostUnused(String),
    /// Those of the gaps.
    ValuesUnpriced(ValuesSeen),
}

impl PatchesDoubt {
    pub(super) fn is_note(&self) -> bool {
        matches!(
            self,
            Self::TakenAsMetres { looks_like_degrees: false }
                | Self::TakenAsTrue
                | Self::OtherPlanet(_)
                | Self::MeasuredOnSphere(_)
                | Self::ValuesUnpriced(_)
                | Self::ColumnsRepeat(_)
                | Self::AllAreHabitat(_)
        )
    }
}

impl Display for PatchesDoubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TakenAsMetres { looks_like_degrees } => {
                f.write_str("the map has no coordinate system, so its units are taken as metres")?;
                f.write_str(match looks_like_degrees {
                    true => "; if they are degrees, as they seem, say so with `gdal_translate -a_srs EPSG:4326 IN OUT.tif`, or with rioxarray's write_crs",
                    false => "",
                })
            }
            Self::TakenAsTrue => f.write_str(
                "the map has no coordinate system but a unit, so its lengths are taken as those of the ground",
            ),
            Self::OtherPlanet(radius) => {
                write!(f, "the map is not of the Earth, but of a body with a radius of {:.1} km", radius / 1e3)
            }
            Self::CellSizeOverridden([width, height]) => write!(
                f,
                "the map's own cells are {} m wide and {} m high, but --cell-size is used",
                *width as f32, *height as f32
            ),
            Self::MeasuredOnSphere(error) => {
                f.write_str("lengths and areas are measured on the sphere, since ")?;
                match error.filter(|it| it.is_finite()) {
                    Some(error) if error < 1.0 => {
                        write!(f, "the projection's own are out by up to {:.1}%", 100.0 * error)
                    }
                    Some(error) => write!(
                        f,
                        "the projection's own are up to {:.1} times too great",
                        1.0 + error
                    ),
                    None => f.write_str(
                        "the map reaches past the edge of the globe; cells off it are left out",
                    ),
                }?;
                f.write_str(". To keep the projection's metres, add --projected-metres")
            }
            Self::ValuesUnpriced(seen) => {
                write!(f, "no --cost names these values, which so cost 1: {seen}")
            }
            Self::ColumnsRepeat(count) => write!(
                f,
                "the map goes round the globe with {} to spare, so those on its right are taken to repeat those on its left",
                counted(*count, "column")
            ),
            Self::UnderACell([distance, side]) => write!(
                f,
                "{distance} is less than a cell's side of {side}; in --within, a comma parts two distances"
            ),
            Self::AllAreHabitat(seen) => write!(
                f,
                "every cell that has data is habitat; to choose among its values ({seen}), use --source"
            ),
            Self::CostUnused(cost) => {
                write!(
                    f,
                    "no cell that a route may enter has a value of --cost {cost} (barriers and nodata are closed, and a later cost wins)"
                )
            }
        }
    }
}
