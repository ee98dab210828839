//! A test that the user brings, with or without its answer.

use gridwave_base::text::{Origin, decode};

use crate::input::Input;
use crate::problem::Problem;
use crate::verdict::same_tokens;

pub struct UserCase {
    pub name: String,
    /// As in the file, however untidy.
    pub bytes: Vec<u8>,
    pub expected: String,
    /// `None` if the case is past the contest's limits or its answer is not ours. Then it can be
    /// neither shrunk nor diagnosed.
    pub input: Option<Input>,
}

/// What the owner of a case should be told.
#[derive(Debug, PartialEq, Eq)]
pub enum CaseWarning {
    PastLimits,
    /// It came without an answer, so ours is expected.
    NoAnswer,
    /// Its answer is expected, though ours is this.
    OtherAnswer(String),
}

impl UserCase {
    /// `input` is what was read from `bytes`. `None` if there is no answer to expect: none was
    /// given, and the input is past the limits within which ours is sure to come soon.
    pub fn new(
        problem: &dyn Problem,
        name: String,
        (bytes, input): (&[u8], Input),
        answer: Option<&[u8]>,
    ) -> Option<(Self, Option<CaseWarning>)> {
        let ours = input.is_within_limits().then(|| problem.answer(&input).to_string());
        let theirs = answer.map(|bytes| decode(bytes, Origin::Korea).text.trim().to_owned());
        let (expected, input, warning) = match (ours, theirs) {
            (None, None) => return None,
            (None, Some(theirs)) => (theirs, None, Some(CaseWarning::PastLimits)),
            (Some(ours), None) => (ours, Some(input), Some(CaseWarning::NoAnswer)),
            (Some(ours), Some(theirs)) if same_tokens(&ours, &theirs) => {
                (theirs, Some(input), None)
            }
            (Some(ours), Some(theirs)) => (theirs, None, Some(CaseWarning::OtherAnswer(ours))),
        };
        Some((Self { name, bytes: bytes.to_vec(), expected, input }, warning))
    }
}
