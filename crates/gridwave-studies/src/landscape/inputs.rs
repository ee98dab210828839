//! The files of a landscape, once they are read, and the check that they lie on one grid.

use std::path::{Path, PathBuf};

use gridwave_maps::{Error, Keep, Layer, Raster, ReadOptions, Sheet, Values, Warning, is_layer};

/// At least one is a raster.
#[derive(Debug, Default)]
pub struct Inputs {
    pub map: Option<Raster>,
    pub resistance: Option<Raster>,
    pub reserves: Option<Reserves>,
    pub obstacles: Vec<Layer>,
    /// What a plan would take away.
    pub lose: Option<Layer>,
}

#[derive(Debug)]
pub enum Reserves {
    Raster(Box<Raster>),
    /// With the names of the fields that hold the ids and the weights.
    Features {
        given: Features,
        id: Option<String>,
        weight: Option<String>,
    },
}

#[derive(Debug)]
pub enum Features {
    Layer(Box<Layer>),
    Sheet(Sheet),
}

impl Features {
    /// Whether a file of reserves is a layer or a CSV of points, and so no raster.
    pub fn are_in(path: &Path) -> bool {
        is_sheet(path) || is_layer(path)
    }

    /// # Errors
    /// If it is neither.
    pub fn read(path: &Path, warnings: &mut Vec<Warning>) -> Result<Self, Error> {
        Ok(match is_sheet(path) {
            true => Self::Sheet(Sheet::read(path, warnings)?),
            false => Self::Layer(Layer::read(path)?.into()),
        })
    }

    /// Those that it was read from, if they are more than one.
    pub fn files(&self) -> &[PathBuf] {
        if let Self::Layer(layer) = self { &layer.files } else { &[] }
    }
}

fn is_sheet(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv"))
}

/// What a raster is read for.
#[derive(Clone, Copy, Debug)]
pub enum Role {
    Map {
        has_reserves: bool,
        keep: Keep,
    },
    /// Without a map, it takes the options that choose a band and barriers.
    Resistance {
        has_map: bool,
    },
    Reserves,
}

impl Role {
    /// How to read it, from the options that were `chosen` for the map.
    pub fn options(self, chosen: &ReadOptions) -> ReadOptions {
        let mut options = match self {
            Self::Map { .. } | Self::Resistance { has_map: false } => chosen.clone(),
            _ => ReadOptions::default(),
        };
        options.need = chosen.need;
        options.keep = match self {
            Self::Map { keep, .. } => keep,
            Self::Resistance { .. } => Keep::Numbers,
            Self::Reserves => Keep::Ids,
        };
        options.unscale |= chosen.unscale && options.keep == Keep::Numbers;
        if !matches!(self, Self::Map { has_reserves: false, .. }) {
            options.source = Some(Values::default());
        }
        options
    }
}

impl Inputs {
    /// The raster whose grid all others must have: the first that has coordinates.
    ///
    /// # Errors
    /// If there is no raster.
    pub fn grid(&self) -> Result<&Raster, Error> {
        let placed = self.rasters().find(|it| it.1.georeference.transform.is_some());
        placed.or_else(|| self.rasters().next()).map(|it| it.1).ok_or_else(|| {
            Error::Unfit(
                "a layer of reserves has no grid of cells; give a map or --resistance too"
                    .to_owned(),
            )
        })
    }

    /// Each with what messages call it.
    pub fn rasters(&self) -> impl Iterator<Item = (&'static str, &Raster)> {
        let reserves = match &self.reserves {
            Some(Reserves::Raster(raster)) => Some(&**raster),
            _ => None,
        };
        let all = [
            ("the map", self.map.as_ref()),
            ("the resistance", self.resistance.as_ref()),
            ("the raster of reserves", reserves),
        ];
        all.into_iter().filter_map(|(name, raster)| Some((name, raster?)))
    }

    /// Refuses rasters whose cells are not the same.
    pub(super) fn check_grids(&self) -> Result<(), Error> {
        let grid = self.grid()?;
        let (size @ [rows, cols], place) = (grid.size(), &grid.georeference);
        let own = self.rasters().find(|it| std::ptr::eq(it.1, grid)).map_or("the map", |it| it.0);
        for (name, other) in self.rasters().filter(|it| it.0 != own) {
            let fault = match other.size() {
                [down, across] if [down, across] != size => {
                    format!("it has {down}×{across} cells, and {own} has {rows}×{cols}")
                }
                _ if place.aligns_with(&other.georeference, size) => continue,
                _ => "it has as many cells, but they lie elsewhere".to_owned(),
            };
            let cure = match place.in_system().zip(other.georeference.transform) {
                Some((transform, _)) => {
                    let [[left, top], [right, bottom]] =
                        [transform.xy(0.0, 0.0), transform.xy(rows as f64, cols as f64)];
                    let system = match place.system.code {
                        Some(code) => format!(" -t_srs EPSG:{code}"),
                        None if place.system.kind.is_on_a_globe() => {
                            " -t_srs \"$(gdalsrsinfo -o wkt GRID.tif)\"".to_owned()
                        }
                        None => String::new(),
                    };
                    let grid = if system.contains("GRID") {
                        format!(", where GRID.tif is {own}")
                    } else {
                        String::new()
                    };
                    // Cells that it doesn't cover would get 0, which is free.
                    let nodata =
                        if name == "the resistance" { " -ot Float32 -dstnodata nan" } else { "" };
                    format!(
                        "bring it onto that grid with `gdalwarp{system} -te {left} {bottom} {right} {top} -ts {cols} {rows} -r near{nodata} IN OUT.tif`{grid}"
                    )
                }
                None => "give them both coordinates and one grid, as `gdalwarp` does".to_owned(),
            };
            return Err(Error::Unfit(format!(
                "{name} is not on the grid of {own}: {fault}\n  = help: {cure}"
            )));
        }
        Ok(())
    }
}
