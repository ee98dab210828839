//! What our own checks write where there are no sanitizers, as `support/mingw.c` and the playground's
//! do: a reason, and then the place of each call.

use super::Fault;
use super::sanitizer::{CAUSES, aborted, caught};

pub const GREETING: &str = "gridwave's checks are on";

pub fn read(stderr: &str) -> Vec<Fault<'_>> {
    let Some((before, report)) = stderr.rsplit_once("\nstopped by gridwave: ") else {
        return Vec::new();
    };
    let mut lines = report.lines();
    let (reason, frames) = (lines.next().unwrap_or_default(), lines.collect());
    vec![match (reason, reason.strip_prefix("check: ")) {
        (_, Some(check)) => caught(check, frames),
        ("abort", _) => aborted(reason, &Vec::from_iter(before.lines()), frames),
        ("interrupt", _) => Fault::stopped(reason, frames),
        _ => Fault::crash(reason, CAUSES, frames),
    }]
}
