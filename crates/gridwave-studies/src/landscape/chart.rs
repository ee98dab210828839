//! A landscape as a picture: its patches and its ground, at a size that can be drawn.

use gridwave::Pos;
use gridwave::patches::study::Surface;
use gridwave::patches::{Labels, Patch};
use gridwave_maps::{Error, Overview, SystemKind};
use gridwave_render::network::{self, Backdrop, CLOSED, Chart, GAP};

use super::question::Question;

impl Question {
    /// A chart with no answer and no links yet. `name` is what it calls the map.
    pub(crate) fn chart(
        &self,
        name: &str,
        labels: &Labels,
        patches: &[Patch],
    ) -> Result<Chart, Error> {
        let (setting, ground) = (&self.setting, &self.setting.ground);
        let points = setting.points.iter().zip(&setting.cells);
        let is_upside_down = setting.georeference.transform.is_some_and(|it| it.to_gdal()[5] > 0.0);
        let notes = [
            (setting.min_area > 0.0).then(|| {
                format!("patches under {} are left out", ground.unit.area(setting.min_area))
            }),
            is_upside_down.then(|| "south is at the top, as in the file".to_owned()),
        ];
        let mut pixels = self.pixels(labels, patches);
        Ok(Chart {
            name: name.to_owned(),
            answer: String::new(),
            points_answer: None,
            rule: setting.rule(),
            notes: notes.into_iter().flatten().collect(),
            extent: setting.extent(),
            block: self.block(),
            backdrop: self.backdrop(&mut pixels),
            pixels,
            cell: ground.sides(setting.size),
            scale_holds: self.scale_holds()?,
            unit: ground.unit,
            is_cost: setting.by_route,
            areas: patches.iter().map(|patch| patch.area).collect(),
            ids: setting.roster.0.iter().map(|it| it.0.to_string()).collect(),
            links: Vec::new(),
            gaps: Vec::new(),
            distance: 0.0,
            max_link: Some(setting.max_link).filter(|it| it.is_finite()),
            points: points
                .map(|(it, &cell)| network::Point {
                    name: it.name.clone().unwrap_or_default(),
                    cell,
                })
                .collect(),
            chain: Vec::new(),
        })
    }

    /// Writes the names of some `patches` on a chart, each at its pixel that is nearest to its middle.
    pub(crate) fn name_on(&self, chart: &mut Chart, patches: impl Iterator<Item = u32>) {
        for patch in patches {
            let own = Vec::from_iter(
                self.middles().zip(&chart.pixels).filter(|it| *it.1 == patch).map(|it| it.0),
            );
            let mean = |of: fn(&Pos) -> usize| own.iter().map(of).sum::<usize>() / own.len().max(1);
            let (row, col, roster) = (mean(|it| it.row), mean(|it| it.col), &self.setting.roster);
            let cell = own.iter().min_by_key(|it| {
                (it.row.abs_diff(row) as u64).pow(2) + (it.col.abs_diff(col) as u64).pow(2)
            });
            let name = roster.name(patch).map_or_else(|| roster.short(patch), str::to_owned);
            chart.points.extend(cell.map(|&cell| network::Point { name, cell }));
        }
    }

    /// The least of a surface's costs in each pixel, so that a thin corridor stays in sight.
    pub(crate) fn least_in_pixels(&self, surface: &Surface) -> Vec<f32> {
        let ([rows, cols], [down, across]) = (self.setting.extent(), self.block());
        let width = cols.div_ceil(across);
        let (mut pixels, mut costs) =
            (vec![f32::INFINITY; rows.div_ceil(down) * width], vec![0.0; cols]);
        for row in 0..rows {
            surface.read_row(row, &mut costs);
            for (least, costs) in pixels[row / down * width..].iter_mut().zip(costs.chunks(across))
            {
                *least = costs.iter().copied().fold(*least, f32::min);
            }
        }
        pixels
    }

    /// The rows and columns of cells that a pixel stands for.
    fn block(&self) -> [usize; 2] {
        self.setting.extent().map(|side| side.div_ceil(Overview::SIDE))
    }

    fn pixel_of(&self, cell: Pos) -> usize {
        let [down, across] = self.block();
        cell.row / down * self.setting.distinct_cols.div_ceil(across) + cell.col / across
    }

    /// The middle cell of each pixel.
    fn middles(&self) -> impl Iterator<Item = Pos> + use<> {
        let (extent, block) = (self.setting.extent(), self.block());
        let along = move |axis: usize| {
            (0..extent[axis])
                .step_by(block[axis])
                .map(move |it| (it + block[axis] / 2).min(extent[axis] - 1))
        };
        along(0).flat_map(move |row| along(1).map(move |col| Pos::new(row, col)))
    }

    /// Each shows its middle cell, or else a patch that starts in it and might not be seen.
    fn pixels(&self, labels: &Labels, patches: &[Patch]) -> Vec<u32> {
        let oval = self.setting.ground.projection.as_ref().filter(|it| it.has_cells_off_globe());
        let mut pixels = Vec::from_iter(self.middles().map(|cell| match self.closed() {
            Some(closed) if closed.get(cell) => CLOSED,
            _ if oval.is_some_and(|it| it.distance(cell, cell).is_none()) => CLOSED,
            _ => labels.get(cell),
        }));
        let [down, across] = self.block();
        for patch in patches.iter().filter(|it| it.cells < (down * across) as u64) {
            if let pixel @ &mut (GAP | CLOSED) = &mut pixels[self.pixel_of(patch.first)] {
                *pixel = patch.id;
            }
        }
        pixels
    }

    /// The costs, or else the land cover. Obstacles and what would be lost clear their `pixels`.
    fn backdrop(&self, pixels: &mut [u32]) -> Option<Backdrop> {
        let values = |of: &dyn Fn(Pos) -> Option<f32>| {
            let shown =
                self.middles().zip(&*pixels).map(|(cell, &id)| of(cell).filter(|_| id == GAP));
            Vec::from_iter(shown.map(|it| it.unwrap_or(f32::NAN)))
        };
        let costs = self.landscape.costs.as_ref().and_then(|it| it.cells.as_ref());
        let mut backdrop = match (costs, &self.overview) {
            (Some(costs), _) => {
                Backdrop::of_costs("Resistance", &values(&|cell| Some(costs.get(cell)? as f32)))
            }
            (None, Some(overview)) => {
                Backdrop::of_cover(&values(&|cell| Some(overview.near(cell))))
            }
            (None, None) if self.obstacles.is_none() && self.lost.is_none() => return None,
            (None, None) => Backdrop::of_cover(&values(&|_| Some(1.0))),
        };
        for (cells, is_lost) in [(&self.obstacles, false), (&self.lost, true)]
            .into_iter()
            .filter_map(|it| Some((it.0.as_ref()?, it.1)))
        {
            backdrop.mark(
                cells.iter().map(|it| self.pixel_of(it)).inspect(|&it| pixels[it] = GAP),
                is_lost,
            );
        }
        Some(backdrop)
    }

    /// Where a scale bar is true, if not everywhere.
    fn scale_holds(&self) -> Result<Option<String>, Error> {
        let (ground, place, [rows, cols]) =
            (&self.setting.ground, &self.setting.georeference, self.setting.extent());
        Ok(match (&ground.projection, place.transform.filter(|_| ground.is_sphere())) {
            (None, Some(it)) if place.system.kind == SystemKind::Degrees => Some(
                match (it.xy(rows as f64 / 2.0, cols as f64 / 2.0)[1] * place.system.unit()?)
                    .round()
                {
                    0.0 => "at the equator".to_owned(),
                    north => format!("at {}°{}", north.abs(), if north > 0.0 { 'N' } else { 'S' }),
                },
            ),
            (_, globe) => globe.map(|_| "across the middle".to_owned()),
        })
    }
}
