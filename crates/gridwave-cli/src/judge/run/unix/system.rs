//! The system calls that `std` lacks. All of the judge's unsafe code is here.

#![allow(unsafe_code)]

use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

pub use os::{adopt_orphans, processes_with_parents, usage};

pub type Pid = libc::pid_t;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// CPU time so far.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Whether a thread runs, or waits only for a core or the disk.
    pub busy: bool,
}

/// Gives the program its stack, as far as the system allows, and no core dump.
pub fn confine(command: &mut Command, stack: u64) {
    let confine = move || {
        for (resource, wanted) in [(libc::RLIMIT_STACK, stack), (libc::RLIMIT_CORE, 0)] {
            let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            // SAFETY: both calls get a pointer to a live `rlimit`.
            unsafe {
                if libc::getrlimit(resource, &mut limit) == 0 {
                    limit.rlim_cur = limit.rlim_max.min(wanted as libc::rlim_t);
                    libc::setrlimit(resource, &limit);
                }
            }
        }
        os::die_with_parent();
        Ok(())
    };
    // SAFETY: between fork and exec the closure makes only system calls: no locks, no allocation.
    unsafe { command.pre_exec(confine) };
}

pub fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, the pointer to it is live, and a null action sets none.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

/// Kills a process, or the group of a negative id.
pub fn kill(pid: Pid) {
    // SAFETY: the call takes no pointers.
    unsafe { libc::kill(pid, libc::SIGKILL) };
}

/// Collects the children that have ended, and says whether any are left.
pub fn reap_children() -> bool {
    loop {
        // SAFETY: the status pointer may be null.
        match unsafe { libc::waitpid(-1, std::ptr::null_mut(), libc::WNOHANG) } {
            1.. => {}
            none_ended => return none_ended == 0,
        }
    }
}

/// The total CPU time and the largest peak memory of the children that were collected.
pub fn usage_of_children() -> (Duration, u64) {
    // SAFETY: `rusage` is plain numbers, so zeros are valid, and the pointer to it is live.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    let time = |it: libc::timeval| Duration::new(it.tv_sec as u64, it.tv_usec as u32 * 1000);
    (time(usage.ru_utime) + time(usage.ru_stime), usage.ru_maxrss as u64 * os::PEAK_MEMORY_UNIT)
}

#[cfg(target_os = "linux")]
mod os {
    use std::fs;

    use super::{Duration, Pid, Usage};

    pub const PEAK_MEMORY_UNIT: u64 = 1024;

    pub fn die_with_parent() {
        // SAFETY: this option takes no pointers.
        unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong) };
    }

    /// Makes this process the parent of any descendant that loses its own.
    pub fn adopt_orphans() {
        // SAFETY: this option takes no pointers.
        unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
    }

    pub fn processes_with_parents() -> Vec<(Pid, Pid)> {
        let parent = |pid| Stat::of(pid)?.field(4)?.parse().ok();
        ids_in("/proc").filter_map(|pid| Some((pid, parent(pid)?))).collect()
    }

    pub fn usage(pid: Pid) -> Option<Usage> {
        let stat = Stat::of(pid)?;
        let number = |field| stat.field(field)?.parse::<u64>().ok();
        // SAFETY: the call takes no pointers.
        let setting = |name| unsafe { libc::sysconf(name) }.max(1) as u64;
        // User and system time, of the process and of the children that it has collected.
        let ticks: u64 = (14..=17).filter_map(number).sum();
        let threads = || ids_in(&format!("/proc/{pid}/task"));
        let thread = |id| Stat::of(format_args!("{pid}/task/{id}"));
        Some(Usage {
            time: Duration::from_millis(ticks * 1000 / setting(libc::_SC_CLK_TCK)),
            memory: number(24)? * setting(libc::_SC_PAGESIZE),
            busy: stat.is_busy() || threads().filter_map(thread).any(|it| it.is_busy()),
        })
    }

    fn ids_in(folder: &str) -> impl Iterator<Item = Pid> + use<> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
    }

    /// What follows the name in a `stat` file.
    struct Stat(String);

    impl Stat {
        fn of(process: impl std::fmt::Display) -> Option<Self> {
            let bytes = fs::read(format!("/proc/{process}/stat")).ok()?;
            Some(Self(String::from_utf8_lossy(&bytes).rsplit_once(") ")?.1.to_owned()))
        }

        /// Numbered as in proc(5).
        fn field(&self, number: usize) -> Option<&str> {
            self.0.split(' ').nth(number - 3)
        }

        fn is_busy(&self) -> bool {
            matches!(self.field(3), Some("R" | "D"))
        }
    }
}

#[cfg(target_os = "macos")]
mod os {
    use super::{Duration, Pid, Usage};

    pub const PEAK_MEMORY_UNIT: u64 = 1;

    // macOS has neither service, so only descendants that a census saw are ended.
    pub fn die_with_parent() {}
    pub fn adopt_orphans() {}

    pub fn processes_with_parents() -> Vec<(Pid, Pid)> {
        let mut pids: Vec<Pid> = vec![0; 1 << 14];
        let bytes = size_of_val(pids.as_slice()) as libc::c_int;
        // SAFETY: the buffer is live and of that size.
        let count = unsafe { libc::proc_listallpids(pids.as_mut_ptr().cast(), bytes) };
        pids.truncate(count.max(0) as usize);
        pids.into_iter().filter_map(|pid| Some((pid, info(pid)?.pbsd.pbi_ppid as Pid))).collect()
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
            let written = libc::proc_pidinfo(pid, libc::PROC_PIDTASKALLINFO, 0, buffer, size);
            (written == size).then_some(info)
        }
    }
}
