//! The affine transform from a map's cells to its coordinates.

use gridwave::Pos;

/// An x and a y, or a longitude and a latitude. `None` for a place that has none.
pub type Coordinates = Option<[f64; 2]>;

/// Between cells and map coordinates. Each field is an x and a y.
#[derive(Clone, Copy, Debug, PartialEq)]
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

    /// From the six numbers in the order of GDAL's geotransform.
    pub fn from_gdal([x, across_x, down_x, y, across_y, down_y]: [f64; 6]) -> Option<Self> {
        Self::new([x, y], [across_x, across_y], [down_x, down_y])
    }

    pub fn to_gdal(self) -> [f64; 6] {
        let Self { corner, across, down } = self;
        [corner[0], across[0], down[0], corner[1], across[1], down[1]]
    }

    /// A cell's width and height.
    pub fn sides(&self) -> [f64; 2] {
        [self.across, self.down].map(|[x, y]| x.hypot(y))
    }

    /// To within a hundredth, in the sides and in the angle between them.
    pub fn has_square_cells(&self) -> bool {
        let [width, height] = self.sides();
        let cosine =
            (self.across[0] * self.down[0] + self.across[1] * self.down[1]) / width / height;
        width.max(height) <= 1.01 * width.min(height) && cosine.abs() <= 0.01
    }

    /// Whether the centre of each cell of a map could be a longitude and a latitude.
    pub fn fits_on_a_globe(&self, [rows, cols]: [usize; 2]) -> bool {
        let corners = [[0, 0], [0, cols - 1], [rows - 1, 0], [rows - 1, cols - 1]];
        let centres = corners.map(|[row, col]| self.centre(Pos::new(row, col)));
        centres.iter().all(|[x, y]| x.abs() < 361.0 && y.abs() < 91.0)
    }

    /// Whether a map is 360 wide, give or take the column that some repeat at the seam.
    pub fn goes_round(&self, [_, cols]: [usize; 2]) -> bool {
        let step = self.across[0].abs();
        (step * cols as f64 - 360.0).abs() < 1.5 * step
    }

    /// The same cells, with the corner moved `row` cells down and `col` across.
    pub fn shifted(self, row: f64, col: f64) -> Option<Self> {
        Self::new(self.xy(row, col), self.across, self.down)
    }

    /// The coordinates of the place that is `row` cells down and `col` across from the corner.
    pub fn xy(&self, row: f64, col: f64) -> [f64; 2] {
        [0, 1].map(|axis| self.corner[axis] + col * self.across[axis] + row * self.down[axis])
    }

    pub fn centre(&self, pos: Pos) -> [f64; 2] {
        self.xy(pos.row as f64 + 0.5, pos.col as f64 + 0.5)
    }

    /// The reverse of [`Self::xy`].
    pub fn place(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let (x, y) = (x - self.corner[0], y - self.corner[1]);
        let row = (y * self.across[0] - x * self.across[1]) / self.area();
        let col = (x * self.down[1] - y * self.down[0]) / self.area();
        [row, col]
    }

    /// The cell that holds a place; `None` above or left of the map.
    pub fn cell(&self, xy: [f64; 2]) -> Option<Pos> {
        // A place on an edge belongs to the cell after it, even if rounding left it just short.
        let [row, col] = self.place(xy).map(|cells| cells + 1e-8);
        (row >= 0.0 && col >= 0.0).then(|| Pos::new(row as usize, col as usize))
    }

    /// The same on a map of this size, whose x may come round again after a `turn`: longitudes run
    /// from -180 to 180 on some maps, and from 0 to 360 on others.
    pub fn cell_on(
        &self,
        [rows, cols]: [usize; 2],
        [x, y]: [f64; 2],
        turn: Option<f64>,
    ) -> Option<Pos> {
        let shifts = [0.0].into_iter().chain(turn.into_iter().flat_map(|turn| [turn, -turn]));
        shifts
            .filter_map(|shift| self.cell([x + shift, y]))
            .find(|cell| cell.row < rows && cell.col < cols)
    }

    /// Coordinates as `--at-xy` takes them, exact to a hundredth of a cell.
    pub fn show(&self, xy: [f64; 2]) -> String {
        let [width, height] = self.sides();
        let decimals = (2.0 - width.min(height).log10()).ceil().max(0.0);
        let scale = 10f64.powf(decimals);
        // Adding 0 turns -0 into 0.
        let [x, y] = xy.map(|value| (value * scale).round() / scale + 0.0);
        format!("{x},{y}")
    }

    /// A cell's signed area.
    pub fn area(&self) -> f64 {
        self.across[0] * self.down[1] - self.across[1] * self.down[0]
    }
}
