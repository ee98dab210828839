//! What a finding means, in the learner's language. Tools speak only English, and tersely.

use super::words::WORDS;
use crate::finding::{Cause, Finding, FindingKind};

/// The everyday faults that have no [`Cause`] to themselves: our message for
/// each, and the words by which compilers and runtimes name it.
const EVERYDAY: &[(&str, &[&str])] = &[
    (
        "gloss-missing-return",
        &[
            "no return statement",
            "end of non-void",
            "not return a value",
            "returning a value",
            "C4715",
        ],
    ),
    ("gloss-assignment", &["assignment used as truth value", "assignment as a condition", "C4706"]),
    (
        "gloss-precedence",
        &["suggest parentheses", "lower precedence", "logical not is only", "C4554"],
    ),
    ("gloss-empty-body", &["empty body", "empty statement after", "C4390"]),
    ("gloss-indentation", &["does not guard", "misleading indentation"]),
    (
        "gloss-format",
        &["expects argument of type", "expects a matching", "format specifies", "C4473"],
    ),
    ("gloss-no-effect", &["has no effect", "result unused", "C4552", "C4553"]),
    ("gloss-constant", &["always true", "always false", "always evaluates"]),
    ("gloss-hidden-global", &["shadows a global", "shadows a variable in the global", "C4459"]),
    ("gloss-identity", &["\"is\" with", "\"is not\" with"]),
    (
        "gloss-empty",
        &["empty container", "empty()' failed", "on an empty", "pop from", "EmptyStackException"],
    ),
    ("gloss-zero", &["division by zero", "/ by zero", "divide by zero", "modulo by zero"]),
    ("gloss-null", &["NullPointerException", "null pointer", "nil pointer", "'NoneType'"]),
    ("gloss-number", &["NumberFormatException", "InputMismatch", "invalid literal for int"]),
    ("gloss-end-of-input", &["EOFError", "No line found"]),
    ("gloss-name", &["NameError", "is not defined"]),
];

pub fn gloss(finding: &Finding) -> Option<String> {
    if let Some(fact) = &finding.fact {
        return Some(fact.sentence.to_string());
    }
    let is_named = |phrases: &[&str]| phrases.iter().any(|it| finding.message.contains(it));
    Some(WORDS.say(match finding.cause {
        _ if finding.kind == FindingKind::Hang => "hang",
        Cause::OutOfBounds => "cause-out-of-bounds",
        Cause::StackOverflow => "cause-stack-overflow",
        Cause::MissingFile => "cause-missing-file",
        Cause::OutOfMemory => "cause-out-of-memory",
        Cause::IntegerOverflow => "cause-integer-overflow",
        Cause::Uninitialised => "cause-uninitialised",
        Cause::Misread | Cause::Other => EVERYDAY.iter().find(|(_, phrases)| is_named(phrases))?.0,
    }))
}

#[test]
fn each_phrase_gets_its_own_gloss_and_other_words_get_none() {
    let of = |message: &str| {
        let finding = Finding::new(FindingKind::Warning, "a.c", 1);
        gloss(&Finding { message: message.to_owned(), ..finding })
    };
    for (id, phrases) in EVERYDAY {
        phrases.iter().for_each(|phrase| assert_eq!(of(phrase), Some(WORDS.say(id)), "{phrase}"));
    }
    let both = "suggest parentheses around assignment used as truth value";
    assert_eq!([of(both), of("KeyError: 3")], [Some(WORDS.say("gloss-assignment")), None]);
}
