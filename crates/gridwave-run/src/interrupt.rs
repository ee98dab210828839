//! Ctrl-C, and the other signals that ask a process to stop.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;

use crate::signals::{self, FAILING_SIGNALS, SIGINT, SigId, stopping_signals};

/// Notes a request to stop, so that there is time to clean up.
#[derive(Clone, Default)]
pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    /// Holds Ctrl-C back until `work` has given up and cleaned up; then it takes its usual course.
    pub fn deferred<T>(work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        let (interrupt, unheeded) = (Self::default(), Self::default());
        let holds = (interrupt.hold(stopping_signals())?, unheeded.hold(FAILING_SIGNALS)?);
        let result = work(&interrupt);
        drop(holds);
        if let Some(signal) = interrupt.signal() {
            signals::emulate_default_handler(signal)?;
        }
        result
    }

    /// The first Ctrl-C asks only `work` to end, and the program goes on. A second ends it.
    pub fn absorbed<T>(work: impl FnOnce(&Self) -> T) -> io::Result<T> {
        let interrupt = Self::default();
        let mut hold = Hold::new(SIGINT, &interrupt)?;
        hold.actions.push(signals::register(SIGINT, hold.is_usual.clone())?);
        Ok(work(&interrupt))
    }

    /// Fails once a stop has been requested.
    pub fn check(&self) -> io::Result<()> {
        // Not `ErrorKind::Interrupted`, which tells a writer to try again.
        self.signal().map_or(Ok(()), |_| Err(io::Error::other("interrupted")))
    }

    /// The `signals` are only noted here, for as long as the result is kept.
    pub(crate) fn hold(&self, signals: impl IntoIterator<Item = i32>) -> io::Result<Vec<Hold>> {
        signals.into_iter().map(|signal| Hold::new(signal, self)).collect()
    }

    pub(crate) fn signal(&self) -> Option<i32> {
        Some(self.0.load(Ordering::Relaxed) as i32).filter(|&signal| signal != 0)
    }
}

/// One signal, kept from its usual course until this is dropped.
pub(crate) struct Hold {
    is_usual: Arc<AtomicBool>,
    was_usual: bool,
    actions: Vec<SigId>,
}

impl Hold {
    fn new(signal: i32, interrupt: &Interrupt) -> io::Result<Self> {
        // A handler can't be taken away again, so each signal gets one that acts as if it were.
        static USUAL: Mutex<BTreeMap<i32, Arc<AtomicBool>>> = Mutex::new(BTreeMap::new());
        let is_usual = match USUAL.lock().unwrap_or_else(PoisonError::into_inner).entry(signal) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(new) => {
                let is_usual = Arc::new(AtomicBool::new(true));
                signals::register_conditional_default(signal, is_usual.clone())?;
                new.insert(is_usual).clone()
            }
        };
        let actions = vec![signals::register_usize(signal, interrupt.0.clone(), signal as usize)?];
        Ok(Self { was_usual: is_usual.swap(false, Ordering::SeqCst), is_usual, actions })
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        self.is_usual.store(self.was_usual, Ordering::SeqCst);
        self.actions.iter().for_each(|&action| _ = signals::unregister(action));
    }
}
