//! Where a map lies on the Earth: an affine transform from its cells to coordinates.

use std::fmt;

use gridwave::Pos;
use tiff::tags::{Tag, ValueBuffer};

/// The default is that of a map that does not say where it lies.
#[derive(Default)]
pub struct Georeference {
    /// A GeoTIFF's own tags, to be written back as they are.
    pub(crate) tags: Vec<(Tag, ValueBuffer)>,
    pub transform: Option<Transform>,
    /// Whether the coordinates are a projection's, and so no longitudes and latitudes.
    pub is_projected: bool,
}

/// Leaves out the tags, which can't be printed.
impl fmt::Debug for Georeference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Georeference")
            .field("transform", &self.transform)
            .field("is_projected", &self.is_projected)
            .finish_non_exhaustive()
    }
}

/// Between cells and map coordinates. Each field is an x and a y.
#[derive(Clone, Copy, Debug)]
pub struct Transform {
    /// The outer corner of the first cell.
    corner: [f64; 2],
    /// The step to the next column, and that to the next row.
    across: [f64; 2],
    down: [f64; 2],
}

impl Transform {
    /// `None` if a number is not finite, or if the cells have no area.
    pub fn new(corner: [f64; 2], across: [f64; 2], down: [f64; 2]) -> Option<Self> {
        let transform = Self { corner, across, down };
        let is_sound = transform.area().is_normal() && corner.iter().all(|it| it.is_finite());
        is_sound.then_some(transform)
    }

    /// The same cells, with the corner moved `row` cells down and `col` across.
    pub(crate) fn shifted(self, row: f64, col: f64) -> Option<Self> {
        Self::new(self.xy(row, col), self.across, self.down)
    }

    /// The coordinates of the place that is `row` cells down and `col` across from the corner.
    pub fn xy(&self, row: f64, col: f64) -> [f64; 2] {
        [0, 1].map(|axis| self.corner[axis] + col * self.across[axis] + row * self.down[axis])
    }

    pub fn centre(&self, pos: Pos) -> [f64; 2] {
        self.xy(pos.row as f64 + 0.5, pos.col as f64 + 0.5)
    }

    /// The cell that holds `[x, y]`; `None` above or left of the map.
    pub fn cell(&self, [x, y]: [f64; 2]) -> Option<Pos> {
        let (x, y) = (x - self.corner[0], y - self.corner[1]);
        let row = (y * self.across[0] - x * self.across[1]) / self.area();
        let col = (x * self.down[1] - y * self.down[0]) / self.area();
        // A place on an edge belongs to the cell after it, even if rounding left it just short.
        let [row, col] = [row, col].map(|cells| cells + 1e-8);
        (row >= 0.0 && col >= 0.0).then(|| Pos::new(row as usize, col as usize))
    }

    /// Coordinates as `--at-xy` takes them, exact to a hundredth of a cell.
    pub fn show(&self, xy: [f64; 2]) -> String {
        let side = |[x, y]: [f64; 2]| x.hypot(y);
        let decimals = (2.0 - side(self.across).min(side(self.down)).log10()).ceil().max(0.0);
        let scale = 10f64.powf(decimals);
        // Adding 0 turns -0 into 0.
        let [x, y] = xy.map(|value| (value * scale).round() / scale + 0.0);
        format!("{x},{y}")
    }

    /// A cell's signed area.
    fn area(&self) -> f64 {
        self.across[0] * self.down[1] - self.across[1] * self.down[0]
    }
}
