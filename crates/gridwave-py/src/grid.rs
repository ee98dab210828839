//! From an array's own memory to bits.
//!
//! Rows arrive as bytes, so alignment doesn't matter, and a number is judged by its bit pattern, so
//! one loop for each width serves booleans, integers and floats.

use gridwave::{BitGrid, Pos};
use numpy::PyReadonlyArray2;
use pyo3::prelude::*;

use crate::convert::refusal;

/// A set of cells that is filled a band of rows at a time.
#[pyclass(module = "gridwave._native")]
pub struct Grid {
    /// `None` once a map has taken it.
    bits: Option<BitGrid>,
}

#[pymethods]
impl Grid {
    #[new]
    fn new(rows: usize, cols: usize) -> PyResult<Self> {
        Ok(Self { bits: Some(BitGrid::new(rows, cols).map_err(refusal)?) })
    }

    /// Fills the rows from `top` with the numbers in `band`, which are in this machine's byte
    /// order. A cell is set if its bits under `mask` come to more than `floor`.
    fn fill(
        &mut self,
        top: usize,
        band: PyReadonlyArray2<u8>,
        mask: u64,
        floor: u64,
    ) -> PyResult<()> {
        let (bits, py, band) = (self.bits()?, band.py(), band.as_array());
        py.detach(|| {
            for (row, bytes) in (top..).zip(band.rows()) {
                let bytes = bytes.to_slice().ok_or_else(|| refusal("a row must be contiguous"))?;
                macro_rules! fill_as {
                    ($word:ty) => {{
                        let (mask, floor) = (mask as $word, floor as $word);
                        let is_set = move |number| <$word>::from_ne_bytes(number) & mask > floor;
                        bits.set_span(Pos::new(row, 0), bytes.as_chunks().0, is_set)
                    }};
                }
                match bytes.len() / bits.cols() {
                    1 => fill_as!(u8),
                    2 => fill_as!(u16),
                    4 => fill_as!(u32),
                    8 => fill_as!(u64),
                    _ => return Err(refusal("a number must have 1, 2, 4 or 8 bytes")),
                }
            }
            Ok(())
        })
    }

    fn transpose(&mut self, py: Python<'_>) -> PyResult<()> {
        let bits = self.bits()?;
        *bits = py.detach(|| bits.transposed());
        Ok(())
    }

    /// Adds the cells of a grid of the same size, and spoils that grid.
    fn add(&mut self, py: Python<'_>, other: &mut Self) -> PyResult<()> {
        let (bits, other) = (self.bits()?, other.bits()?);
        py.detach(|| {
            if other.count() > bits.count() {
                std::mem::swap(bits, other);
            }
            other.iter().for_each(|pos| bits.set(pos, true));
        });
        Ok(())
    }
}

impl Grid {
    pub fn take(&mut self) -> PyResult<BitGrid> {
        self.bits.take().ok_or_else(used_up)
    }

    fn bits(&mut self) -> PyResult<&mut BitGrid> {
        self.bits.as_mut().ok_or_else(used_up)
    }
}

fn used_up() -> PyErr {
    refusal("a map has taken this grid")
}
