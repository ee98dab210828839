//! A class for scripts.

use serde::Serialize;
use serde_json::{Value, json};

use super::class::Class;
use crate::report::Json;
use crate::verdict::Verdict;

#[derive(Serialize)]
struct Whole<'a> {
    problem: &'static str,
    submissions: Vec<Submission<'a>>,
    verdicts: Vec<VerdictCount>,
    mistakes: Vec<StudentCount>,
    facts: Vec<StudentCount>,
    left_out: &'a [String],
    interrupted: bool,
}

#[derive(Serialize)]
struct Submission<'a> {
    name: &'a str,
    student: &'a str,
    other_files: &'a [String],
    #[serde(flatten)]
    judgement: Value,
    error: Option<&'a str>,
}

#[derive(Serialize)]
struct VerdictCount {
    verdict: Option<Verdict>,
    count: usize,
}

#[derive(Serialize)]
struct StudentCount {
    id: String,
    count: usize,
}

pub fn json(class: &Class) -> impl Serialize {
    let submissions = class.submissions.iter().map(|graded| {
        let (marks, none) = (graded.marks.as_ref(), json!(Json::not_judged(&graded.source)));
        Submission {
            name: &graded.name,
            student: &graded.student,
            other_files: &graded.other_files,
            judgement: marks.map_or(none, |it| it.json.clone()),
            error: marks.err().map(String::as_str),
        }
    });
    let verdicts = class.verdicts().into_iter();
    let verdicts = verdicts.map(|it| VerdictCount { verdict: it.shared, count: it.members.len() });
    let mistakes = class.mistakes().into_iter();
    let mistakes = mistakes.filter_map(|it| {
        Some(StudentCount { id: it.shared?.id, count: class.students(&it.members) })
    });
    let facts = class.facts().into_iter();
    let facts =
        facts.map(|it| StudentCount { id: it.shared.id, count: class.students(&it.members) });
    Whole {
        problem: class.problem,
        submissions: submissions.collect(),
        verdicts: verdicts.collect(),
        mistakes: mistakes.collect(),
        facts: facts.collect(),
        left_out: &class.left_out,
        interrupted: class.waiting > 0,
    }
}
