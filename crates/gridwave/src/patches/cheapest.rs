//! Links by least cost. Each cell belongs to the patch that its cheapest route leads to, and where
//! two neighbours belong to different patches, their routes make a candidate (Mehlhorn, 1988).
//!
//! ```text
//! A a a b b B      a and b meet, at the price of both routes and the step between them
//! ```
//!
//! No link is missed. If a cell of its route belonged to a third source, that source would be nearer
//! to both of the link's ends than they are to each other, or as near and earlier in reading order.

use super::candidates::{Candidate, Shortlist, choose};
use super::field::{Cells, Field};
use super::geometry::NOISE;
use super::labels::Labels;
use super::model::Costs;
use super::network::{Findings, Span, Stage};
use super::tariff::{STEPS, Tariff};
use super::window::Window;
use crate::grid::DisjointSets;
use crate::{Error, Pos, memory, parallel};

/// How many rows a thread looks through at a time.
const TASK_ROWS: usize = if cfg!(test) { 3 } else { 256 };

type Whole<'a> = Field<'a, &'a [u128]>;

pub(super) fn find(
    labels: &Labels,
    window: &Window,
    costs: &Costs,
    max_link: f64,
    points: &[Pos],
    watch: &mut dyn FnMut(Stage),
) -> Result<Findings, Error> {
    let (size, tariff) = (labels.size, Tariff::new(costs, window)?);
    let limit = tariff.units(max_link * (1.0 + 2.0 * NOISE));
    watch(Stage::Routing);
    let cells = Cells::spread(labels, costs, &tariff, window.wraps(), limit)?;
    let field = cells.field(size, &tariff, window.wraps());

    watch(Stage::Linking { groups: labels.count() });
    let (threads, tops) =
        (parallel::threads_for(16 * size.cells()), (0..size.rows).step_by(TASK_ROWS));
    let mut found = Shortlist::gather(threads, limit, tops, |top, list| {
        (top..size.rows).take(TASK_ROWS).for_each(|row| add_meetings(&field, row, list));
    });
    choose(&mut found, &mut DisjointSets::new(labels.count() + 1));

    let span = |key: u64, route: Vec<Pos>| Span {
        key,
        length: tariff.length(key),
        ends: [route[0], route[route.len() - 1]],
        route,
    };
    let mut links = memory::with_capacity(found.len());
    links.extend(found.iter().map(|link| {
        let [one, other] = link.middle.map(|cell| size.pos(cell as usize));
        let mut route = Vec::new();
        follow(&field, one, &mut route);
        route.reverse();
        follow(&field, other, &mut route);
        span(link.key, route)
    }));
    let way_home = |&point: &Pos| {
        let claim = Some(field.claim(point)).filter(|claim| claim.patch() != 0)?;
        let mut route = Vec::new();
        follow(&field, point, &mut route);
        Some(span(claim.price(), route))
    };
    Ok(Findings { links, ways_home: points.iter().map(way_home).collect() })
}

/// Lists the meetings of a row's cells with their later neighbours.
fn add_meetings(field: &Whole, row: usize, list: &mut Shortlist) {
    for from in (0..field.size.cols).map(|col| Pos::new(row, col)) {
        let one = field.claim(from);
        for step in STEPS.len() / 2..STEPS.len() {
            let Some(to) = field.neighbour(from, step) else { continue };
            let other = field.claim(to);
            if one.patch() == other.patch() || one.patch() == 0 || other.patch() == 0 {
                continue;
            }
            let Some(price) = field.price(from, step, to) else { continue };
            let mut ends = [one.source(), other.source()];
            let mut middle = [from, to].map(|pos| field.size.index(pos) as u32);
            if ends[0] > ends[1] {
                ends.reverse();
                middle.reverse();
            }
            let best = list.best(one.patch(), other.patch());
            let key = one.price() + price + other.price();
            *best = Candidate { key, ends, middle, ..*best }.min(*best);
        }
    }
}

/// Adds the cells of the route from `cell` to its patch.
fn follow(field: &Whole, mut cell: Pos, route: &mut Vec<Pos>) {
    memory::push(route, cell);
    while field.claim(cell).price() > 0 {
        let claim = field.claim(cell);
        let leads_home = |step: usize| {
            let to = field.neighbour(cell, step)?;
            let (next, price) = (field.claim(to), field.price(cell, step, to)?);
            let is_on_route = (next.patch(), next.source()) == (claim.patch(), claim.source());
            (is_on_route && next.price() + price == claim.price()).then_some(to)
        };
        cell = (0..STEPS.len()).find_map(leads_home).expect("a claim comes from a neighbour");
        memory::push(route, cell);
    }
}
