//! macOS's processes, as libproc shows them. The crate that wraps it needs Apple's headers and
//! libclang to build, so its three calls are made here.

#![allow(unsafe_code)]

use std::time::Duration;

use nix::libc;
use nix::unistd::Pid;

use crate::system::family::Usage;

/// The bytes in a unit of `getrusage`'s peak memory.
pub const PEAK_MEMORY_UNIT: u64 = 1;

// macOS has neither service, so only descendants that were seen in time are ended.
pub fn die_with_parent() {}
pub fn adopt_orphans() {}

pub fn with_parents() -> Vec<(Pid, Pid)> {
    let mut pids: Vec<libc::pid_t> = vec![0; 1 << 14];
    let bytes = size_of_val(pids.as_slice()) as libc::c_int;
    // SAFETY: the buffer is live and of that size.
    let count = unsafe { libc::proc_listallpids(pids.as_mut_ptr().cast(), bytes) };
    pids.truncate(count.max(0) as usize);
    let parent = |pid| Some(Pid::from_raw(info(pid)?.pbsd.pbi_ppid as libc::pid_t));
    pids.into_iter().map(Pid::from_raw).filter_map(|pid| Some((pid, parent(pid)?))).collect()
}

#[allow(deprecated, reason = "libc points to another crate for this one call")]
pub fn usage(pid: Pid) -> Option<Usage> {
    let task = info(pid)?.ptinfo;
    let mut clock = libc::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: the pointer is to a live value of the right type.
    unsafe { libc::mach_timebase_info(&mut clock) };
    let ticks = task.pti_total_user + task.pti_total_system;
    Some(Usage {
        time: Duration::from_nanos(ticks * u64::from(clock.numer) / u64::from(clock.denom)),
        memory: task.pti_resident_size,
        busy: task.pti_numrunning > 0,
    })
}

fn info(pid: Pid) -> Option<libc::proc_taskallinfo> {
    let size = size_of::<libc::proc_taskallinfo>() as libc::c_int;
    // SAFETY: the struct is plain numbers, so zeros are valid, and the call is told its size.
    unsafe {
        let mut info: libc::proc_taskallinfo = std::mem::zeroed();
        let buffer = (&raw mut info).cast();
        let written = libc::proc_pidinfo(pid.as_raw(), libc::PROC_PIDTASKALLINFO, 0, buffer, size);
        (written == size).then_some(info)
    }
}
