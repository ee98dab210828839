//! Long work: it tells of its progress, and is refused if it would take days.

use std::convert::Infallible;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::{Error, memory, parallel};

/// In nanoseconds. Work is estimated from counts of steps, so the same job is refused everywhere.
const DAY: f64 = 86_400e9;
/// Fewer jobs than this are never estimated, since a sample would be much of the work.
const FEWEST_ESTIMATED: usize = 1000;
const SAMPLES: usize = 12;

/// How far one stage of the work has got.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// As in "finding routes".
    pub doing: &'static str,
    /// How many of its jobs are done.
    pub done: usize,
    /// How many there are.
    pub total: usize,
}

/// Any thread may call it.
pub type Watch<'a> = &'a (dyn Fn(Step) + Sync);

/// Refuses `count` jobs if they would take days. `job` does one, and gives about its nanoseconds.
pub(super) fn admit(
    count: usize,
    work: impl FnOnce() -> String,
    cure: &'static str,
    job: impl FnMut(usize) -> f64,
) -> Result<(), Error> {
    let days = if count < FEWEST_ESTIMATED { 0.0 } else { mean(count, job) * count as f64 / DAY };
    if days < 1.5 { Ok(()) } else { Err(Error::TooMuchWork { work: work(), days, cure }) }
}

/// The mean of `value` over a few places that are spread over `0..count`.
pub(super) fn mean(count: usize, value: impl FnMut(usize) -> f64) -> f64 {
    let places = (0..SAMPLES as u64).map(|at| (2 * at + 1) * count as u64 / (2 * SAMPLES as u64));
    places.map(|it| it as usize).map(value).sum::<f64>() / SAMPLES as f64
}

/// Jobs that count from 0. Each thread keeps a scratch space `W` from one job to the next.
#[derive(Clone, Copy)]
pub(super) struct Jobs<'a> {
    pub doing: &'static str,
    pub count: usize,
    pub threads: usize,
    pub watch: Watch<'a>,
}

impl<'a> Jobs<'a> {
    /// One for each patch, whose work grows with the number of patches.
    pub fn of_patches(doing: &'static str, count: usize, watch: Watch<'a>) -> Self {
        let threads = parallel::threads_for(count.saturating_mul(count).saturating_mul(64));
        Self { doing, count, threads, watch }
    }

    /// Gives the jobs' results, in order.
    pub fn map<W: Default + Send, T: Default + Send>(
        self,
        job: impl Fn(&mut W, usize) -> T + Sync,
    ) -> Vec<T> {
        let (idle, done) = (Mutex::new(Vec::new()), AtomicUsize::new(0));
        let mut results = memory::with_capacity(self.count);
        results.resize_with(self.count, T::default);
        self.tell(0);
        parallel::each(self.threads, results.iter_mut().enumerate(), |(index, result)| {
            let mut scratch = parallel::lock(&idle).pop().unwrap_or_default();
            *result = job(&mut scratch, index);
            parallel::lock(&idle).push(scratch);
            self.tell(done.fetch_add(1, Relaxed) + 1);
        });
        results
    }

    /// Has each job add to so many `sums`. They are added up in one order on any number of threads.
    pub fn sum<W: Default>(
        self,
        sums: usize,
        job: impl Fn(&mut W, usize, &mut [f64]) + Sync,
    ) -> Vec<f64> {
        let batch = (self.count / 1024).max(16);
        let run = |(scratch, own): &mut (W, Vec<f64>),
                   at: usize,
                   turn: &mut parallel::Turn<Vec<f64>, _>| {
            let jobs = at * batch..self.count.min((at + 1) * batch);
            *own = memory::zeros(sums);
            jobs.clone().for_each(|index| job(scratch, index, own));
            if let Some(all) = turn.wait() {
                all.iter_mut().zip(&*own).for_each(|(all, own)| *all += own);
                self.tell(jobs.end);
            }
            Ok::<_, Infallible>(())
        };
        let Ok(all) =
            parallel::in_turns(self.threads, self.count.div_ceil(batch), memory::zeros(sums), run);
        all
    }

    fn tell(self, done: usize) {
        (self.watch)(Step { doing: self.doing, done, total: self.count });
    }
}
