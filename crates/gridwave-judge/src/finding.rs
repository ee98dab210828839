//! What a compiler, a sanitizer, a runtime or a trace says of one line of the learner's source.

use gridwave_render::Message;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    pub kind: FindingKind,
    /// The learner's path as they gave it, never that of a copy.
    pub file: String,
    /// From 1.
    pub line: u32,
    /// In the tool's own words. No tool has any for a hang.
    pub message: String,
    /// The line itself.
    pub code: String,
    /// Of the kind `run`.
    #[serde(flatten)]
    pub fact: Option<Fact>,
    #[serde(skip)]
    pub cause: Cause,
    #[serde(skip)]
    pub seen: Seen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FindingKind {
    Warning,
    Sanitizer,
    Crash,
    Hang,
    Run,
}

/// Something that is true of a trace.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Fact {
    /// Scripts and a class's reports count by it.
    #[serde(rename = "fact")]
    pub id: &'static str,
    #[serde(skip)]
    pub sentence: Message,
    /// The index of one of the judgement's watched runs, and that of a step in it.
    #[serde(skip)]
    pub run: usize,
    #[serde(skip)]
    pub step: usize,
}

/// What a message means, whichever tool worded it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// An index or a pointer left its array. Taking from an empty queue is not this.
    OutOfBounds,
    StackOverflow,
    /// A file could not be opened, or a stream that is null was used.
    MissingFile,
    OutOfMemory,
    /// A number did not fit its type.
    IntegerOverflow,
    Uninitialised,
    /// The input was read past its end, or a piece of it as a number that it is not.
    Misread,
    Other,
}

/// Where the evidence for a finding lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seen {
    InSource,
    /// In the source, but right programs have the like, so it counts only in a wrong one.
    InSourceIfWrong,
    /// On the input that the judgement shows as its failure.
    OnFailure,
    /// On the test of this name, which the program may well have passed.
    OnTest(String),
}

/// A way in which this machine falls short, that the learner should be told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Caveat {
    /// The compiler can't build with sanitizers, so C and C++ get only its warnings.
    SanitizersMissing,
    /// It can, but what it builds does not start, as under a cap on virtual memory.
    SanitizersDoNotStart,
    /// The system allows a stack of only so many bytes, which is less than the contest does.
    StackCapped { bytes: u64 },
}

impl Finding {
    /// One with no words and no known cause, seen on the failure.
    pub fn new(kind: FindingKind, file: &str, line: u32) -> Self {
        let (file, message, code) = (file.to_owned(), String::new(), String::new());
        Self {
            kind,
            file,
            line,
            message,
            code,
            fact: None,
            cause: Cause::Other,
            seen: Seen::OnFailure,
        }
    }
}
