//! The system calls that `std` lacks, and that Linux and macOS share.

#![allow(unsafe_code)]

use std::ffi::OsStr;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use gridwave_judge::Quota;
use nix::libc;
use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::time::TimeValLike;
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};

use super::processes;

/// Gives the program its stack, as far as the system allows, and no core dump.
///
/// The watch holds its folder to `quota`, but sees no file that lies elsewhere or has no name. So
/// the system caps each file too, at a size that leaves the watch time to come first.
pub fn confine(command: &mut Command, stack: u64, quota: Option<Quota>) {
    let limits = [
        (Resource::RLIMIT_STACK, Some(stack)),
        (Resource::RLIMIT_CORE, Some(0)),
        (Resource::RLIMIT_FSIZE, quota.map(|it| 2 * it.bytes)),
    ];
    let confine = move || {
        for (resource, wanted) in limits {
            if let (Some(wanted), Ok((_, most))) = (wanted, getrlimit(resource)) {
                let _ = setrlimit(resource, most.min(wanted as libc::rlim_t), most);
            }
        }
        processes::die_with_parent();
        Ok(())
    };
    // SAFETY: between fork and exec the closure makes only system calls: no locks, no allocation.
    unsafe { command.pre_exec(confine) };
}

/// The most stack that a program may be given, if there is a most. On macOS it is 64 MB.
#[allow(clippy::unnecessary_cast, reason = "a limit has 32 bits on some systems")]
pub fn stack_cap(_program: &OsStr) -> Option<u64> {
    let (_, most) = getrlimit(Resource::RLIMIT_STACK).ok()?;
    (most != libc::RLIM_INFINITY).then_some(most as u64)
}

/// Collects the children that have ended, and says whether any are left.
pub fn reap_children() -> bool {
    loop {
        match waitpid(None, Some(WaitPidFlag::WNOHANG)) {
            Ok(WaitStatus::StillAlive) => return true,
            Err(nix::Error::ECHILD) => return false,
            // `nix` calls it an error if a signal that it has no name for ended the child.
            Ok(_) | Err(_) => {}
        }
    }
}

/// The total CPU time and the largest peak memory of the children that were collected.
pub fn usage_of_children() -> io::Result<(Duration, u64)> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let time = (usage.user_time() + usage.system_time()).num_microseconds();
    Ok((Duration::from_micros(time as u64), usage.max_rss() as u64 * processes::PEAK_MEMORY_UNIT))
}
