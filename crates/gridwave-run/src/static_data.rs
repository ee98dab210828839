//! Global arrays that are too large to be loaded. The program then dies before its first line, with
//! nothing to tell that from a bad pointer.

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use gridwave_judge::{Ending, MIB};
use object::{Object, ObjectSegment, ReadCache};

use crate::launch::{Finished, Launch};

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

/// The `run` of `launch`, with the `excess` for its ending if it crashed or, as on Windows, was not
/// even started.
pub fn blame(excess: Option<u64>, launch: &Launch, run: Result<Finished>) -> Result<Finished> {
    match (excess.map(Ending::HugeArrays), run) {
        (Some(ending), Ok(run)) if run.ending.is_crash() => Ok(Finished { ending, ..run }),
        (Some(ending), Err(error)) if launch.was_refused(&error) => {
            Ok(Finished { ending, time: Duration::ZERO, memory: 0, stdout: vec![], stderr: vec![] })
        }
        (_, run) => run,
    }
}
