//! Vector layers. GeoJSON is read directly, and all else goes through GDAL's `ogr2ogr`.

mod geojson;
mod model;
mod ogr;
mod read;
mod sheet;

pub use model::{Feature, Layer, Shape};
pub use ogr::{Converted, Driver};
