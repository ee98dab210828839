//! The facts of a problem, as data. They drive reading and printing, `--strict`, the statement, the
//! shrinker's edits and the package's validator, so each is stated once.

use std::ops::RangeInclusive;

use gridwave::internal::{Role, Syntax, Table};

use crate::runner::Limits;

#[derive(Debug)]
pub struct Spec {
    /// The name, the header's numbers with their limits, and the cells' tokens with their counts.
    pub syntax: &'static Syntax,
    /// Its number on Baekjoon.
    pub number: u32,
    pub title: &'static str,
    /// What it asks, in one line.
    pub question: &'static str,
    /// The rules, in paragraphs of plain text with `code` in backticks. The last paragraph says
    /// what to print. The input's format is not among them, since the syntax tells it.
    pub statement: &'static str,
    /// Inputs of our own with their answers. In both, `/` ends a line.
    pub samples: &'static [(&'static str, &'static str)],
    /// The contest's limits, before a language's allowance.
    pub limits: Limits,
    /// What an answer may hold besides numbers from 0, such as `IMPOSSIBLE` or `-1`.
    pub words: &'static [&'static str],
    /// The plainest cell, as an index into the tokens. The shrinker turns others into it.
    pub plain: u8,
    /// The cell that nothing spreads through, if there is one.
    pub wall: Option<u8>,
    pub guarantee: Option<Guarantee>,
    pub package: Package,
}

/// A rule for inputs that the syntax can't state, such as that a route exists.
#[derive(Debug)]
pub struct Guarantee {
    /// The rule, as a clause: "at least one cell holds a tomato".
    pub rule: &'static str,
    /// Whether it binds every input, because there is no answer without it, or only a contest's.
    pub is_required: bool,
    pub holds: fn(&Table) -> bool,
    /// The same for the package's validator: the body of a C++ function that gives a `bool`. It can
    /// use `header`, `rows`, `cols`, `cells`, and `count`, which is indexed by token.
    pub holds_in_cpp: &'static str,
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

    /// The numbers of rows, or of columns, that the contest allows.
    pub fn side(&self, role: Role) -> &'static RangeInclusive<usize> {
        &self.syntax.fields[self.field_of(role)].contest
    }

    /// The place in the header of the number of rows, or of columns.
    pub(crate) fn field_of(&self, role: Role) -> usize {
        let field = self.syntax.fields.iter().position(|field| field.role == role);
        field.expect("a header gives both sides")
    }

    /// The guarantee, if `table` breaks it. Unless `is_strict`, only one that is required counts.
    pub fn broken_guarantee(&self, table: &Table, is_strict: bool) -> Option<&Guarantee> {
        self.guarantee.as_ref().filter(|it| (is_strict || it.is_required) && !(it.holds)(table))
    }
}

/// Pairs each path with the text of that file in the calling module's folder `submissions`.
#[macro_export]
macro_rules! submissions {
    ($($path:literal),+ $(,)?) => {
        &[$(($path, include_str!(concat!("submissions/", $path)))),+]
    };
}
