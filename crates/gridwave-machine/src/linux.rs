//! What Linux says of the machine and of this process, in bytes.

use std::path::Path;

use nix::sys::resource::{RLIM_INFINITY, Resource, getrlimit};

use crate::cgroup::{self, Room};
use crate::files::Table;

/// Swap counts, since work that needs it is slow but gets done. `proc` is where `/proc` is.
pub fn free(proc: &Path) -> Option<u64> {
    let machine = Table::read(&proc.join("meminfo"))?;
    let (memory, swap) = (machine.bytes("MemAvailable")?, machine.bytes("SwapFree").unwrap_or(0));
    let room = cgroup::narrow(Room { memory, swap, both: u64::MAX }, &proc.join("self"));
    Some(room.both.min(room.memory + room.swap))
}

/// Without the files that are mapped, which can be dropped.
pub fn held() -> Option<u64> {
    own("RssAnon")
}

/// What `ulimit -v` and `ulimit -d` leave; `None` if neither is set.
pub fn address_space() -> Option<u64> {
    let caps = [(Resource::RLIMIT_AS, "VmSize"), (Resource::RLIMIT_DATA, "VmData")];
    let left = caps.into_iter().filter_map(|(resource, used)| {
        let cap = Some(getrlimit(resource).ok()?.0).filter(|&it| it != RLIM_INFINITY)?;
        #[allow(clippy::useless_conversion, reason = "it has 32 bits on some targets")]
        Some(own(used).map_or(0, |used| u64::from(cap).saturating_sub(used)))
    });
    left.min()
}

fn own(key: &str) -> Option<u64> {
    Table::read("/proc/self/status".as_ref())?.bytes(key)
}

#[cfg(test)]
mod tests {
    use std::fs;

    /// What is free on a machine with 8 KiB available, 2 KiB of swap, and these groups in `top`.
    fn free(groups: &str, mount: &str, files: &[(&str, &str)]) -> u64 {
        let folder = tempfile::tempdir().unwrap();
        let top = folder.path().join("top");
        let mounts = format!(
            "1 0 8:1 / / rw - ext4 /dev/a rw\n2 1 0:2 / /cpu rw - cgroup cgroup rw,cpu\n3 1 0:3 {}",
            mount.replace("TOP", top.to_str().unwrap())
        );
        let machine = "MemFree: 1 kB\nMemAvailable:   8 kB\nSwapFree: 2 kB\n";
        let own = [("meminfo", machine), ("self/cgroup", groups), ("self/mountinfo", &mounts)];
        for (name, text) in own.iter().chain(files) {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        super::free(folder.path()).unwrap()
    }

    const SECOND: &str = "/ TOP rw shared:9 - cgroup2 cgroup2 rw";

    #[test]
    fn without_a_limit_it_is_what_the_machine_has() {
        assert_eq!(free("", SECOND, &[]), 10_240);
        assert_eq!(free("0::/job\n", SECOND, &[("top/job/memory.max", "max\n")]), 10_240);
    }

    #[test]
    fn the_tightest_group_above_counts_and_its_cache_is_free() {
        let mut files = vec![
            ("top/all/job/memory.max", "3000\n"),
            ("top/all/job/memory.current", "100\n"),
            ("top/all/job/memory.stat", "anon 100\n"),
            ("top/all/memory.max", "5000\n"),
            ("top/all/memory.current", "4900\n"),
            ("top/all/memory.stat", "file 999\ninactive_file 300\nactive_file 400\n"),
        ];
        assert_eq!(free("0::/all/job\n", SECOND, &files), 800 + 2048);
        files.extend([("top/all/memory.swap.max", "50"), ("top/all/memory.swap.current", "20")]);
        assert_eq!(free("0::/all/job\n", SECOND, &files), 800 + 30);
    }

    #[test]
    fn a_container_of_the_first_version_sees_only_its_own_part() {
        let groups = "5:cpu:/\n4:memory:/docker/a/job\n0::/\n";
        let mount = "/docker/a TOP rw - cgroup cgroup rw,memory";
        let mut files = vec![
            ("top/job/memory.limit_in_bytes", "9223372036854771712\n"),
            ("top/memory.limit_in_bytes", "1000\n"),
            ("top/memory.usage_in_bytes", "900\n"),
            ("top/memory.stat", "inactive_file 1\ntotal_inactive_file 500\n"),
        ];
        assert_eq!(free(groups, mount, &files), 600 + 2048);
        files.push(("top/memory.memsw.limit_in_bytes", "1100\n"));
        files.push(("top/memory.memsw.usage_in_bytes", "950\n"));
        assert_eq!(free(groups, mount, &files), 650);
    }
}
