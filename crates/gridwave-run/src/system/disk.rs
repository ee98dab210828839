//! What a program has put on the disk.

use std::fs;
use std::path::Path;

use gridwave_judge::Quota;
use walkdir::WalkDir;

/// Whether `folder` holds more than `quota`. It looks at no more files than that allows.
pub fn overflows(folder: &Path, quota: Quota) -> bool {
    let mut bytes = 0_u64;
    WalkDir::new(folder).min_depth(1).into_iter().flatten().enumerate().any(|(earlier, entry)| {
        // A folder's listing on Windows has the size that an open file had when it was opened.
        bytes = bytes.saturating_add(fs::symlink_metadata(entry.path()).map_or(0, |it| it.len()));
        earlier >= quota.files || bytes > quota.bytes
    })
}
