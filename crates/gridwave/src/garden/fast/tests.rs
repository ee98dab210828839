use super::decomposition::Decomposition;
use super::lanes::Lanes;
use super::soil::SoilGraph;
use super::ties::{TieBound, colouring_bound};
use crate::garden::placement::{Colour, Dose};
use crate::garden::tests::{by_the_rules, random_garden};
use crate::garden::{Garden, Recipe, Shape, Shard};
use crate::wave::on_every_path;

fn random_placement(garden: &Garden, rng: &mut fastrand::Rng) -> Vec<Dose> {
    let mut sites: Vec<usize> = (0..garden.sites().len()).collect();
    rng.shuffle(&mut sites);
    let mut doses = garden.mix().first_placement(sites);
    doses.sort();
    doses
}

fn flowers(garden: &Garden, doses: &[Dose]) -> usize {
    let sites = |colour| {
        let doses = doses.iter().filter(|dose| dose.colour == colour);
        doses.map(|dose| garden.sites()[dose.site]).collect::<Vec<_>>()
    };
    by_the_rules(garden, &sites(Colour::Green), &sites(Colour::Red)).len()
}

#[test]
fn every_lane_counts_its_own_placements_flowers() {
    let mut rng = fastrand::Rng::with_seed(8);
    for count in [1, 2, 12, 13, 63, 64, 65, 127, 128, 129, 255, 256] {
        let garden = random_garden(&mut rng, 12, 9);
        let placements: Vec<_> = (0..count).map(|_| random_placement(&garden, &mut rng)).collect();
        let expected: Vec<usize> = placements.iter().map(|doses| flowers(&garden, doses)).collect();
        let soil = SoilGraph::whole(&garden);
        on_every_path(|| {
            let (mut lanes, mut counted) = (Lanes::new(&soil, garden.mix().doses()), Vec::new());
            placements.iter().for_each(|doses| lanes.add(doses.iter().copied()));
            lanes.play(&mut || true, |_, flowers| counted.push(flowers));
            assert_eq!(counted, expected, "{garden}");
        });
    }
}

#[test]
fn no_bound_is_below_the_flowers_and_most_meet_them() {
    let mut rng = fastrand::Rng::with_seed(9);
    let (mut flowering, mut tight) = (0, 0);
    for _ in 0..400 {
        let garden = random_garden(&mut rng, 14, 14);
        let ties =
            TieBound::new(&SoilGraph::whole(&garden), garden.mix().doses(), &mut || true).unwrap();
        for _ in 0..20 {
            let doses = random_placement(&garden, &mut rng);
            let flowers = garden.score(doses.clone()).flowers;
            let (mut before, mut after, mut undecided) = (ties.all(), ties.all(), 0);
            for (place, dose) in doses.iter().enumerate() {
                assert!(
                    (undecided..dose.site).all(|site| ties.pass_over(site, &mut before) >= flowers)
                );
                assert!(
                    ties.pour(dose.site, doses.len() - place - 1, &before, &mut after) >= flowers
                );
                std::mem::swap(&mut before, &mut after);
                undecided = dose.site + 1;
            }
            let mut rivals = Vec::new();
            ties.rivals(&before, &mut rivals);
            let green = doses.iter().filter(|dose| dose.colour == Colour::Green);
            let bound = colouring_bound(&rivals, green.map(|dose| 1 << dose.site).sum());
            assert!(bound >= flowers, "{doses:?} in\n{garden}");
            flowering += usize::from(flowers > 0);
            tight += usize::from(flowers > 0 && bound == flowers);
        }
    }
    assert!(flowering > 2000 && tight > flowering / 3, "{tight} of {flowering}");
}

#[test]
fn the_bounds_drawn_in_the_comments_are_true() {
    let garden: Garden = "1 8 1 1\n2 1 1 1 2 1 2 2".parse().unwrap();
    let ties = TieBound::new(&SoilGraph::whole(&garden), 2, &mut || true).unwrap();
    // The bound after each decision, from the first site on: `+` pours, and `-` passes over.
    let bounds = |decisions: &str| -> Vec<usize> {
        let (mut chances, mut doses) = (ties.all(), 2);
        let decide = |(site, decision)| match decision {
            '-' => ties.pass_over(site, &mut chances),
            _ => {
                doses -= 1;
                ties.pour(site, doses, &chances.clone(), &mut chances)
            }
        };
        decisions.char_indices().map(decide).collect()
    };
    assert_eq!(["++", "--"].map(bounds), [[2, 1], [1, 0]]);
    assert_eq!(
        ["+-+", "+--", "-++", "-+-"].map(bounds),
        [[2, 1, 1], [2, 1, 0], [1, 1, 1], [1, 1, 0]]
    );
}

#[test]
fn dead_ends_without_a_site_are_cut_off() {
    let garden: Garden = "3 5 1 1\n2 1 1 1 2\n0 0 1 0 0\n1 1 1 1 1".parse().unwrap();
    assert_eq!(SoilGraph::whole(&garden).neighbours.len(), 1 + 5);
}

#[test]
fn islands_cost_the_sum_of_their_searches() {
    let recipe = Recipe { shape: Shape::Islands, sites: 32, green: 5, red: 5, ..Recipe::default() };
    let garden = Garden::generate(&recipe).unwrap();
    let parts = Decomposition::new(&garden, Shard::default());
    assert_eq!(parts.regions.len(), 4);
    assert!(parts.placements() * 1e4 < garden.placements().exact().unwrap() as f64);
}
