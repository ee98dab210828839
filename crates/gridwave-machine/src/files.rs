//! The two shapes of the kernel's files of numbers.

use std::fs::read_to_string;
use std::path::Path;

/// A file of one number. `None` also for `max`, which is no limit.
pub fn number(path: &Path) -> Option<u64> {
    read_to_string(path).ok()?.trim().parse().ok()
}

/// A file of lines such as `inactive_file 4096` or `MemAvailable: 4 kB`.
pub struct Table(String);

impl Table {
    pub fn read(path: &Path) -> Option<Self> {
        read_to_string(path).ok().map(Self)
    }

    pub fn bytes(&self, key: &str) -> Option<u64> {
        self.0.lines().find_map(|line| {
            let mut words = line.split_whitespace();
            words.next().filter(|word| word.trim_end_matches(':') == key)?;
            let number: u64 = words.next()?.parse().ok()?;
            Some(if words.next() == Some("kB") { number * 1024 } else { number })
        })
    }
}
