//! Linux's processes, as `/proc` shows them.

use std::time::Duration;

use nix::sys::prctl;
use nix::sys::signal::Signal;
use nix::unistd::Pid;
use procfs::process::{Process, Stat, all_processes};

use crate::system::family::Usage;

/// The bytes in a unit of `getrusage`'s peak memory.
pub const PEAK_MEMORY_UNIT: u64 = 1024;

pub fn die_with_parent() {
    let _ = prctl::set_pdeathsig(Signal::SIGKILL);
}

/// Makes this process the parent of any descendant that loses its own.
pub fn adopt_orphans() {
    let _ = prctl::set_child_subreaper(true);
}

pub fn with_parents() -> Vec<(Pid, Pid)> {
    let stats = all_processes().into_iter().flatten().flatten().flat_map(|it| it.stat());
    stats.map(|stat| (Pid::from_raw(stat.pid), Pid::from_raw(stat.ppid))).collect()
}

pub fn usage(pid: Pid) -> Option<Usage> {
    let process = Process::new(pid.as_raw()).ok()?;
    let stat = process.stat().ok()?;
    // Its own time, and that of the children that it has collected.
    let ticks = (stat.utime + stat.stime).saturating_add_signed(stat.cutime + stat.cstime);
    let is_busy = |stat: &Stat| matches!(stat.state, 'R' | 'D');
    let threads = || process.tasks().into_iter().flatten().flatten().flat_map(|it| it.stat());
    Some(Usage {
        time: Duration::from_millis(ticks * 1000 / procfs::ticks_per_second()),
        memory: stat.rss * procfs::page_size(),
        busy: is_busy(&stat) || threads().any(|thread| is_busy(&thread)),
    })
}
