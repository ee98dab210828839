//! `gridwave._native`: the library's solvers, run without the GIL and open to Ctrl-C.
//!
//! Python's side, in `python/gridwave`, checks the arguments and shapes the results. The types are
//! in `_native.pyi` there.

mod chunked;
mod convert;
mod garden;
mod interrupt;
mod landscape;
mod map;
mod need;
mod patches;
mod raster;
mod searches;
mod solve;
mod study;
mod text;
mod wording;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    gridwave_base::memory::keep_headroom(8 << 20);
    gridwave_machine::watch().map_err(convert::refusal)?;
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_function(wrap_pyfunction!(raster::knows_system, module)?)?;
    module.add_class::<chunked::Chunked>()?;
    module.add_class::<landscape::Landscape>()?;
    module.add_class::<landscape::Layer>()?;
    module.add_class::<study::Corridors>()?;
    module.add_class::<study::Importance>()?;
    module.add_class::<need::Need>()?;
    module.add_class::<patches::Solved>()?;
    module.add_class::<garden::Garden>()?;
    module.add_class::<raster::Filling>()?;
    module.add_class::<raster::Raster>()?;
    module.add_class::<solve::Puzzle>()?;
    module.add_class::<map::Map>()
}
