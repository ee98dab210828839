//! Reading compilers' warnings, and keeping those that point at bugs.
//!
//! A right program must get no finding. So a warning counts always only if what it names is wrong
//! wherever it runs, and any other counts only in a program that has failed.

pub mod c_family;
pub mod javac;
pub mod msvc;
pub mod python;

mod shadow;

use gridwave_judge::{Cause, Finding, FindingKind, Seen};

use crate::sources::Sources;

const MOST_FINDINGS: usize = 5;

pub struct Warning<'a> {
    /// The words that name the file and the line.
    pub place: &'a str,
    pub message: &'a str,
    pub cause: Cause,
    pub is_certain: bool,
}

impl<'a> Warning<'a> {
    fn suspicion(place: &'a str, message: &'a str) -> Self {
        Self { place, message, cause: Cause::Other, is_certain: false }
    }
}

/// One for each line, the certain ones first.
pub fn findings(mut warnings: Vec<Warning<'_>>, sources: &Sources) -> Vec<Finding> {
    warnings.sort_by_key(|it| !it.is_certain);
    let mut found: Vec<Finding> = Vec::new();
    for Warning { place, message, cause, is_certain } in warnings {
        let Some(place) = sources.locate(FindingKind::Warning, place) else { continue };
        if found.iter().all(|it| (&it.file, it.line) != (&place.file, place.line)) {
            let seen = if is_certain { Seen::InSource } else { Seen::InSourceIfWrong };
            found.push(Finding { message: message.to_owned(), cause, seen, ..place });
        }
    }
    found.truncate(MOST_FINDINGS);
    found
}
