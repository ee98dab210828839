//! A search's clock, its watcher and its threads.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, TryRecvError, channel};
use std::time::Duration;
#[cfg(not(feature = "web-clock"))]
use std::time::Instant;

// In a browser the standard clock panics. Anywhere else, this is the standard one.
#[cfg(feature = "web-clock")]
use web_time::Instant;

use crate::{memory, parallel};

/// Whether a time limit can be kept.
pub(super) const HAS_CLOCK: bool =
    cfg!(any(feature = "web-clock", not(all(target_family = "wasm", target_os = "unknown"))));

/// How far a search has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The share of the work that is done, from 0 to 1.
    pub done: f64,
    /// The most flowers so far.
    pub flowers: usize,
}

/// How often the watcher is called while the calling thread waits for the others.
const POLL: Duration = Duration::from_millis(10);

/// Asked often during long work; false means stop now.
pub(super) type KeepGoing<'a> = &'a mut dyn FnMut() -> bool;

/// What the threads of a search tell each other.
#[derive(Default)]
pub(super) struct SharedState {
    stop: AtomicBool,
    flowers: AtomicUsize,
    /// The bits of an `f64`.
    done: AtomicU64,
}

impl SharedState {
    pub(super) fn note_flowers(&self, flowers: usize) {
        self.flowers.fetch_max(flowers, Relaxed);
    }

    pub(super) fn note_done(&self, share: f64) {
        let add = |done| Some((f64::from_bits(done) + share).to_bits());
        let _ = self.done.fetch_update(Relaxed, Relaxed, add);
    }

    fn progress(&self) -> Progress {
        let done = f64::from_bits(self.done.load(Relaxed)).min(1.0);
        Progress { done, flowers: self.flowers.load(Relaxed) }
    }
}

/// The calling thread's view of a search.
pub(super) struct Monitor<'a> {
    shared: &'a SharedState,
    watch: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    /// When the search began, and how long it may take.
    limit: Option<(Instant, Duration)>,
    /// Whether to stop early once it is plain that the work won't be done within the limit.
    impatient: bool,
    ended: bool,
}

impl<'a> Monitor<'a> {
    pub(super) fn new(
        shared: &'a SharedState,
        limit: Option<Duration>,
        watch: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Self {
        let limit = limit.map(|limit| (Instant::now(), limit));
        Self { shared, watch, limit, impatient: false, ended: false }
    }

    pub(super) fn shared(&self) -> &'a SharedState {
        self.shared
    }

    pub(super) fn is_timed(&self) -> bool {
        self.limit.is_some()
    }

    /// Whether the time limit or the watcher has ended the search.
    pub(super) fn ended(&self) -> bool {
        self.ended
    }

    pub(super) fn keep_going(&mut self) -> bool {
        let progress = self.shared.progress();
        let spent = self.limit.map_or(0.0, |(began, limit)| {
            if limit.is_zero() { 1.0 } else { began.elapsed().div_duration_f64(limit) }
        });
        self.ended = self.ended || spent >= 1.0 || (self.watch)(progress).is_break();
        if self.ended || self.impatient && spent > 0.25 && progress.done < spent / 10.0 {
            self.shared.stop.store(true, Relaxed);
        }
        !self.shared.stop.load(Relaxed)
    }

    /// Runs work that is given up if, a quarter into the time limit, it is on course to need ten
    /// times the limit. Says whether it got through.
    pub(super) fn attempt(&mut self, work: impl FnOnce(&mut Self)) -> bool {
        self.impatient = true;
        work(self);
        self.impatient = false;
        !self.shared.stop.swap(self.ended, Relaxed)
    }

    /// Runs `job` on up to `threads` threads, this one among them, and tells each its number.
    pub(super) fn in_parallel(&mut self, threads: usize, job: impl Fn(usize, KeepGoing) + Sync) {
        let (stop, (busy, all_done)) = (&self.shared.stop, channel::<()>());
        let run = &|number: usize, keep_going: KeepGoing| {
            memory::recovering(|| job(number, keep_going)).unwrap_or_else(|error| {
                stop.store(true, Relaxed);
                memory::give_up(error)
            });
        };
        let helpers = (1..threads).zip(std::iter::repeat(busy)).map(|(number, busy)| {
            move || {
                run(number, &mut || !stop.load(Relaxed));
                drop(busy);
            }
        });
        parallel::with_helpers(helpers, || {
            run(0, &mut || self.keep_going());
            // A wait reads the standard clock, so a browser, which starts no helper, must skip it.
            while all_done.try_recv() == Err(TryRecvError::Empty)
                && all_done.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout)
            {
                self.keep_going();
            }
        });
    }
}
