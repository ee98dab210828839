//! Union-find a day at a time, and its bugs. They leave sets half joined, so the answers hang on
//! details that are nothing to a right program.

use std::mem::{replace, take};

use super::thaw::Pond;
use crate::spreading::{Met, Walk};

#[derive(Clone, Copy)]
pub struct Forest {
    pub bug: UnionBug,
    /// Whether the first of a cell and its neighbour, or of their roots, goes under the second.
    pub goes_under: fn(usize, usize) -> bool,
    pub shortcut: Shortcut,
    /// All of a day's cells become water before any is joined.
    pub melts_first: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UnionBug {
    /// A cell, and not its root, is put under the other cell or under that one's root.
    MovesTheCell { under_root: bool },
    /// The swans' parents are compared, and not their roots.
    ComparesParents,
    /// Ice becomes water as it is put in tomorrow's queue.
    MeltsWhenQueued,
    /// The swans can be joined to, but are not in the first day's queue.
    SkipsTheSwans,
}

/// How `find` shortens the path that it has walked.
#[derive(Clone, Copy)]
pub enum Shortcut {
    Unshortened,
    Halved,
    ToTheRoot,
}

impl Forest {
    pub fn all_with(bug: UnionBug) -> Vec<Self> {
        let links: [fn(usize, usize) -> bool; 4] =
            [|_, _| true, |_, _| false, |one, other| one > other, |one, other| one < other];
        let mut forests = Vec::new();
        for goes_under in links {
            for shortcut in [Shortcut::Unshortened, Shortcut::Halved, Shortcut::ToTheRoot] {
                forests.extend([true, false].map(|melts_first| Self {
                    bug,
                    goes_under,
                    shortcut,
                    melts_first,
                }));
            }
        }
        forests
    }

    pub fn day(self, pond: &Pond, walk: Walk) -> Option<u32> {
        let mut is_queued = Vec::from_iter(pond.days.iter().map(|&day| day == 0));
        let mut parents = Vec::from_iter(0..is_queued.len());
        let mut today = Vec::from_iter(parents.iter().copied().filter(|&it| is_queued[it]));
        let mut is_water = vec![false; parents.len()];
        if self.bug == UnionBug::SkipsTheSwans {
            today.retain(|cell| !pond.swans.contains(cell));
            pond.swans.iter().for_each(|&swan| is_water[swan] = true);
        }
        let mut day = 0;
        while !today.is_empty() {
            today.iter().for_each(|&cell| is_water[cell] |= self.melts_first);
            for cell in take(&mut today) {
                is_water[cell] = true;
                walk.around(walk.source(cell)?, |_, next| {
                    if is_water[next] {
                        self.join(&mut parents, [cell, next]);
                    } else if !replace(&mut is_queued[next], true) {
                        is_water[next] = self.bug == UnionBug::MeltsWhenQueued;
                        today.push(next);
                    }
                    Met::New
                });
            }
            let [one, other] = pond.swans.map(|swan| match self.bug {
                UnionBug::ComparesParents => parents[swan],
                _ => self.root(&mut parents, swan),
            });
            if one == other {
                return Some(day);
            }
            day += 1;
        }
        None
    }

    fn join(self, parents: &mut [usize], cells: [usize; 2]) {
        let roots = cells.map(|it| self.root(parents, it));
        let upper = usize::from((self.goes_under)(roots[0], roots[1]));
        match self.bug {
            _ if roots[0] == roots[1] => {}
            UnionBug::MovesTheCell { under_root } => {
                parents[cells[1 - upper]] = if under_root { roots[upper] } else { cells[upper] };
            }
            _ => parents[roots[1 - upper]] = roots[upper],
        }
    }

    fn root(self, parents: &mut [usize], mut cell: usize) -> usize {
        let mut root = cell;
        while parents[root] != root {
            root = parents[root];
        }
        while cell != root {
            cell = match self.shortcut {
                Shortcut::Unshortened => root,
                Shortcut::Halved => {
                    parents[cell] = parents[parents[cell]];
                    parents[cell]
                }
                Shortcut::ToTheRoot => replace(&mut parents[cell], root),
            };
        }
        root
    }
}
