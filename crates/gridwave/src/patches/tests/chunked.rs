//! A map in uneven chunks gives the very network of the whole.

use std::ops::Range;

use fastrand::Rng;

use super::cases::{
    COSTS, below, case, globe, part, projected, skewed, some_length, square, whole,
};
use super::reference::Case;
use crate::Pos;
use crate::patches::chunks::{self, Window};
use crate::patches::{Landscape, Network};

fn cuts(rng: &mut Rng, length: usize) -> Vec<Range<usize>> {
    let mut ends =
        Vec::from_iter((0..below(rng, 5)).map(|_| below(rng, length)).chain([0, length]));
    ends.sort_unstable();
    ends.dedup();
    ends.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

fn in_chunks(case: &Case, rng: &mut Rng) -> Network {
    let (Landscape { geometry, projection, .. }, size) = (whole(case), [case.rows, case.cols]);
    let (down, across) = (cuts(rng, case.rows), cuts(rng, case.cols));
    let windows = down.iter().flat_map(|rows| {
        across.iter().map(|cols| {
            Window::new(geometry, projection.clone(), size, rows.clone(), cols.clone()).unwrap()
        })
    });
    let windows = Vec::from_iter(windows);
    let lines = |it: &Window| {
        (Vec::from_iter(it.rows.clone()), Vec::from_iter(it.cols.clone().into_iter().flatten()))
    };

    let (mut fragments, mut fragment_at) = (Vec::new(), vec![vec![None; case.cols]; case.rows]);
    for window in &windows {
        let (rows, cols) = lines(window);
        let (labels, tallies) = chunks::fragments(part(case, &rows, &cols), window).unwrap();
        for (&row, &col) in rows.iter().flat_map(|row| cols.iter().map(move |col| (row, col))) {
            let label = labels.get(window.local(Pos::new(row, col)));
            fragment_at[row][col] = label.checked_sub(1).map(|it| it + fragments.len() as u32);
        }
        fragments.extend(tallies);
    }
    let pairs = case
        .cells()
        .into_iter()
        .flat_map(|a| case.neighbours(a, case.has_eight).into_iter().map(move |b| (a, b)));
    let touching = pairs
        .filter(|&(a, b)| case.touch(a, b))
        .filter_map(|(a, b)| Some([fragment_at[a.0][a.1]?, fragment_at[b.0][b.1]?]));
    let (ids, patches) = chunks::stitch(&fragments, touching, &windows[0], case.min_area);

    let (mut links, mut homes) = (Vec::new(), vec![None; case.points.len()]);
    for chunk in &windows {
        let reach =
            chunks::reach(case.max_link, COSTS.into_iter().filter(|_| case.costs.is_some()));
        let window = chunk.widened(reach);
        let (rows, cols) = lines(&window);
        let id_at = |row: usize, col: usize| fragment_at[row][col].map_or(0, |it| ids[it as usize]);
        let ids = Vec::from_iter(
            rows.iter().flat_map(|&row| cols.iter().map(move |&col| id_at(row, col))),
        );
        let holds = |pos: &Pos| chunk.rows.contains(&pos.row) && chunk.cols[0].contains(&pos.col);
        let (own, points): (Vec<_>, _) =
            whole(case).points.into_iter().enumerate().filter(|it| holds(&it.1)).unzip();
        let landscape = Landscape { points, ..part(case, &rows, &cols) };
        let (found, found_homes) = chunks::search(landscape, chunk, reach, &ids).unwrap();
        links.extend(found);
        own.into_iter()
            .zip(found_homes)
            .for_each(|(place, home)| homes[place] = home.map(|it| (it.patch, it.distance)));
    }
    chunks::assemble(&patches, links, &homes, &windows[0])
}

#[test]
fn chunks_give_the_same_ids_lengths_and_routes() {
    for seed in 0..800 {
        let rng = &mut Rng::with_seed(seed);
        let ground = [square, skewed, globe, projected][seed as usize % 4];
        let mut case = case(rng, 30, ground, seed / 4 % 2 == 1);
        case.max_link = some_length(&case, rng);
        assert_eq!(in_chunks(&case, rng), whole(&case).network().unwrap(), "seed {seed}");
    }
}
