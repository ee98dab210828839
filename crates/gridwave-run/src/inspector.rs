//! Runs a built program: plainly for its verdict, or so that it tells of its faulty lines.
//!
//! No debugger is needed. A runtime that crashes writes its stack by itself. One that hangs is given
//! a moment to reach its loop, and is then sent an alarm, at which it writes its stack too.

use std::sync::OnceLock;
use std::time::Duration;

use anyhow::Result;
use gridwave_judge::{Cause, Caveat, Ending, Finding, FindingKind, Limits, MIB, Outcome};
use gridwave_judge::{Symptom, Untraced};
use gridwave_languages::{PROGRAM, SUPPORT_FOLDER, faults};

use crate::build_folder::BuildFolder;
use crate::second_build::{Built, SecondBuild};
use crate::static_data;
use crate::toolchain::{TOOL_LIMITS, readable};
use crate::tracer::Tracer;

/// An input of up to so many bytes takes a right program next to no time or stack.
const SMALL_INPUT: usize = 2048;
/// The CPU time after which a hung program gets its alarm, at each attempt. An alarm can find a
/// runtime at a point where it can't answer.
const MOMENTS: [Duration; 3] =
    [Duration::from_millis(700), Duration::from_millis(1100), Duration::from_millis(1700)];

pub struct Inspector {
    plain: BuildFolder,
    second: Option<SecondBuild>,
    pub tracer: Result<Tracer, Untraced>,
    caveat: OnceLock<Caveat>,
    /// The size of its global arrays, if they may be too large to be loaded.
    huge_arrays: Option<u64>,
}

impl Inspector {
    pub fn new(
        plain: BuildFolder,
        second: Option<SecondBuild>,
        tracer: Result<Tracer, Untraced>,
    ) -> Self {
        let caveat = match plain.tools.language.inspection {
            Some(_) => OnceLock::new(),
            None => Caveat::SanitizersMissing.into(),
        };
        let huge_arrays = static_data::excess(&plain.sources.folder.join(PROGRAM));
        Self { plain, second, tracer, caveat, huge_arrays }
    }

    pub fn run_plainly(&self, input: &[u8], limits: Limits) -> Result<Outcome> {
        // A run whose time matters must not share the machine with a compiler.
        if input.len() > SMALL_INPUT {
            self.second
                .iter()
                .chain(self.tracer.iter().flat_map(Tracer::build))
                .for_each(SecondBuild::settle);
        }
        let BuildFolder { tools, sources, .. } = &self.plain;
        let launch = self.plain.launch(tools.language.run, limits);
        let finished = self.plain.run(&launch, input, limits);
        let outcome = Outcome::from(static_data::blame(self.huge_arrays, &launch, finished)?);
        // A stack may pass through our own files, which would only puzzle the learner.
        let theirs = outcome.stderr.split_inclusive('\n').filter(|it| !it.contains(SUPPORT_FOLDER));
        Ok(Outcome { stderr: sources.restore_paths(&String::from_iter(theirs)), ..outcome })
    }

    pub fn caveat(&self) -> Option<Caveat> {
        self.caveat.get().copied()
    }

    pub fn can_look_for(&self, symptom: Symptom) -> bool {
        self.caveat().is_none() && (symptom != Symptom::None || self.has_sanitizers())
    }

    pub fn inspect(&self, input: &[u8], limits: Limits, symptom: Symptom) -> Result<Vec<Finding>> {
        match self.second.as_ref().map(SecondBuild::finish).transpose()? {
            None | Some(Built::Ready) => {}
            Some(Built::Refused) => return Ok(Vec::new()),
            Some(Built::WithoutSanitizers) => return Ok(self.give_up(Caveat::SanitizersMissing)),
        }
        // Sanitizers make a program several times slower and larger.
        let time = |factor| limits.time.saturating_mul(factor).max(Duration::from_secs(1));
        let memory = limits.memory.saturating_mul(2).saturating_add(512 * MIB);
        let roomy = |factor| Limits { time: time(factor), memory, ..limits };
        let endless = if self.has_sanitizers() { roomy(1) } else { limits };
        match symptom {
            Symptom::None => self.look_for_undefined_behaviour(input, roomy(3)),
            Symptom::Crash => self.look_for_crash(input, roomy(10)),
            Symptom::Hang => self.look_for_loop(input, endless, MOMENTS),
            // However slow memory is here, the judged run had time enough to fill it.
            Symptom::Hoard => {
                self.look_for_loop(input, endless, MOMENTS.map(|it| it.max(limits.time)))
            }
        }
    }

    fn look_for_undefined_behaviour(&self, input: &[u8], limits: Limits) -> Result<Vec<Finding>> {
        let mut found = self.ask(input, limits, false)?;
        // The plain build had room enough, so these are the sanitizers' own doing.
        found.retain(|it| !matches!(it.cause, Cause::StackOverflow | Cause::OutOfMemory));
        found.iter_mut().for_each(|it| it.kind = FindingKind::Sanitizer);
        Ok(found)
    }

    fn look_for_crash(&self, input: &[u8], limits: Limits) -> Result<Vec<Finding>> {
        let overflowed =
            |found: &[Finding]| found.iter().any(|it| it.cause == Cause::StackOverflow);
        let found = self.ask(input, limits, false)?;
        // Sanitizers enlarge each call, so recursion that fitted may now hide the true fault.
        if self.has_sanitizers() && input.len() > SMALL_INPUT && overflowed(&found) {
            let deeper = Limits::new(limits.time, limits.memory.saturating_mul(2));
            let beyond = self.ask(input, deeper, false)?;
            if beyond.iter().any(|it| found.iter().all(|known| known.line != it.line)) {
                return Ok(beyond);
            }
        }
        Ok(found)
    }

    fn look_for_loop(
        &self,
        input: &[u8],
        limits: Limits,
        moments: [Duration; 3],
    ) -> Result<Vec<Finding>> {
        // Endless recursion should overflow the stack before the alarm. Native code keeps its
        // whole stack, because its arrays may be there.
        let stack = if self.second.is_some() { limits.stack } else { limits.stack / 16 };
        for time in moments {
            let found = self.ask(input, Limits { time, stack, ..limits }, true)?;
            if !found.is_empty() || self.caveat().is_some() {
                return Ok(found);
            }
        }
        Ok(Vec::new())
    }

    fn ask(&self, input: &[u8], limits: Limits, has_alarm: bool) -> Result<Vec<Finding>> {
        let folder = self.second.as_ref().map_or(&self.plain, SecondBuild::folder);
        let Some(inspection) = folder.tools.language.inspection else { return Ok(Vec::new()) };
        // A heap that is as small as the limit would end the program before the alarm does.
        let heap = if has_alarm { limits.memory.saturating_mul(2) } else { limits.memory };
        let mut launch = folder.launch(inspection.run, Limits { memory: heap, ..limits });
        launch.set(inspection.environment);
        launch.handling.is_searched = true;
        launch.handling.alarm = has_alarm.then_some(inspection.alarm);
        let Outcome { ending, mut stderr, .. } = match folder.run(&launch, input, limits) {
            // A virus scanner may take the second build away, and the verdict is worth more.
            Err(error) if self.has_sanitizers() && launch.was_refused(&error) => {
                return Ok(self.give_up(Caveat::SanitizersDoNotStart));
            }
            finished => finished?.into(),
        };
        if !stderr.contains(inspection.greeting) {
            return Ok(self.give_up(Caveat::SanitizersDoNotStart));
        }
        if let Some(symbolizer) = inspection.symbolizer {
            stderr += &places(folder, symbolizer, &stderr);
        }
        let was_alarmed = has_alarm && !matches!(ending, Ending::Exit(_)) && !ending.is_crash();
        let mut found = faults::findings((inspection.read)(&stderr), &folder.sources, was_alarmed);
        if ending == Ending::OutOfMemory {
            let loops = found.iter_mut().filter(|it| it.kind == FindingKind::Hang);
            loops.for_each(|it| it.cause = Cause::OutOfMemory);
        }
        Ok(found)
    }

    fn has_sanitizers(&self) -> bool {
        self.plain
            .tools
            .language
            .inspection
            .and_then(|it| it.rebuild)
            .is_some_and(|it| it.has_sanitizers)
    }

    fn give_up(&self, caveat: Caveat) -> Vec<Finding> {
        // The machine is not to blame for a program that no machine could start.
        if self.huge_arrays.is_none() {
            self.caveat.get_or_init(|| caveat);
        }
        Vec::new()
    }
}

/// The file and the line of each address that `stderr` ends with. Without the tool there are none.
fn places(folder: &BuildFolder, symbolizer: &str, stderr: &str) -> String {
    let mut addresses = Vec::from_iter(stderr.lines().rev().take_while(|it| it.starts_with("0x")));
    if addresses.is_empty() {
        return String::new();
    }
    addresses.reverse();
    let launch = folder.launch(&format!("{symbolizer} {}", addresses.join(" ")), TOOL_LIMITS);
    folder.host.run(&launch, b"", TOOL_LIMITS).map(|it| readable(&it.stdout)).unwrap_or_default()
}
