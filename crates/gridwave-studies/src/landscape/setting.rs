//! All of a question but the map's cells, which may be held elsewhere, in chunks.

use std::sync::Arc;

use gridwave::patches::{Costs, Landscape, Neighbours};
use gridwave::{BitGrid, Pos};
use gridwave_base::grid::SetAlgebra;
use gridwave_maps::{Error, Georeference, PatchesDoubt, PatchesError, Point, Raster, Warning};
use gridwave_render::network::Unit;

use super::ground::Ground;
use super::quantity::{Area, CellSize, Distance};
use super::roster::Roster;

/// What the user asks for.
#[derive(Clone, Debug, Default)]
pub struct Request {
    pub neighbours: Neighbours,
    pub min_area: Option<Area>,
    pub within: Vec<Distance>,
    pub max_link: Option<Distance>,
    pub cell_size: Option<CellSize>,
    /// Whether a projection keeps its own metres, however far from true they are.
    pub projected_metres: bool,
    /// Whether distances are those of the cheapest routes.
    pub by_route: bool,
    pub points: Vec<Point>,
}

/// A [`Request`] in the terms of one map.
#[derive(Clone, Debug)]
pub struct Setting {
    pub georeference: Georeference,
    /// The map's rows and columns.
    pub size: [usize; 2],
    /// How many of the columns count. Any others repeat the first ones, a turn of the globe on.
    pub distinct_cols: usize,
    pub ground: Ground,
    pub neighbours: Neighbours,
    pub min_area: f64,
    pub within: Vec<f64>,
    /// Infinite if there is none.
    pub max_link: f64,
    pub by_route: bool,
    pub points: Vec<Point>,
    /// One for each point, among the distinct columns.
    pub cells: Vec<Pos>,
    pub roster: Arc<Roster>,
}

impl Setting {
    /// # Errors
    /// If the map's coordinates can't be measured, if a distance or an area has a unit that the map
    /// has not, or if a point is off the map.
    pub fn new(
        size: [usize; 2],
        georeference: Georeference,
        request: Request,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self, Error> {
        let Request {
            neighbours,
            min_area,
            within,
            max_link,
            cell_size,
            projected_metres,
            by_route,
            points,
        } = request;
        let ground = Ground::of(&georeference, size, cell_size, projected_metres, warnings)?;
        let unit = ground.unit;
        let distinct_cols = ground.columns_in_a_turn().map_or(size[1], |turn| turn.min(size[1]));
        if distinct_cols < size[1] {
            warnings.push(PatchesDoubt::ColumnsRepeat(size[1] - distinct_cols).into());
        }
        let min_area = min_area.map_or(Ok(0.0), |it| it.in_unit(unit))?;
        let max_link = max_link.map_or(Ok(f64::INFINITY), |it| it.in_unit(unit))?;
        let within = within.iter().map(|it| it.in_unit(unit)).collect::<Result<Vec<_>, _>>()?;
        if let Some(&far) = within.iter().find(|&&it| it > max_link) {
            return Err(PatchesError::PastMaxLink([far, max_link].map(|it| unit.length(it))).into());
        }
        let side = ground.sides(size).into_iter().fold(f64::INFINITY, f64::min);
        if let Some(&near) = within.iter().find(|&&it| !by_route && 0.0 < it && it < 0.99 * side) {
            warnings.push(PatchesDoubt::UnderACell([near, side].map(|it| unit.length(it))).into());
        }
        let mut cells = Point::locate_all(&points, size, &georeference)?;
        cells.iter_mut().for_each(|cell| cell.col %= distinct_cols);
        Ok(Self {
            georeference,
            size,
            distinct_cols,
            ground,
            neighbours,
            min_area,
            within,
            max_link,
            by_route,
            points,
            cells,
            roster: Arc::default(),
        })
    }

    /// The rows, and the columns that count.
    pub fn extent(&self) -> [usize; 2] {
        [self.size[0], self.distinct_cols]
    }

    /// The cell at a place in the reading order of those.
    pub fn pos(&self, place: u32) -> Pos {
        Pos::new(place as usize / self.distinct_cols, place as usize % self.distinct_cols)
    }

    /// A cell as coordinates, if the map has them.
    pub fn show(&self, cell: Pos) -> String {
        self.georeference.transform.map_or_else(|| cell.to_string(), |it| it.show(it.centre(cell)))
    }

    /// What [`Self::show`] gives, after a word.
    pub(crate) fn axes(&self) -> &'static str {
        if self.georeference.transform.is_some() { " x,y" } else { "" }
    }

    /// From one cell to another, in words.
    pub(crate) fn span(&self, ends: [Pos; 2]) -> String {
        format!("{} {} to {}", self.axes(), self.show(ends[0]), self.show(ends[1]))
            .trim_start()
            .to_owned()
    }

    /// A distance, called a cost if it is one.
    pub(crate) fn cost(&self, distance: String) -> String {
        if self.by_route { format!("a cost of {distance}") } else { distance }
    }

    /// How distances are measured, as JSON calls it.
    pub fn measure(&self) -> &'static str {
        match (self.by_route, self.ground.is_sphere()) {
            (true, _) => "least-cost",
            (false, true) => "great-circle",
            (false, false) => "straight",
        }
    }

    /// The same in a sentence.
    pub(crate) fn rule(&self) -> String {
        let way = match self.measure() {
            "least-cost" => "the cost of the cheapest route",
            "great-circle" => "the great circle",
            _ => "the straight line",
        };
        format!("A distance is {way} between the centres of two patches' nearest cells.")
    }

    /// As JSON calls it.
    pub fn unit_name(&self) -> &'static str {
        if self.ground.unit == Unit::Metre { "m" } else { "cell" }
    }

    /// Refuses a landscape that has no patch.
    pub(crate) fn require_patches(&self, count: usize) -> Result<(), Error> {
        match (count, self.min_area) {
            (0, 0.0) => Err(PatchesError::NoSource(None).into()),
            (0, least) => Err(PatchesError::AllTooSmall(self.ground.unit.area(least)).into()),
            _ => Ok(()),
        }
    }

    /// Leaves out the columns that repeat.
    pub(super) fn crop(&self, cells: &mut BitGrid) {
        if cells.cols() > self.distinct_cols {
            cells.crop(self.distinct_cols);
        }
    }

    /// The map, or a part of it, with no points. Also its barriers, if no route has to heed them.
    pub fn landscape(&self, raster: Raster) -> (Landscape, Option<BitGrid>) {
        let Raster { mut sources, mut barriers, costs: mut cells, .. } = raster;
        barriers.iter_mut().chain([&mut sources]).for_each(|it| self.crop(it));
        cells.iter_mut().for_each(|it| it.crop(self.distinct_cols));
        let mut landscape = Landscape::new(sources);
        (landscape.geometry, landscape.neighbours) = (self.ground.geometry, self.neighbours);
        landscape.projection.clone_from(&self.ground.projection);
        (landscape.min_area, landscape.max_link) = (self.min_area, self.max_link);
        if self.by_route {
            let costs = landscape.costs.insert(Costs::default());
            (costs.cells, costs.barriers) = (cells, barriers.take());
        }
        (landscape, barriers)
    }
}
