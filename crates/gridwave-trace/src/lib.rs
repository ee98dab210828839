//! Not a public API: what a learner's program did on one tiny input.
//!
//! A program with probes prints *records* among its own output, in one form for every language.
//! [`Trace`] reads them into steps and variables, and [`interpret`] finds the grid in those: which
//! variables are tables, which are queues, and where each round of the search begins.
//!
//! # The records
//!
//! Each is the byte 0x1E, a JSON array, and a line feed. What the program has printed so far comes
//! before it, as far as the language lets a probe flush that.
//!
//! | Record | Meaning |
//! |---|---|
//! | `["line", 12, "bfs"]` | A statement, or a loop's test, begins on this line of this function. `""` is the top level |
//! | `["set", "bfs", "q", "queue", [[0, 1]]]` | This variable of this function has a new value; `""` for a global. Its kind is `queue`, `set` or `other` |
//! | `["test", 12, "d[y][x] < t", true, 0, 3]` | One part of a condition, between `&&` and `\|\|`, came out so. The line is its statement's. A comparison has the values of both sides |
//! | `["turn", 11]` | The body of the loop on this line begins |
//! | `["skip", 900]` | So many steps were left out |
//! | `["stop"]` | The budget is spent, and the program ends here |
//!
//! A probe stands before each statement. It tells of the variables in scope whose values differ from
//! the last that it told, and then of its line. So a `set` belongs to the line before it.
//!
//! A value is a number, a truth value, a string, `null`, a list, or an object with its fields in
//! order. A character is a string, or its number if it is not printable. A queue or a stack is
//! listed from the entry that has waited longest, a heap in any order, and a map as a set of
//! `[key, value]`. A pair is a list. Nothing is nested more than four deep.
//!
//! # The budget
//!
//! [`Budget`] reaches a program as the environment variable `GRIDWAVE_TRACE`: its three numbers,
//! between commas.
//!
//! - Strings and lists within a list are cut to `side` items. The outermost list is cut so too if
//!   its first item is a list or string of over four; otherwise to 200 items, or `side`² if that is more.
//! - After `steps` lines, `bytes` of records, or 200 probes for each of those lines, the program stops.
//! - A loop that fills a huge array must not use that up. After 300 steps in a row that change no
//!   list and print nothing, each line that has been among them is passed over in silence. Any
//!   other line is told, after a `skip`, and one that changes a list ends the silence. So is every
//!   20,000th.
//! - The probes of `gridwave-probes` are quicker than Python's, and stop after ten million. They pass
//!   over a line only once it has been among the quiet steps twenty times, and in C++ and Java they
//!   never cut a queue to `side`.

mod ends;
mod grid;
mod layout;
mod queue;
mod run;
mod table;
mod trace;
mod value;

pub use grid::Grid;
pub use queue::{Entry, Queue, QueueChange};
pub use run::{Run, interpret};
pub use table::{Table, TableChange};
pub use trace::{Budget, Kind, Step, Test, Trace, Variable};
pub use value::Value;
