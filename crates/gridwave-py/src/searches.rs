//! A study's searches: open to Ctrl-C, and in the form in which they travel to an executor and back.

use std::cell::RefCell;

use gridwave::patches::study::{Found, Searches, Way};
use gridwave_base::memory;
use gridwave_maps::Error;
use gridwave_studies::landscape::{Task, Work};
use pyo3::prelude::*;

use crate::convert::Raise;
use crate::interrupt::{Caller, abandonable};

/// The fields of a task's `Searches`, and whether it is after a loss.
#[derive(FromPyObject, IntoPyObject)]
pub struct Sought(Option<Vec<[u32; 2]>>, f64, bool, Option<f64>, bool);

impl From<Sought> for Task {
    fn from(Sought(pairs, limit, wants_routes, width, is_after): Sought) -> Self {
        Self { searches: Searches { pairs, limit, wants_routes, width }, is_after }
    }
}

impl From<&Task> for Sought {
    fn from(Task { searches: it, is_after }: &Task) -> Self {
        Self(it.pairs.clone(), it.limit, it.wants_routes, it.width, *is_after)
    }
}

/// The fields of each way, and each tile of extra costs with its number. Lists are little-endian.
#[derive(FromPyObject, IntoPyObject)]
pub struct Shard(Vec<([u32; 2], f64, f64, Vec<u8>)>, Vec<(usize, Vec<u8>)>);

impl From<Found> for Shard {
    fn from(Found { ways, extra }: Found) -> Self {
        let way = |it: Way| {
            (
                it.patches,
                it.cost,
                it.length,
                it.cells.iter().flat_map(|it| it.to_le_bytes()).collect(),
            )
        };
        let tiles = extra
            .iter()
            .map(|(tile, costs)| (tile, costs.iter().flat_map(|it| it.to_le_bytes()).collect()));
        Self(ways.into_iter().map(way).collect(), tiles.collect())
    }
}

impl Shard {
    fn add_to(self, found: &mut Found) {
        fn list<T>(bytes: &[u8], item: fn([u8; 4]) -> T) -> Vec<T> {
            bytes.as_chunks().0.iter().copied().map(item).collect()
        }
        let ways = self.0.iter().map(|&(patches, cost, length, ref cells)| Way {
            patches,
            cost,
            length,
            cells: list(cells, u32::from_le_bytes),
        });
        found.add(
            ways.collect(),
            self.1.iter().map(|(tile, costs)| (*tile, list(costs, f32::from_le_bytes))),
        );
    }
}

/// Waits for `solve`, which stops at its next step once nobody waits. `shards` is called with what is
/// sought, and yields the shards that an executor has done.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    check: Option<&Py<PyAny>>,
    shards: Option<Py<PyAny>>,
    solve: impl FnOnce(Work) -> Result<T, Error> + Send + 'static,
) -> PyResult<T> {
    let caller = Caller::default();
    let waits = caller.waits();
    abandonable(py, check, move || {
        // Unwinding is how a solver gives up, and nobody will read why.
        let watch = |_| {
            if waits().is_break() {
                memory::give_up(memory::refusal(0));
            }
        };
        let raised = RefCell::new(None);
        let elsewhere = |task: &Task, found: &mut Found| {
            let gather = |py: Python<'_>| {
                let all =
                    shards.iter().map(|it| it.bind(py).call1((Sought::from(task),))?.try_iter());
                all.collect::<PyResult<Vec<_>>>()?
                    .into_iter()
                    .flatten()
                    .try_for_each(|shard| shard?.extract::<Shard>().map(|it| it.add_to(found)))
            };
            Python::attach(gather).map_err(|error: PyErr| {
                raised.replace(Some(error));
                Error::Unfit(String::new())
            })
        };
        let work = Work { watch: &watch, elsewhere: shards.as_ref().map(|_| &elsewhere as _) };
        solve(work).map_err(|error| raised.take().unwrap_or_else(|| error.raise()))
    })?
}
