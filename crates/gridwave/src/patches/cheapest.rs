//! Links by least cost. Each cell belongs to the patch that its cheapest route leads to, and where
//! two neighbours belong to different patches, their routes make a candidate (Mehlhorn, 1988).
//!
//! ```text
//! A a a b b B      a and b meet, at the price of both routes and the step between them
//! ```
//!
//! No link is missed. If a cell of its route belonged to a third source, that source would be nearer
//! to both of the link's ends than they are to each other, or as near and earlier in reading order.

use std::sync::Arc;

use super::candidates::{Candidate, Shortlist, choose};
use super::costs::CostGrid;
use super::field::{Field, Step, Terrain};
use super::geometry::NOISE;
use super::labels::Labels;
use super::network::{Findings, Span, Stage};
use super::route::{Route, Ways};
use super::steps::STEPS;
use super::tariff::{DEAREST, Prices, Tariff};
use super::tiles::{self, Surface};
use super::window::Window;
use crate::grid::{DisjointSets, Size};
use crate::{BitGrid, Error, Pos, memory, parallel};

/// How many rows a thread looks through at a time.
const TASK_ROWS: usize = if cfg!(test) { 3 } else { 256 };

type Whole<'a, P> = Field<'a, P, Vec<u128>>;

pub(super) struct Question<'a> {
    pub labels: &'a Labels,
    pub window: &'a Window,
    pub barriers: Option<&'a BitGrid>,
    pub max_link: f64,
    pub points: &'a [Pos],
}

impl Question<'_> {
    pub fn answer(
        &self,
        costs: &CostGrid,
        watch: &mut dyn FnMut(Stage),
    ) -> Result<Findings, Error> {
        watch(Stage::Routing);
        let tariff = Tariff::new(costs, self.window);
        match tariff.table() {
            Some(table) => find(self, &tariff, &table, watch),
            None => find(self, &tariff, &tariff, watch),
        }
    }

    /// The regions of the cells that each patch is the nearest to, however far they reach.
    pub fn regions(&self, costs: &CostGrid, wants_costs: bool) -> Result<Regions, Error> {
        let (tariff, wraps) = (&Tariff::new(costs, self.window), self.window.wraps());
        let (least_price, barriers) = (tariff.least_price, self.barriers);
        let field =
            Terrain { prices: tariff, least_price, barriers, wraps }.spread(self.labels, DEAREST);
        if !tariff.fits_any_route && has_dear_route(&field) {
            return Err(tariff.overflow());
        }
        let mut found = meetings(&field, u64::MAX);
        found.sort_unstable_by_key(|it| (it.groups, it.key));
        found.dedup_by_key(|it| it.groups);
        let mut touching = memory::with_capacity(found.len());
        touching.extend(found.iter().map(|it| (it.groups, tariff.length(it.key))));
        let cost = |cell: usize| match field.claim(cell) {
            claim if claim.patch() == 0 => f32::INFINITY,
            claim => tariff.length(claim.price()) as f32,
        };
        let fill = |tile: usize, costs: &mut [f32]| {
            let [rows, cols] = tiles::extent(field.size, tile);
            for (row, costs) in rows.zip(costs.chunks_mut(tiles::SIDE)) {
                cols.clone()
                    .zip(costs)
                    .for_each(|(col, it)| *it = cost(row * field.size.cols + col));
            }
        };
        Ok(Regions { touching, costs: wants_costs.then(|| Surface::full(field.size, fill)) })
    }
}

/// Where each patch is the nearest.
#[derive(Debug)]
pub struct Regions {
    /// In order, the ids of each two patches whose regions touch, and the cost of the cheapest
    /// route that keeps to those.
    pub touching: Vec<([u32; 2], f64)>,
    /// Each cell's cost to its nearest patch.
    pub costs: Option<Surface>,
}

/// The best meeting of each two patches, and some others.
fn meetings(field: &Whole<impl Prices>, limit: u64) -> Vec<Candidate> {
    let (threads, rows) = (parallel::threads_for(16 * field.size.cells()), field.size.rows);
    Shortlist::gather(threads, limit, (0..rows).step_by(TASK_ROWS), |top, list| {
        (top..rows).take(TASK_ROWS).for_each(|row| add_meetings(field, row, list));
    })
}

fn find(
    &Question { labels, window, barriers, max_link, points }: &Question,
    tariff: &Tariff,
    prices: &impl Prices,
    watch: &mut dyn FnMut(Stage),
) -> Result<Findings, Error> {
    let (size, limit) = (labels.size, tariff.units(max_link * (1.0 + 2.0 * NOISE)).min(DEAREST));
    let terrain =
        Terrain { prices, least_price: tariff.least_price, barriers, wraps: window.wraps() };
    let field = terrain.spread(labels, limit);

    watch(Stage::Linking { groups: labels.count() });
    let mut found = meetings(&field, limit);
    choose(&mut found, &mut DisjointSets::new(labels.count() + 1));

    let way_home = |&point: &Pos| {
        let claim = Some(field.claim(size.index(point))).filter(|claim| claim.patch() != 0)?;
        let (key, ends) = (claim.price(), [point, size.pos(claim.source() as usize)]);
        Some(Span { key, length: tariff.length(key), ends, route: Route::default() })
    };
    let ways_home = Vec::from_iter(points.iter().map(way_home));
    let is_complete = found.len() + 1 >= labels.count() && ways_home.iter().all(Option::is_some);
    if !is_complete && limit == DEAREST && !tariff.fits_any_route && has_dear_route(&field) {
        return Err(tariff.overflow());
    }

    let (mut ways, mut starts) = (Ways::default(), memory::with_capacity(found.len()));
    let onwards = |cell: usize| (window.on_map(size.pos(cell)), next_home(&field, cell));
    starts
        .extend(found.iter().map(|link| link.middle.map(|cell| ways.add(cell as usize, onwards))));
    let (stops, mut links) = (Arc::new(ways.stops), memory::with_capacity(found.len()));
    links.extend(found.iter().zip(starts).map(|(link, starts)| Span {
        key: link.key,
        length: tariff.length(link.key),
        ends: link.ends.map(|cell| size.pos(cell as usize)),
        route: Route::new(&stops, starts),
    }));
    Ok(Findings { links, ways_home })
}

/// Whether a route gets halfway to the dearest that can be counted, as any link past that must.
fn has_dear_route(field: &Whole<impl Prices>) -> bool {
    field.size.positions().enumerate().any(|(cell, pos)| {
        let claim = field.claim(cell);
        let is_dear = |step: &Step| {
            step.to != cell
                && !field.claim(step.to).is_barrier()
                && claim.price() + step.price > DEAREST / 2
        };
        claim.patch() != 0 && field.steps(pos).iter().any(is_dear)
    })
}

/// Lists the meetings of a row's cells with their later neighbours.
fn add_meetings(field: &Whole<impl Prices>, row: usize, list: &mut Shortlist) {
    let Size { rows, cols } = field.size;
    for (col, cell) in (row * cols..).take(cols).enumerate() {
        let one = field.claim(cell);
        let differs = |offset: usize| field.claim(cell + offset).patch() ^ one.patch();
        let is_inside = col > 0 && col + 1 < cols && row + 1 < rows;
        if one.patch() == 0
            || is_inside && differs(1) | differs(cols - 1) | differs(cols) | differs(cols + 1) == 0
        {
            continue;
        }
        for &Step { to, price } in &field.steps(Pos::new(row, col))[STEPS.len() / 2..] {
            let other = field.claim(to);
            if one.patch() == other.patch() || other.patch() == 0 {
                continue;
            }
            let (best, key) =
                (list.best(one.patch(), other.patch()), one.price() + price + other.price());
            if key <= best.key {
                let mut halves = [(one.source(), cell as u32), (other.source(), to as u32)];
                halves.sort_unstable();
                let (ends, middle) = (halves.map(|it| it.0), halves.map(|it| it.1));
                *best = Candidate { key, ends, middle, ..*best }.min(*best);
            }
        }
    }
}

/// The next cell on the route from `cell` to its patch; `None` if it is there.
fn next_home(field: &Whole<impl Prices>, cell: usize) -> Option<usize> {
    let claim = field.claim(cell);
    let leads_home = |step: &Step| {
        let next = field.claim(step.to);
        (next.patch(), next.source()) == (claim.patch(), claim.source())
            && next.price() + step.price == claim.price()
    };
    field.steps(field.size.pos(cell)).into_iter().find(leads_home).map(|step| step.to)
}
