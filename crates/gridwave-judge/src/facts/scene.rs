//! One watched run as the rules see it, and what they find in it.

use gridwave_render::{Argument, Catalogue, Message, catalogue};
use gridwave_trace::{Queue, Run, Step};

use crate::judgement::WatchedRun;
use crate::problem::Problem;
use crate::reading::Reading;
use crate::snippet::snippet;

static WORDS: Catalogue = catalogue!("words");

pub struct Scene<'a> {
    pub problem: &'a dyn Problem,
    pub reading: &'a Reading,
    lines: &'a [&'a str],
    pub watched: &'a WatchedRun,
    pub run: &'a Run,
    pub steps: &'a [Step],
    /// All the program's runs, this one among them.
    pub all: &'a [WatchedRun],
}

/// A fact that may be told.
#[derive(Clone)]
pub struct Sign {
    pub id: &'static str,
    pub line: u32,
    pub step: usize,
    pub sentence: Message,
    pub is_told: Told,
}

#[derive(Clone, Copy)]
pub enum Told {
    /// If it is twice as frequent on the runs that fail as on those that pass.
    IfItGoesWithFailing,
    /// No right program does it, though it may often do no harm.
    OfAFailedRun,
    /// It is wrong whatever the answer is.
    Always,
}

impl Sign {
    pub fn with(self, name: &'static str, value: impl Into<Argument>) -> Self {
        Self { sentence: self.sentence.with(name, value), ..self }
    }

    /// With a name or some text of the program's own.
    pub fn quoting(self, name: &'static str, text: &str) -> Self {
        self.with(name, snippet(text))
    }
}

impl<'a> Scene<'a> {
    pub fn new(
        problem: &'a dyn Problem,
        reading: &'a Reading,
        lines: &'a [&'a str],
        watched: &'a WatchedRun,
        all: &'a [WatchedRun],
    ) -> Self {
        let (run, steps) = (&watched.run, &watched.run.trace.steps[..]);
        Self { problem, reading, lines, watched, run, steps, all }
    }

    /// A sign at this step's line, whose sentence is the message `id`.
    pub fn sign(&self, id: &'static str, step: usize) -> Sign {
        let (line, sentence) = (self.steps[step].line, Message::new(&WORDS, id));
        Sign { id, line, step, sentence, is_told: Told::IfItGoesWithFailing }
    }

    pub fn code(&self, line: u32) -> &'a str {
        line.checked_sub(1).and_then(|it| self.lines.get(it as usize)).copied().unwrap_or_default()
    }

    /// Whether a line has this name as a word.
    pub fn mentions(&self, line: u32, name: &str) -> bool {
        has_word(self.code(line), name)
    }

    pub fn name(&self, variable: usize) -> &'a str {
        &self.run.trace.variables[variable].name
    }

    /// "[1, 2]", counted from 0 as in every picture; with its layer first, in a box.
    pub fn cell(&self, cell: usize) -> String {
        let place = self.run.grid.place(cell);
        format!("{:?}", &place[usize::from(self.run.grid.layers == 1)..])
    }

    /// Whether the problem's answer is a number of steps, so that a search keeps a clock.
    pub fn counts_steps(&self) -> bool {
        let counting = self.problem.counting_to(20);
        counting.is_some_and(|it| self.problem.answer(&it).as_number() == Some(20))
    }
}

/// The lines that fill a queue before anything is taken from it.
pub fn seeding_lines(run: &Run, queue: &Queue) -> Vec<u32> {
    let before = queue.changes.iter().take_while(|it| it.taken.is_empty());
    let mut lines = Vec::from_iter(
        before.filter(|it| !it.added.is_empty()).map(|it| run.trace.steps[it.step].line),
    );
    lines.sort_unstable();
    lines.dedup();
    lines
}

/// Whether `code` has a variable's own name, which is `items` of `queue.items`.
pub fn has_word(code: &str, name: &str) -> bool {
    let name = name.rsplit('.').next().unwrap_or(name);
    code.split(|it: char| !it.is_alphanumeric() && it != '_').any(|it| it == name)
}
