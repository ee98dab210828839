//! Not a public API: the judge, which tests a program and says why it fails.
//!
//! It knows a problem only as a [`Problem`], and a program only as a [`Runner`] that it can ask to
//! run an input. So it needs no operating system, and a browser can judge as the command does.
//!
//! [`judge`] takes four steps:
//!
//! 1. It puts the [`Suite`] to the program, tiny cases first, until one fails.
//! 2. It *shrinks* that input: it deletes and simplifies for as long as the program still fails.
//! 3. It *diagnoses*: it compares the program's failures with those of solvers with known bugs.
//! 4. It *watches* the program's own run on tiny inputs, and draws *facts* from that.
//!
//! [`report`] tells the result to people and to scripts, [`grade`] tells a whole class's, and
//! [`package`] writes a problem out for other judges.

pub mod grade;
pub mod package;
pub mod report;

mod answer;
mod concurrency;
mod diagnose;
mod edit;
mod examiner;
mod facts;
mod finding;
mod input;
mod inspect;
mod investigation;
mod judgement;
mod mistake;
mod observation;
mod one_input;
mod problem;
mod reading;
mod runner;
mod scripted;
mod session;
mod shrink;
mod snippet;
mod spec;
mod statement;
mod suite;
mod trial;
mod user_case;
mod verdict;
mod watch;
mod wrong_solver;

pub use answer::Answer;
pub use diagnose::mistakes as general;
pub use finding::{Cause, Caveat, Fact, Finding, FindingKind, Seen};
pub use gridwave_render::{Argument, Catalogue, Message, catalogue, message};
pub use gridwave_trace::Budget;
pub use input::Input;
pub use judgement::{Failure, Judgement, Kind, Watched, WatchedRun};
pub use mistake::{Locale, Mistake};
pub use observation::Observation;
pub use one_input::judge_one;
pub use problem::{Case, Lookalike, Pattern, Problem, SlowMethod};
pub use runner::{
    Crash, Ending, Limits, MIB, OUTPUT_LIMIT, Outcome, Runner, Source, Symptom, Untraced,
};
pub use runner::{FOLDER_LIMIT, Quota};
pub use scripted::{Scripted, ScriptedTools};
pub use session::{Options, Progress, judge};
pub use spec::{Package, Spec, Translation};
pub use statement::Statement;
pub use suite::{Suite, both_ways};
pub use user_case::{CaseWarning, UserCase};
pub use verdict::Verdict;
pub use wrong_solver::{Rank, WrongSolver};
