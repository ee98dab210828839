//! Large allocations that end in an error, where the standard ones would abort the process.
//!
//! The solvers return no `Result`, so a refusal unwinds, and [`recovering`] turns that into
//! [`Error::OutOfMemory`]. Anywhere else it is a panic with the same words.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use zerocopy::FromZeros;

use crate::Error;
use crate::foresight::{self, Shortage};

/// A block this small is not checked against the headroom, which is there for its like.
const SMALL_BLOCK: usize = 1 << 14;

static HEADROOM: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static IS_RECOVERING: Cell<bool> = const { Cell::new(false) };
    static IS_ATTEMPTING: Cell<bool> = const { Cell::new(false) };
}

/// For a process that must outlive a refusal: from now on, large blocks are given only
/// if `bytes` are left over for the small blocks, which can't be refused.
pub fn keep_headroom(bytes: usize) {
    HEADROOM.store(bytes, Relaxed);
}

/// Checks that the headroom is there, before work starts.
pub fn require_headroom() -> Result<(), Error> {
    match HEADROOM.load(Relaxed) {
        0 => Ok(()),
        bytes => ask(bytes, || Ok::<_, ()>(())),
    }
}

/// Runs `work`, and gives up on it if this module is refused memory on this thread.
pub fn recovering<T>(work: impl FnOnce() -> T) -> Result<T, Error> {
    let was_recovering = IS_RECOVERING.replace(true);
    let outcome = catch_unwind(AssertUnwindSafe(work));
    IS_RECOVERING.set(was_recovering);
    outcome.map_err(|cause| *cause.downcast().unwrap_or_else(|panic| resume_unwind(panic)))
}

/// For an allocator: whether this thread is asking in a way that can take no for an answer.
pub fn may_refuse() -> bool {
    IS_ATTEMPTING.get()
}

/// For an allocator: the error to show when it has no `bytes` for one who can't be refused.
pub fn refusal(bytes: usize) -> Error {
    Error::OutOfMemory { bytes, foreseen: None }
}

/// Asks for a new block, with `allocate` as a fallible call of `bytes`.
pub fn attempt<T, E>(bytes: usize, allocate: impl FnOnce() -> Result<T, E>) -> Result<T, Error> {
    admit(bytes)?;
    ask(bytes, allocate)
}

fn admit(bytes: usize) -> Result<(), Error> {
    if bytes < SMALL_BLOCK { Ok(()) } else { Ok(foresight::admit(bytes as u64)?) }
}

/// The one place where memory is asked for.
fn ask<T, E>(bytes: usize, allocate: impl FnOnce() -> Result<T, E>) -> Result<T, Error> {
    IS_ATTEMPTING.set(true);
    let mut headroom = Vec::<u8>::new();
    let kept = if bytes < SMALL_BLOCK { 0 } else { HEADROOM.load(Relaxed) };
    let outcome = headroom.try_reserve_exact(kept).ok().and_then(|()| allocate().ok());
    // An allocation that is never used may be optimised away.
    std::hint::black_box(&headroom);
    IS_ATTEMPTING.set(false);
    outcome.ok_or_else(|| refusal(bytes))
}

pub fn try_zeros<T: FromZeros>(count: usize) -> Result<Vec<T>, Error> {
    attempt(count.saturating_mul(size_of::<T>()), || T::new_vec_zeroed(count))
}

/// `Vec::try_reserve_exact`.
pub fn try_reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), Error> {
    let bytes = items.len().saturating_add(more).saturating_mul(size_of::<T>());
    admit(more.saturating_mul(size_of::<T>()))?;
    ask(bytes, || items.try_reserve_exact(more))
}

/// `vec![0; count]`: its memory is not touched until it is used.
pub fn zeros<T: FromZeros>(count: usize) -> Vec<T> {
    try_zeros(count).unwrap_or_else(|error| give_up(error))
}

/// `vec![value; count]`
pub fn filled<T: Clone>(value: T, count: usize) -> Vec<T> {
    let mut items = with_capacity(count);
    items.resize(count, value);
    items
}

/// `items.to_vec()`
pub fn copy<T: Clone>(items: &[T]) -> Vec<T> {
    let mut copy = with_capacity(items.len());
    copy.extend_from_slice(items);
    copy
}

/// `Vec::with_capacity`
pub fn with_capacity<T>(count: usize) -> Vec<T> {
    let mut items = Vec::new();
    reserve(&mut items, count);
    items
}

/// `Vec::reserve`: if the capacity must grow, it at least doubles, unless memory is scarce.
#[inline(always)]
pub fn reserve<T>(items: &mut Vec<T>, more: usize) {
    #[cold]
    #[inline(never)]
    fn grow<T>(items: &mut Vec<T>, more: usize) {
        let usual =
            foresight::growth(size_of_val(&items[..]) as u64) as usize / size_of::<T>().max(1);
        try_reserve(items, more.max(usual)).unwrap_or_else(|error| give_up(error));
    }
    if items.capacity() - items.len() < more {
        grow(items, more);
    }
}

/// `Vec::push`
#[inline(always)]
pub fn push<T>(items: &mut Vec<T>, item: T) {
    reserve(items, 1);
    items.push(item);
}

/// Checks that there are `bytes` to be had, ahead of code that would abort without them.
pub fn require(bytes: usize) -> Result<(), Error> {
    let mut probe = Vec::<u8>::new();
    let outcome = try_reserve(&mut probe, bytes);
    std::hint::black_box(&probe);
    outcome
}

/// Gives up on a solver's step whose `bytes` would not fit, with words for the `work` and a `cure`.
pub fn foresee(bytes: u64, work: impl FnOnce() -> String, cure: &str) {
    if let Err(shortage) = foresight::foresee(bytes) {
        let cure = format!("{cure}, or allow the program more memory");
        give_up(Shortage { work: work(), cure, ..shortage }.into());
    }
}

pub fn give_up(error: Error) -> ! {
    assert!(IS_RECOVERING.get(), "{error}");
    resume_unwind(Box::new(error))
}

// Elsewhere a refusal aborts, or there is no size that must be refused.
#[cfg(all(test, panic = "unwind", target_pointer_width = "64"))]
mod tests {
    use super::*;

    const TOO_MANY: usize = isize::MAX as usize / 8;

    #[test]
    fn a_refusal_says_what_was_needed() {
        let refusal = Err(refusal(4 * TOO_MANY));
        assert_eq!(recovering(|| zeros::<u32>(TOO_MANY).pop()), refusal);
        assert_eq!(recovering(|| filled(7u32, TOO_MANY).pop()), refusal);
        assert_eq!(recovering(|| filled(7u32, 3).pop()), Ok(Some(7)));
    }

    #[test]
    #[should_panic = "a bug"]
    fn any_other_panic_goes_on() {
        let _ = recovering(|| panic!("a bug"));
    }
}
