//! The first half of a learner's program: which placements it tries, and in which order.

use gridwave_judge::Input;

use crate::garden::spec::{LAKE, SITE, SOIL};
use crate::spreading::Walk;

pub const GREEN: u8 = 1;
pub const RED: u8 = 2;

/// Past this many, a program that pours anywhere would not finish.
const MOST_SITES: usize = 12;

/// The sites of green and of red, as a bit for each site.
pub type Placement = [u32; 2];

/// How many doses a program pours, of so many green, so many red and so many sites.
pub type Dosing = fn(u32, u32, u32) -> [u32; 2];

#[derive(Clone, Copy)]
pub enum Choice {
    Right,
    Doses(Dosing),
    /// These colours may leave doses unused, as when one site is taken for two of them.
    Fewer([bool; 2]),
    /// Site by site, until either colour is used up.
    EndsWithOneColour,
    /// Site by site, with these ranks as in [`Listing::BySite`], and a site that is passed over keeps
    /// its last dose. It `ends_early` if it spreads as soon as the doses are used up.
    NeverUndone {
        ranks: [u8; 3],
        ends_early: bool,
    },
    /// It never tries those for which this holds, given the number of sites.
    Skips(fn(Placement, usize) -> bool),
    /// Red may take a site that green has.
    Overlaps,
    /// It pours on plain soil, and perhaps on sites too.
    OnSoil {
        and_sites: bool,
    },
}

/// The order in which placements are tried.
#[derive(Clone, Copy)]
pub enum Listing {
    GreenThenRed,
    SitesThenGreen,
    /// Site by site, with these ranks for no dose, green and red.
    BySite([u8; 3]),
}

pub const LISTINGS: [Listing; 8] = [
    Listing::GreenThenRed,
    Listing::SitesThenGreen,
    Listing::BySite([0, 1, 2]),
    Listing::BySite([0, 2, 1]),
    Listing::BySite([1, 0, 2]),
    Listing::BySite([1, 2, 0]),
    Listing::BySite([2, 0, 1]),
    Listing::BySite([2, 1, 0]),
];

impl Choice {
    pub fn sites(self, input: &Input, walk: Walk) -> Option<Vec<usize>> {
        let is_site = |token: u8| match self {
            Self::OnSoil { and_sites: true } => token != LAKE,
            Self::OnSoil { and_sites: false } => token == SOIL,
            _ => token == SITE,
        };
        let cells = (0..input.cells().len()).filter(|&it| is_site(input.cells()[it]));
        let sites = Vec::from_iter(cells.filter(|&it| walk.source(it).is_some()));
        (sites.len() <= MOST_SITES).then_some(sites)
    }

    pub fn placements(self, input: &Input, sites: usize) -> Vec<Placement> {
        let numbers = input.numbers();
        let doses = match (self, numbers[0] as u32, numbers[1] as u32) {
            (Self::Doses(doses), green, red) => doses(green, red, sites as u32),
            (_, green, red) => [green, red],
        };
        if let Self::NeverUndone { ranks, ends_early } = self {
            let mut search =
                Backtracking { ranks, ends_early, sites, poured: [0; 2], tried: Vec::new() };
            search.pour(0, doses);
            return search.tried;
        }
        let [greens, reds] = [0, 1].map(|colour| {
            let least = match self {
                Self::Fewer(may) if may[colour] => 1,
                Self::EndsWithOneColour => 0,
                _ => doses[colour],
            };
            let sets =
                (0..1u32 << sites).filter(|it| (least..=doses[colour]).contains(&it.count_ones()));
            Vec::from_iter(sets)
        });
        let pairs = greens.into_iter().flat_map(|green| reds.iter().map(move |&red| [green, red]));
        let is_tried = |&[green, red]: &Placement| match self {
            Self::Overlaps => true,
            _ if green & red != 0 => false,
            Self::Skips(is_skipped) => !is_skipped([green, red], sites),
            // The colour on the last site has just been used up, and the other has not.
            Self::EndsWithOneColour => {
                [green.count_ones() == doses[0], red.count_ones() == doses[1]]
                    == [green > red, red > green]
            }
            _ => true,
        };
        pairs.filter(is_tried).collect()
    }
}

struct Backtracking {
    ranks: [u8; 3],
    ends_early: bool,
    sites: usize,
    poured: Placement,
    tried: Vec<Placement>,
}

impl Backtracking {
    fn pour(&mut self, site: usize, left: [u32; 2]) {
        if left == [0; 2] && (self.ends_early || site == self.sites) {
            return self.tried.push(self.poured);
        }
        if site == self.sites {
            return;
        }
        let mut doses = [None, Some(0), Some(1)];
        doses.sort_by_key(|it| self.ranks[it.map_or(0, |colour: usize| colour + 1)]);
        for dose in doses {
            let mut left = left;
            if let Some(colour) = dose {
                let Some(fewer) = left[colour].checked_sub(1) else { continue };
                left[colour] = fewer;
                self.poured[colour] |= 1 << site;
                self.poured[1 - colour] &= !(1 << site);
            }
            self.pour(site + 1, left);
        }
    }
}

impl Listing {
    pub fn sort(self, placements: &mut [Placement]) {
        // Of two sets of one size, a list of combinations has first the one with the earlier site.
        let place = |set: u32| u64::from(!set.reverse_bits());
        placements.sort_by_cached_key(|&[green, red]| match self {
            Self::GreenThenRed => place(green) << 32 | place(red),
            Self::SitesThenGreen => place(green | red) << 32 | place(green),
            Self::BySite(ranks) => (0..MOST_SITES).fold(0, |key, site| {
                3 * key + u64::from(ranks[((green >> site & 1) + 2 * (red >> site & 1)) as usize])
            }),
        });
    }
}
