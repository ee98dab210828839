//! Memory grows with the rows that have arrived, not with those that are promised, and running
//! out of it is an error rather than an abort.

use super::{ErrorKind, ParseError};

/// What is reserved, untouched, on the header's word alone.
const FIRST_RESERVE_BYTES: usize = 8 << 20;
/// What a large grid must leave free, for the lines that are still to be read.
const SPARE_BYTES: usize = 64 << 20;

/// Makes room for `more` units, of the `total` that are promised.
pub(super) fn make_room<T>(
    units: &mut Vec<T>,
    more: usize,
    total: usize,
) -> Result<(), ParseError> {
    let length = units.len();
    if units.capacity() - length >= more {
        return Ok(());
    }
    let wanted = (2 * length).max(FIRST_RESERVE_BYTES / size_of::<T>());
    let wanted = wanted.min(total).max(length + more);
    units.try_reserve_exact(wanted - length).map_err(|_| out_of_memory())?;
    if length > 0 { require_memory(SPARE_BYTES) } else { Ok(()) }
}

/// Checks that there are `bytes` to be had, ahead of code that would abort without them.
pub(crate) fn require_memory(bytes: usize) -> Result<(), ParseError> {
    let mut probe = Vec::<u8>::new();
    let outcome = probe.try_reserve_exact(bytes);
    // An allocation that is never used may be optimised away.
    std::hint::black_box(&probe);
    outcome.map_err(|_| out_of_memory())
}

fn out_of_memory() -> ParseError {
    ParseError::new(ErrorKind::OutOfMemory, "memory ran out while the grid was being read")
        .with_help("check the header's sizes, or allow the program more memory")
}
