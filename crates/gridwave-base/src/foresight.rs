//! Refusing work that would not fit, where no allocation would fail and the kernel would kill.
//!
//! A step that knows its need asks for all of it before it starts, with [`foresee`]. What only the
//! work reveals is caught by `memory`, which looks at what is free as blocks are asked for. Nothing is
//! refused until the program has given a [`Gauge`].

use std::fmt;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A look at the gauge reads files, so there is only one for so many bytes. As many are left free.
const BETWEEN_LOOKS: u64 = 16 << 20;

static GAUGE: OnceLock<Box<dyn Gauge>> = OnceLock::new();
static SINCE_LAST_LOOK: AtomicU64 = AtomicU64::new(0);

/// What the process can still have just now, in bytes; `None` if no limit is known.
pub trait Gauge: Send + Sync {
    /// Memory that is used. Past it, the process is killed.
    fn free(&self) -> Option<u64>;
    /// Memory that is asked for, used or not. Past it, an allocation fails.
    fn address_space(&self) -> Option<u64>;
}

/// Only the first gauge counts.
pub fn heed(gauge: impl Gauge + 'static) {
    GAUGE.get_or_init(|| Box::new(gauge));
}

pub(crate) fn address_space() -> Option<u64> {
    GAUGE.get()?.address_space()
}

/// Work that was refused before it started. It prints as two lines, the second with the cure.
#[derive(Clone, Debug, PartialEq)]
pub struct Shortage {
    /// As the subject of "needs".
    pub work: String,
    pub needed: u64,
    pub free: u64,
    pub cure: String,
}

impl fmt::Display for Shortage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { work, cure, .. }, needed, free) =
            (self, amount(self.needed), amount(self.free));
        write!(
            f,
            "{work} needs about {needed} of memory, but only {free} is free\n  = help: {cure}"
        )
    }
}

impl Shortage {
    /// The share of the need that can be had, less some room to spare.
    pub fn share(&self) -> f64 {
        0.8 * self.free.saturating_sub(BETWEEN_LOOKS) as f64 / self.needed as f64
    }
}

/// As in `730 MB` or `7.25 GB`.
fn amount(bytes: u64) -> String {
    match bytes.div_ceil(1_000_000) {
        megabytes @ ..1000 => format!("{megabytes} MB"),
        megabytes => format!("{:.2} GB", megabytes as f64 / 1e3),
    }
}

/// Checks that `bytes` more can be had. They must be no more than the work will surely use, or work
/// that fits would be refused.
///
/// # Errors
/// A shortage in general words, which a caller who knows better replaces.
pub fn foresee(bytes: u64) -> Result<(), Shortage> {
    if bytes < BETWEEN_LOOKS { Ok(()) } else { look(bytes) }
}

/// [`foresee`] for a block that is about to be allocated. Small ones add up.
pub(crate) fn admit(bytes: u64) -> Result<(), Shortage> {
    let earlier = SINCE_LAST_LOOK.fetch_add(bytes, Relaxed);
    if earlier.saturating_add(bytes) < BETWEEN_LOOKS { Ok(()) } else { look(bytes) }
}

/// By how many bytes a full list of this size should grow. That is by as many again, unless memory
/// is scarce: room counts as free until it is filled, so several lists could be promised the same.
pub(crate) fn growth(bytes: u64) -> u64 {
    let free = if bytes < BETWEEN_LOOKS { None } else { GAUGE.get().and_then(|it| it.free()) };
    free.map_or(bytes, |free| bytes.min((free / 16).max(BETWEEN_LOOKS / 4)))
}

fn look(bytes: u64) -> Result<(), Shortage> {
    SINCE_LAST_LOOK.store(0, Relaxed);
    let needed = bytes.saturating_add(BETWEEN_LOOKS);
    let Some(free) = GAUGE.get().and_then(|it| it.free()).filter(|&it| it < needed) else {
        return Ok(());
    };
    let cure = "later steps may need more; allow the program more memory, or use a smaller grid"
        .to_owned();
    Err(Shortage { work: "the next step".to_owned(), needed, free, cure })
}
