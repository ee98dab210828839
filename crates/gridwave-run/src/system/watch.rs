//! Holding a running program to its limits, which is the same on every system.

use std::io;
use std::path::Path;
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use gridwave_judge::{Ending, Limits, MIB, OUTPUT_LIMIT, Quota};

use super::capture::{Capture, drop_middle};
use super::disk::overflows;
use super::family::{Family, Usage};
use crate::launch::{Finished, Handling};

/// How often the program is looked at.
const TICK: Duration = Duration::from_millis(10);
/// On a busy machine a program waits for a core, but not for this many times its limit.
const WALL_FACTOR: u32 = 50;
/// The bytes kept from each end of standard error.
const STDERR_KEPT: usize = 16 << 10;
/// The same, if it is to be searched: the stack of a deep recursion is long.
const STDERR_SEARCHED: usize = 256 << 10;
/// The CPU time and the memory that a program gets for answering an alarm.
const GRACE: Limits = Limits::new(Duration::from_secs(3), 1024 * MIB);

enum Event {
    Ended,
    Flooded,
}

/// Follows `program`, whose output is piped and which works in `folder`, until it and its family have ended.
pub fn follow<F: Family>(
    mut program: Child,
    family: F,
    (limits, handling): (Limits, Handling),
    folder: &Path,
    is_called_off: &dyn Fn() -> bool,
) -> io::Result<Finished> {
    let (on_end, inbox) = mpsc::channel();
    let mut on_flood = Some(on_end.clone());
    let stdout = Capture::start(program.stdout.take(), move |text| {
        if text.len() as u64 > OUTPUT_LIMIT {
            text.truncate(OUTPUT_LIMIT as usize + 1);
            on_flood.take().map(|it| it.send(Event::Flooded));
        }
    });
    let stderr = Capture::start(program.stderr.take(), move |text| {
        drop_middle(text, if handling.is_searched { STDERR_SEARCHED } else { STDERR_KEPT });
    });
    let waiter = thread::spawn(move || (program.wait(), on_end.send(Event::Ended)).0);

    let is_full = || handling.quota.is_some_and(|quota| overflows(folder, quota));
    let mut watch = Watch { family, most: Usage::default(), inbox, is_called_off };
    let stopped = watch.until(limits, handling.hold, &is_full);
    if matches!(stopped, Ok(Some(_))) && handling.alarm.is_some_and(|it| watch.family.sound(it)) {
        let (time, memory) = (watch.most.time + GRACE.time, watch.most.memory + GRACE.memory);
        let quota = handling.quota.map(|it| Quota { bytes: 16 * it.bytes, files: 16 * it.files });
        let is_far_too_full = || quota.is_some_and(|quota| overflows(folder, quota));
        let _ = watch.until(Limits { time, memory, ..limits }, Duration::ZERO, &is_far_too_full);
    }
    let Watch { mut family, mut most, .. } = watch;
    family.kill();
    let status = waiter.join().expect("waiting does not panic");
    most.raise_to(family.settle()?);

    let (Usage { time, memory, .. }, stdout, stderr) = (most, stdout.finish(), stderr.finish());
    let ending = match stopped? {
        _ if stdout.len() as u64 > OUTPUT_LIMIT => Ending::Flooded,
        _ if is_full() => Ending::FilledFolder,
        _ if memory > limits.memory => Ending::OutOfMemory,
        _ if time > limits.time => Ending::OutOfTime,
        Some(ending) => ending,
        None => match F::ending_of(status?) {
            Ending::Signal(name) if name == "SIGXFSZ" && handling.quota.is_some() => {
                Ending::FilledFolder
            }
            ending => ending,
        },
    };
    Ok(Finished { ending, time, memory, stdout, stderr })
}

struct Watch<'a, F> {
    family: F,
    /// The most that any look saw.
    most: Usage,
    inbox: Receiver<Event>,
    is_called_off: &'a dyn Fn() -> bool,
}

impl<F: Family> Watch<'_, F> {
    /// Returns when the program has ended, or with the reason why it must.
    fn until(
        &mut self,
        limits: Limits,
        hold: Duration,
        is_full: &dyn Fn() -> bool,
    ) -> io::Result<Option<Ending>> {
        let start = Instant::now();
        let mut asleep = Duration::ZERO;
        loop {
            // Windows wakes a thread only every 16 ms, so a tick may be longer than was asked.
            let tick = Instant::now();
            match self.inbox.recv_timeout(TICK) {
                Ok(Event::Ended) => return Ok(None),
                Ok(Event::Flooded) => return Ok(Some(Ending::Flooded)),
                Err(_) if (self.is_called_off)() => return Err(io::ErrorKind::Interrupted.into()),
                Err(_) => {}
            }
            let now = self.family.look();
            self.most.raise_to(now);
            if !now.busy {
                asleep += tick.elapsed().min(2 * TICK);
            }
            if now.memory > limits.memory {
                return Ok(Some(Ending::OutOfMemory));
            } else if is_full() {
                return Ok(Some(Ending::FilledFolder));
            } else if asleep.saturating_sub(hold) > limits.time {
                return Ok(Some(Ending::Asleep));
            } else if now.time > limits.time
                || start.elapsed().saturating_sub(hold) / WALL_FACTOR > limits.time
            {
                return Ok(Some(Ending::OutOfTime));
            }
        }
    }
}
