//! Mistakes that show in how a run ends.

use super::mistakes::{EXIT_CODE, READS_A_FILE};
use crate::investigation::{Found, Investigation};
use crate::runner::{Ending, Outcome, Runner};
use crate::verdict::same_tokens;

/// What runtimes say when a program opens a file that is not there. An interpreter that lacks the
/// program itself says none of these.
const MISSING_FILE: [&str; 3] = ["ENOENT", "FileNotFound", "NoSuchFileException"];

pub async fn of_the_run<R: Runner>(it: &mut Investigation<'_, R>) -> Found<R> {
    let Outcome { ending, stdout, stderr, .. } = &it.failure.trial.outcome;
    if same_tokens(stdout, &it.failure.trial.expected) {
        // With a message, it is a crash after the answer.
        let is_quiet_exit = matches!(ending, Ending::Exit(_)) && stderr.trim().is_empty();
        return Ok(is_quiet_exit.then_some(&EXIT_CODE));
    }
    Ok(MISSING_FILE.iter().any(|words| stderr.contains(words)).then_some(&READS_A_FILE))
}
