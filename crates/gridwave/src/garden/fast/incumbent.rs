//! The *incumbent* of branch and bound: the best placement so far, shared between threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::garden::monitor::SharedState;
use crate::garden::placement::{Dose, Scored};

pub(super) struct Incumbent<'a> {
    best: Mutex<Scored>,
    /// A copy that can be read without the lock.
    flowers: AtomicUsize,
    shared: &'a SharedState,
}

impl<'a> Incumbent<'a> {
    /// Starts from the placement that wins every tie, counted as having no flowers.
    pub(super) fn new(first: Vec<Dose>, shared: &'a SharedState) -> Self {
        Self { best: Mutex::new(Scored { flowers: 0, doses: first }), flowers: 0.into(), shared }
    }

    /// The fewest flowers with which a placement could replace the incumbent, if only in a tie.
    #[inline]
    pub(super) fn cutoff(&self) -> usize {
        self.flowers.load(Relaxed).max(1)
    }

    pub(super) fn offer(&self, placement: Scored) {
        self.flowers.fetch_max(placement.flowers, Relaxed);
        self.shared.note_flowers(placement.flowers);
        self.lock().keep_better(placement);
    }

    pub(super) fn best(&self) -> Scored {
        self.lock().clone()
    }

    fn lock(&self) -> MutexGuard<'_, Scored> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
