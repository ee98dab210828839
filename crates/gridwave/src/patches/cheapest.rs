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
use super::field::{Cells, Field, Step};
use super::geometry::NOISE;
use super::labels::Labels;
use super::model::Costs;
use super::network::{Findings, Span, Stage};
use super::tariff::{STEPS, Tariff};
use super::window::Window;
use crate::grid::{DisjointSets, Size};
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
        let [one, other] = link.middle.map(|cell| cell as usize);
        let mut route = Vec::new();
        follow(&field, one, &mut route);
        route.reverse();
        follow(&field, other, &mut route);
        span(link.key, route)
    }));
    let way_home = |&point: &Pos| {
        let point = size.index(point);
        let claim = Some(field.claim(point)).filter(|claim| claim.patch() != 0)?;
        let mut route = Vec::new();
        follow(&field, point, &mut route);
        Some(span(claim.price(), route))
    };
    Ok(Findings { links, ways_home: points.iter().map(way_home).collect() })
}

/// Lists the meetings of a row's cells with their later neighbours.
fn add_meetings(field: &Whole, row: usize, list: &mut Shortlist) {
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

/// Adds the cells of the route from `cell` to its patch.
fn follow(field: &Whole, mut cell: usize, route: &mut Vec<Pos>) {
    loop {
        let (pos, claim) = (field.size.pos(cell), field.claim(cell));
        memory::push(route, pos);
        if claim.price() == 0 {
            return;
        }
        let leads_home = |step: &Step| {
            let next = field.claim(step.to);
            (next.patch(), next.source()) == (claim.patch(), claim.source())
                && next.price() + step.price == claim.price()
        };
        cell = field
            .steps(pos)
            .into_iter()
            .find(leads_home)
            .expect("a claim comes from a neighbour")
            .to;
    }
}
