//! A program's job, and what its members use.

use std::collections::HashMap;
use std::io;
use std::os::windows::io::AsHandle;
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

use gridwave_judge::{Crash, Ending, Limits, MIB};
use gridwave_languages::Alarm;
use windows_sys::Win32::Foundation::*;

use super::alarm;
use super::job::Job;
use super::process::{Process, Thread};
use crate::system::family::{Family, Usage};

/// Windows doesn't say cheaply whether a thread waits for a core. A program whose CPU time has stood
/// still for this long is taken to be asleep.
const LONGEST_WAIT_FOR_A_CORE: Duration = Duration::from_millis(500);
/// What MSVC's `throw` raises.
const CPP_EXCEPTION: i32 = 0xE06D_7363_u32 as i32;

pub struct Members {
    job: Job,
    head: u32,
    living: HashMap<u32, Process>,
    /// The CPU time of each thread that was seen, since not every job counts it.
    times: HashMap<u32, Duration>,
    /// The most that one member had resident.
    peak: u64,
    /// The CPU time so far, and when it last grew.
    progress: (Duration, Instant),
}

impl Members {
    /// Puts a program that was started suspended in a job, and lets it run.
    pub fn starting(program: &Child, limits: Limits) -> io::Result<Self> {
        // Memory that is promised but untouched is not judged, yet the machine has only so much.
        let job = Job::new(Some(limits.memory.saturating_mul(4).saturating_add(4096 * MIB)))?;
        job.take_in(program.as_handle())?;
        let (head, process) = (program.id(), Process::open(program.id())?);
        if process.threads().into_iter().filter(Thread::resume).count() == 0 {
            return Err(io::Error::last_os_error());
        }
        let (living, progress) = ([(head, process)].into(), (Duration::ZERO, Instant::now()));
        Ok(Self { job, head, living, times: HashMap::new(), peak: 0, progress })
    }

    fn find_members(&mut self) {
        for id in self.job.ids() {
            if !self.living.contains_key(&id)
                && let Ok(process) = Process::open(id)
                // The id may have gone to a stranger since it was listed.
                && self.job.has(process.handle())
            {
                self.living.insert(id, process);
            }
        }
    }
}

impl Family for Members {
    fn look(&mut self) -> Usage {
        self.find_members();
        let mut memory = 0;
        self.living.retain(|_, process| {
            let (is_alive, (now, peak)) = (!process.ends_within(Duration::ZERO), process.memory());
            self.peak = self.peak.max(peak);
            memory += if is_alive { now } else { 0 };
            for thread in process.threads() {
                let time = self.times.entry(thread.id()).or_default();
                *time = thread.time().max(*time);
            }
            is_alive
        });
        let time = self.job.time().max(self.times.values().sum());
        if time > self.progress.0 {
            self.progress = (time, Instant::now());
        }
        Usage { time, memory, busy: self.progress.1.elapsed() < LONGEST_WAIT_FOR_A_CORE }
    }

    fn sound(&self, alarm: Alarm) -> bool {
        alarm::sound(alarm, self.head)
    }

    fn kill(&mut self) {
        self.find_members();
        self.job.kill();
    }

    fn settle(mut self) -> io::Result<Usage> {
        // Until they are gone, their files can't be removed.
        self.living.values().for_each(|it| _ = it.ends_within(Duration::from_secs(5)));
        Ok(Usage { time: self.look().time, memory: self.peak, busy: false })
    }

    /// A process that dies of an exception has that for its exit code.
    fn ending_of(status: ExitStatus) -> Ending {
        let code = status.code().unwrap_or(-1);
        let crash = match code {
            STATUS_ACCESS_VIOLATION | STATUS_IN_PAGE_ERROR => Crash::BadAccess,
            STATUS_STACK_OVERFLOW => Crash::StackOverflow,
            STATUS_INTEGER_DIVIDE_BY_ZERO => Crash::DivisionByZero,
            STATUS_ILLEGAL_INSTRUCTION | STATUS_PRIVILEGED_INSTRUCTION | STATUS_BREAKPOINT => {
                Crash::BadInstruction
            }
            STATUS_HEAP_CORRUPTION => Crash::DamagedHeap,
            STATUS_STACK_BUFFER_OVERRUN | STATUS_FATAL_APP_EXIT | CPP_EXCEPTION => Crash::Abort,
            STATUS_DLL_NOT_FOUND | STATUS_ENTRYPOINT_NOT_FOUND | STATUS_INVALID_IMAGE_FORMAT => {
                Crash::MissingLibrary
            }
            _ if code as u32 >> 16 == 0xC000 => Crash::Other,
            _ => return Ending::Exit(code),
        };
        Ending::Crash(crash, code as u32)
    }
}
