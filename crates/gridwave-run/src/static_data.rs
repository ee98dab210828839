//! Global arrays that are too large to be loaded. The program then dies before its first line, with
//! nothing to tell that from a bad pointer.

use std::fs::File;
use std::path::Path;

use gridwave_judge::MIB;
use object::{Object, ObjectSegment, ReadCache};

/// Windows and macOS load no more, and Linux only as much as the machine has.
const LARGEST: u64 = 2000 * MIB;

/// The bytes that `executable` takes once it is loaded, if they are more than can be relied on.
pub fn excess(executable: &Path) -> Option<u64> {
    let file = ReadCache::new(File::open(executable).ok()?);
    let image = object::File::parse(&file).ok()?;
    // macOS keeps the first 4 GB of addresses empty, by a segment at 0.
    let loaded = image.segments().filter(|it| it.address() != 0);
    Some(loaded.map(|it| it.size()).fold(0, u64::saturating_add)).filter(|&bytes| bytes > LARGEST)
}
