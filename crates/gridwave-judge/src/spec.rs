//! The facts of a problem, as data. They drive reading and printing, `--strict`, the statement, the
//! shrinker's edits and the package's validator, so each is stated once.

use std::ops::RangeInclusive;
use std::time::Duration;

use gridwave_base::text::{Role, Syntax};
use gridwave_render::Catalogue;

use crate::runner::Limits;

#[derive(Debug)]
pub struct Spec {
    /// The name, the header's numbers with their limits, the cells' tokens, and the guarantees.
    pub syntax: &'static Syntax,
    /// Its number on Baekjoon.
    pub number: u32,
    pub title: &'static str,
    /// What it asks, in one line.
    pub question: &'static str,
    /// The rules, in paragraphs of plain text with `code` in backticks. The last paragraph says
    /// what to print. The input's format is not among them, since the syntax tells it.
    pub statement: &'static str,
    pub korean: Translation,
    /// Inputs of our own with their answers. In both, `/` ends a line.
    pub samples: &'static [(&'static str, &'static str)],
    /// What each edge test tries, under the test's name.
    pub purposes: &'static Catalogue,
    /// The contest's limits, before a language's allowance.
    pub limits: Limits,
    /// Languages' ids with their milliseconds. Any other language keeps its usual allowance.
    pub own_times: &'static [(&'static str, u64)],
    /// What an answer may hold besides numbers from 0, such as `IMPOSSIBLE` or `-1`.
    pub words: &'static [&'static str],
    /// The plainest cell, as an index into the tokens. The shrinker turns others into it.
    pub plain: u8,
    /// The cell that nothing spreads through, if there is one.
    pub wall: Option<u8>,
    /// The cells that all spread from the start, so that a search must begin with every one. The
    /// commonest comes first.
    pub sources: &'static [u8],
    pub package: Package,
}

/// A problem's words in another language.
#[derive(Debug)]
pub struct Translation {
    pub title: &'static str,
    pub question: &'static str,
    pub statement: &'static str,
}

/// What an exported package holds that can't be made from the rest of the spec.
#[derive(Debug)]
pub struct Package {
    pub uuid: &'static str,
    /// Each program's path, which starts with the verdict that it must get, and its text.
    pub submissions: &'static [(&'static str, &'static str)],
}

impl Spec {
    pub fn name(&self) -> &'static str {
        self.syntax.name
    }

    /// The numbers of rows, of columns or of layers that the contest allows.
    pub fn side(&self, role: Role) -> RangeInclusive<usize> {
        self.syntax.field_of(role).map_or(1..=1, |at| self.syntax.fields[at].contest.clone())
    }

    /// Whether a number of the header has this role.
    pub fn has(&self, role: Role) -> bool {
        self.syntax.field_of(role).is_some()
    }

    /// The time that the contest gives a language in place of its usual allowance.
    pub fn own_time(&self, language: Option<&str>) -> Option<Duration> {
        let own = self.own_times.iter().find(|(id, _)| Some(*id) == language);
        own.map(|&(_, milliseconds)| Duration::from_millis(milliseconds))
    }
}

/// Pairs each path with the text of that file in the calling module's folder `submissions`.
#[macro_export]
macro_rules! submissions {
    ($($path:literal),+ $(,)?) => {
        &[$(($path, include_str!(concat!("submissions/", $path)))),+]
    };
}
