//! The first half of a learner's program: the day on which each cell melts.

use std::collections::VecDeque;

use gridwave_judge::Input;
use gridwave_render::NEVER;

use crate::lake::spec::{ICE, SWAN};
use crate::spreading::{Met, Moves, Spot, Walk};

/// The lake as the program sees it. Cells are numbered in reading order.
pub struct Pond {
    pub size: (usize, usize),
    /// The search starts from the first.
    pub swans: [usize; 2],
    /// 0 for water, and [`NEVER`] for ice that the thaw does not reach.
    pub days: Vec<u32>,
    /// Whether a search that is at the first spot takes itself to be at the second.
    pub is_goal: fn(Spot, Spot) -> bool,
}

/// The water that the thaw starts from. Each flag is for a swan.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sources {
    AllWater,
    /// All but these swans' cells.
    Dry([bool; 2]),
    /// All but the swans' cells, which are ice.
    SwansOnIce,
    /// The `cells` of some swans, and each day whatever those with `ponds` can swim to.
    Swans {
        cells: [bool; 2],
        ponds: [bool; 2],
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Thaw {
    Right,
    /// Each day scans the grid, and what has just melted melts the cells that come later.
    InPlace {
        backwards: bool,
    },
    /// It ends after so many days.
    Lasts(u32),
    LayersADay(u32),
    /// The day's loop is bounded by the queue's length, read afresh each time.
    AsTheQueueChanges,
    OneCellADay,
    /// The day's loop makes one turn too few, or one too many.
    OneCellShort,
    OneCellMore,
    /// Each cell melts a day too late.
    Late,
    /// A bound lets the swan into the spare cells past the grid, which are not ice.
    Spills {
        below: bool,
        right: bool,
    },
}

impl Thaw {
    /// A program melts `by_day` as the swan swims, or else all at once beforehand.
    pub fn of(self, input: &Input, sources: Sources, moves: Moves, by_day: bool) -> Pond {
        let (size, cells) = (input.size(), input.cells());
        let mut swans = input.cells_of(SWAN);
        let swans = [(); 2].map(|_| swans.next().expect("a lake has two swans"));
        let is_among = |flags: [bool; 2], cell| (0..2).any(|at| flags[at] && swans[at] == cell);
        let is_ice =
            |cell| cells[cell] == ICE || sources == Sources::SwansOnIce && cells[cell] == SWAN;
        let first = (0..cells.len()).filter(|&cell| match sources {
            Sources::Dry(dry) if is_among(dry, cell) => false,
            Sources::Swans { cells, .. } => is_among(cells, cell),
            _ => !is_ice(cell),
        });
        let swimmers = match sources {
            Sources::Swans { ponds, .. } => {
                Vec::from_iter(swans.into_iter().filter(|&it| is_among(ponds, it)))
            }
            _ => Vec::new(),
        };
        let mut days = if matches!(self, Self::InPlace { .. }) || !swimmers.is_empty() {
            self.by_scans(moves.on(size), first, &swimmers, is_ice)
        } else if by_day {
            self.by_rounds(moves.on(size), first, is_ice)
        } else {
            moves.on(size).search(first, |cell, _| is_ice(cell))
        };
        for (cell, day) in days.iter_mut().enumerate() {
            *day = match self {
                _ if !is_ice(cell) => 0,
                _ if *day == NEVER => NEVER,
                Self::Lasts(last) if *day > last => NEVER,
                Self::LayersADay(layers) => day.div_ceil(layers),
                Self::Late => *day + 1,
                _ => *day,
            };
        }
        let pond = Pond { size, swans, days, is_goal: |at, goal| at == goal };
        if let Self::Spills { below, right } = self { pond.widened(below, right) } else { pond }
    }

    fn by_scans(
        self,
        walk: Walk,
        first: impl Iterator<Item = usize>,
        swimmers: &[usize],
        is_ice: impl Fn(usize) -> bool,
    ) -> Vec<u32> {
        let (mut days, mut is_warm) = (vec![NEVER; walk.area()], vec![false; walk.area()]);
        first.for_each(|cell| is_warm[cell] = true);
        let mut scan = Vec::from_iter((0..walk.area()).filter(|&cell| is_ice(cell)));
        if self == (Self::InPlace { backwards: true }) {
            scan.reverse();
        }
        for day in 1.. {
            let swum = walk.search(swimmers.iter().copied(), |it, _| !is_ice(it) || days[it] < day);
            is_warm.iter_mut().zip(swum).for_each(|(is_warm, time)| *is_warm |= time != NEVER);
            let left = scan.len();
            scan.retain(|&cell| {
                let mut melts = false;
                if let Some(spot) = walk.source(cell) {
                    walk.around(spot, |_, next| {
                        let is_ready = days[next] != day || matches!(self, Self::InPlace { .. });
                        melts |= is_warm[next] && is_ready;
                        Met::New
                    });
                }
                if melts {
                    (days[cell], is_warm[cell]) = (day, true);
                }
                !melts
            });
            if scan.len() == left {
                break;
            }
        }
        days
    }

    fn by_rounds(
        self,
        walk: Walk,
        sources: impl Iterator<Item = usize>,
        is_ice: impl Fn(usize) -> bool,
    ) -> Vec<u32> {
        let mut days = vec![NEVER; walk.area()];
        let mut queue: VecDeque<Spot> = sources.filter_map(|it| walk.source(it)).collect();
        let mut day = 0;
        while !queue.is_empty() {
            day += 1;
            let front = match self {
                Self::OneCellADay => 1,
                Self::OneCellShort => queue.len() - 1,
                Self::OneCellMore => queue.len() + 1,
                _ => queue.len(),
            };
            if front == 0 {
                break;
            }
            let mut done = 0;
            while done < if self == Self::AsTheQueueChanges { queue.len() } else { front } {
                done += 1;
                let Some(from) = walk.take(&mut queue) else { break };
                walk.around(from, |to, cell| {
                    if !is_ice(cell) || days[cell] != NEVER {
                        return Met::Seen;
                    }
                    days[cell] = day;
                    queue.push_back(to);
                    Met::New
                });
            }
        }
        days
    }
}

impl Pond {
    /// The last day on which anything melts.
    pub fn last_day(&self) -> u32 {
        self.days.iter().copied().filter(|&day| day != NEVER).max().unwrap_or(0)
    }

    fn widened(self, below: bool, right: bool) -> Self {
        let (rows, cols) = self.size;
        let size = (rows + usize::from(below), cols + usize::from(right));
        let moved = |cell: usize| cell / cols * size.1 + cell % cols;
        let mut days = vec![0; size.0 * size.1];
        (0..rows * cols).for_each(|cell| days[moved(cell)] = self.days[cell]);
        Self { size, swans: self.swans.map(moved), days, ..self }
    }
}
