//! Networks that are made by brute force from small drawings. The command's tests use them too.

use gridwave::Pos;
use gridwave_render::network::{CLOSED, Chart, GAP, Gap, Link, Unit};

/// A digit is a cell of the patch with that id, and `X` is closed. With cells of 100 m, the links
/// are 1–2 (200 m), 3–4 (300 m), 2–3 (400 m) and 4–5 (447 m).
pub const WOODS: [&str; 7] = [
    "111.2...33",
    "111.2...33",
    "111.......",
    "..........",
    "XX.......4",
    "XX........",
    "XX...5....",
];

pub fn woods(distance: f64) -> Chart {
    let id = |letter: char| if letter == 'X' { CLOSED } else { letter.to_digit(10).unwrap_or(GAP) };
    let chart = of([WOODS.len(), WOODS[0].len()], WOODS.concat().chars().map(id).collect(), 100.0);
    Chart { distance, ..chart }
}

/// One row of `count` patches, whose lengths and gaps are scattered, with many ties.
pub fn beads(count: u32) -> Chart {
    let bead =
        |id: u32| [vec![id; (1 + id * id % 5) as usize], vec![GAP; (1 + id * 7 % 11) as usize]];
    let pixels = (1..=count).flat_map(bead).flatten().collect::<Vec<_>>();
    of([1, pixels.len()], pixels, 30.0)
}

/// The network of `pixels`, with square cells of this `side`.
pub fn of(extent: [usize; 2], pixels: Vec<u32>, side: f64) -> Chart {
    let cells: Vec<_> = (pixels.iter().enumerate())
        .filter(|&(_, &id)| id != GAP && id != CLOSED)
        .map(|(at, &id)| (id, Pos::new(at / extent[1], at % extent[1])))
        .collect();
    let mut areas = vec![0.0; cells.iter().map(|it| it.0 as usize).max().unwrap_or(0)];
    cells.iter().for_each(|&(id, _)| areas[id as usize - 1] += side * side);
    let pairs = cells.iter().flat_map(|&a| cells.iter().map(move |&b| [a, b]));
    let mut candidates: Vec<_> =
        pairs.filter(|[a, b]| a.0 < b.0).map(|it| link(it, side)).collect();
    candidates.sort_by(|a, b| a.length.total_cmp(&b.length));
    let mut links: Vec<Link> = Vec::new();
    let mut labels: Vec<_> = (0..areas.len()).collect();
    for link in candidates {
        if join(&mut labels, &link) {
            links.push(link);
        }
    }
    Chart {
        name: "woods.tif".to_owned(),
        answer: "Some patches".to_owned(),
        points_answer: None,
        rule: "Distances are straight lines.".to_owned(),
        notes: Vec::new(),
        extent,
        block: [1, 1],
        pixels,
        backdrop: None,
        cell: [side; 2],
        scale_holds: None,
        unit: Unit::Metre,
        is_cost: false,
        areas,
        ids: Vec::new(),
        links,
        gaps: Vec::new(),
        distance: 0.0,
        max_link: None,
        points: Vec::new(),
        chain: Vec::new(),
    }
}

pub fn gap(link: usize) -> Gap {
    Gap { link, place: "somewhere".to_owned() }
}

/// For each patch, a number that it shares with just those of its group.
pub fn labels(chart: &Chart, distance: f64) -> Vec<usize> {
    let mut labels: Vec<_> = (0..chart.areas.len()).collect();
    for link in chart.links.iter().filter(|link| link.length <= distance) {
        join(&mut labels, link);
    }
    labels
}

/// The area of each patch's group.
pub fn group_areas(chart: &Chart, labels: &[usize]) -> Vec<f64> {
    let members = |label| labels.iter().zip(&chart.areas).filter(move |it| it.0 == label);
    labels.iter().map(|label| members(label).map(|it| it.1).sum()).collect()
}

/// Says whether the link's ends were apart.
fn join(labels: &mut [usize], link: &Link) -> bool {
    let [kept, lost] = link.patches.map(|id| labels[id as usize - 1]);
    labels.iter_mut().filter(|label| **label == lost).for_each(|label| *label = kept);
    kept != lost
}

fn link(ends: [(u32, Pos); 2], side: f64) -> Link {
    let [from, to] = ends.map(|(_, pos)| [pos.row as f32 + 0.5, pos.col as f32 + 0.5]);
    let length = side * f64::from(to[0] - from[0]).hypot(f64::from(to[1] - from[1]));
    Link {
        patches: ends.map(|it| it.0),
        length,
        area_joined: side * side,
        lines: vec![vec![from, to]],
    }
}
