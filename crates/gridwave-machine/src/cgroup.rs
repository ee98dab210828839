//! What the limits of a process's control group leave, with those of all the groups above it.
//!
//! A group's usage includes the files that it has read, which the kernel drops before it kills. The
//! crates that read these limits count those as used, and so would refuse work that fits.

use std::fs::read_to_string;
use std::path::{Path, PathBuf};

use crate::files::{Table, number};

/// The bytes that are left.
#[derive(Clone, Copy)]
pub struct Room {
    pub memory: u64,
    pub swap: u64,
    pub both: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Version {
    One,
    Two,
}

/// What is left of the machine's `room` for the process whose folder in `/proc` is given.
pub fn narrow(room: Room, process: &Path) -> Room {
    let Some((version, top, own)) = locate(process) else { return room };
    let groups = own.ancestors().map(|group| top.join(group));
    groups.fold(room, |Room { memory, swap, both }, group| {
        let left = |most: u64, limit: &str, usage: &str, droppable: &[&str]| {
            left_in(&group, limit, usage, droppable).map_or(most, |left| left.min(most))
        };
        if version == Version::One {
            let cache = &["total_active_file", "total_inactive_file"];
            let memory = left(memory, "limit_in_bytes", "usage_in_bytes", cache);
            let both = left(both, "memsw.limit_in_bytes", "memsw.usage_in_bytes", cache);
            return Room { memory, swap, both };
        }
        let cache = &["active_file", "inactive_file", "slab_reclaimable"];
        let swap = left(swap, "swap.max", "swap.current", &[]);
        Room { memory: left(memory, "max", "current", cache), swap, both }
    })
}

/// `None` if the group has no such limit.
fn left_in(group: &Path, limit: &str, usage: &str, droppable: &[&str]) -> Option<u64> {
    let file = |name: &str| group.join(format!("memory.{name}"));
    // The first version writes no limit as a number near 2⁶³.
    let limit = number(&file(limit)).filter(|&it| it < 1 << 62)?;
    let parts = Table::read(&file("stat"))?;
    let cache: u64 = droppable.iter().filter_map(|key| parts.bytes(key)).sum();
    Some(limit.saturating_sub(number(&file(usage))?.saturating_sub(cache)))
}

/// Where the groups that limit memory are mounted, and the way from there to the process's own.
fn locate(process: &Path) -> Option<(Version, PathBuf, PathBuf)> {
    let lists_memory = |list: &str| list.split(',').any(|it| it == "memory");
    let groups = read_to_string(process.join("cgroup")).ok()?;
    // Where both versions are mounted, memory belongs to the first if that has it.
    let mut lines = groups.lines().filter_map(|line| line.split_once(':')?.1.split_once(':'));
    let (version, own) = match lines.clone().find(|(controllers, _)| lists_memory(controllers)) {
        Some((_, own)) => (Version::One, own),
        None => (Version::Two, lines.find(|(controllers, _)| controllers.is_empty())?.1),
    };
    read_to_string(process.join("mountinfo")).ok()?.lines().find_map(|line| {
        let (mount, system) = line.split_once(" - ")?;
        let is_wanted = match version {
            Version::One => {
                system.starts_with("cgroup ") && lists_memory(system.split(' ').nth(2)?)
            }
            Version::Two => system.starts_with("cgroup2 "),
        };
        // A container may see only its own part of the tree, from `root` down.
        let mut words = mount.split(' ').skip(3);
        let (root, top) = (words.next().filter(|_| is_wanted)?, words.next()?);
        Some((version, top.into(), Path::new(own).strip_prefix(root).ok()?.into()))
    })
}
