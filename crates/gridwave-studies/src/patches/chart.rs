//! The answer as a picture: the map's patches at a size that can be drawn, and their links.

use gridwave::Pos;
use gridwave::patches::{Labels, Link};
use gridwave_base::memory;
use gridwave_maps::{Error, SystemKind};
use gridwave_render::network::{self, CLOSED, Chart, GAP};

use super::lines;
use super::question::Question;
use super::report::Report;

/// The most pixels on a side.
const MOST_PIXELS: usize = 2000;

impl Report {
    /// `name` is what the picture calls the map.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn chart(&self, question: &Question, name: &str) -> Result<Chart, Error> {
        let (setting, labels) = (&self.setting, question.labels()?);
        let extent @ [rows, cols] = [setting.size[0], setting.distinct_cols];
        let block = extent.map(|side| side.div_ceil(MOST_PIXELS));
        let (ground, place) = (&setting.ground, &setting.georeference);
        let scale_holds = match (&ground.projection, place.transform.filter(|_| ground.is_sphere()))
        {
            (None, Some(it)) if place.system.kind == SystemKind::Degrees => Some(
                match (it.xy(rows as f64 / 2.0, cols as f64 / 2.0)[1] * place.system.unit()?)
                    .round()
                {
                    0.0 => "at the equator".to_owned(),
                    north => format!("at {}°{}", north.abs(), if north > 0.0 { 'N' } else { 'S' }),
                },
            ),
            (_, globe) => globe.map(|_| "across the middle".to_owned()),
        };
        let points = setting.points.iter().zip(&setting.cells);
        let dropped =
            format!("patches under {} are left out", setting.ground.unit.area(setting.min_area));
        let distance = self.distance_to_draw();
        let gap = |link: usize| {
            let [from, to] = self.ends(&self.network.links[link]);
            let axes = if setting.georeference.transform.is_some() { "x,y " } else { "" };
            network::Gap { link, place: format!("{axes}{from} to {to}") }
        };
        let gaps = Vec::from_iter(self.gaps().into_iter().map(gap));
        let is_upside_down = setting.georeference.transform.is_some_and(|it| it.to_gdal()[5] > 0.0);
        let notes = [
            (
                !gaps.is_empty(),
                "a gap joins its area once all shorter gaps are closed too".to_owned(),
            ),
            (setting.min_area > 0.0, dropped),
            (is_upside_down, "south is at the top, as in the file".to_owned()),
        ];
        Ok(memory::recovering(|| Chart {
            name: name.to_owned(),
            answer: self.headline(),
            points_answer: self.points_answer(),
            rule: self.rule(),
            notes: notes
                .into_iter()
                .filter_map(|(applies, note)| applies.then_some(note))
                .collect(),
            extent,
            block,
            pixels: self.pixels(question, &labels, extent, block),
            cell: ground.sides(setting.size),
            scale_holds,
            unit: setting.ground.unit,
            is_cost: setting.by_route,
            areas: self.network.patches.iter().map(|patch| patch.area).collect(),
            links: self.network.links.iter().map(|link| self.drawn(link)).collect(),
            gaps,
            distance,
            max_link: Some(setting.max_link).filter(|it| it.is_finite()),
            points: points
                .map(|(it, &cell)| network::Point {
                    name: it.name.clone().unwrap_or_default(),
                    cell,
                })
                .collect(),
            chain: self.chain.iter().flat_map(|chain| chain.links.clone()).collect(),
        })?)
    }

    /// The first that was asked for, or else the last before one group has half of the area.
    fn distance_to_draw(&self) -> f64 {
        let distances = self.distances();
        let is_split = |&&it: &&f64| self.network.groups(it).largest_share < 0.5;
        let telling = || distances.iter().rev().find(is_split).or(distances.first());
        self.setting.within.first().or_else(telling).copied().unwrap_or(0.0)
    }

    /// Each pixel shows its middle cell, or else a patch that starts in it and might not be seen.
    fn pixels(
        &self,
        question: &Question,
        labels: &Labels,
        extent: [usize; 2],
        block: [usize; 2],
    ) -> Vec<u32> {
        let [down, across] = [0, 1].map(|axis| extent[axis].div_ceil(block[axis]));
        let middle =
            |axis: usize, at: usize| (at * block[axis] + block[axis] / 2).min(extent[axis] - 1);
        let cells = (0..down)
            .flat_map(|row| (0..across).map(move |col| Pos::new(middle(0, row), middle(1, col))));
        let oval = self.setting.ground.projection.as_ref().filter(|it| it.has_cells_off_globe());
        let mut pixels = Vec::from_iter(cells.map(|cell| match question.closed() {
            Some(closed) if closed.get(cell) => CLOSED,
            _ if oval.is_some_and(|it| it.distance(cell, cell).is_none()) => CLOSED,
            _ => labels.get(cell),
        }));
        for patch in
            self.network.patches.iter().filter(|it| it.cells < (block[0] * block[1]) as u64)
        {
            let pixel =
                &mut pixels[patch.first.row / block[0] * across + patch.first.col / block[1]];
            if [GAP, CLOSED].contains(pixel) {
                *pixel = patch.id;
            }
        }
        pixels
    }

    fn drawn(&self, link: &Link) -> network::Link {
        let narrow =
            |line: lines::Line| line.iter().map(|place| place.map(|it| it as f32)).collect();
        network::Link {
            patches: [link.from, link.to],
            length: link.length,
            area_joined: link.area_joined,
            lines: lines::of(link, &self.setting).into_iter().map(narrow).collect(),
        }
    }
}
