//! One judgement, and its report.

use std::cell::OnceCell;
use std::path::Path;

use gridwave_judge::general::{RIGHT_BUT_SLOW, RIGHT_BUT_SLOW_IN_CPYTHON};
use gridwave_judge::report::{Json, Report, activity, notes, page_without_stills};
use gridwave_judge::{Judgement, Options, Progress, Source, Suite, Verdict};
use gridwave_languages::Sources;
use gridwave_problems::{find, lookalikes};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::runner::{InBrowser, Program, SLOWNESS};
use crate::words::in_each_language;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Request {
    problem: String,
    language: String,
    /// What the learner calls the source, and what the tools do.
    name: String,
    copy_name: String,
    source: String,
    /// What the compiler got, if not the source as it is.
    copy: Option<String>,
    /// What the compiler said, and whether it made a program.
    messages: String,
    is_built: bool,
}

/// Why the command might judge otherwise.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Doubt {
    Unchecked,
    Slow,
    OtherCompiler,
}

#[wasm_bindgen]
pub async fn judge(request: &str, program: &Program) -> Result<String, JsValue> {
    let request: Request = serde_json::from_str(request).map_err(JsError::from)?;
    let problem = find(&request.problem).map_err(JsError::from)?;
    let language = gridwave_languages::all().into_iter().find(|it| it.id == request.language);
    let slowness = SLOWNESS.into_iter().find(|it| it.0 == request.language);
    let (language, (_, slowness)) = language.zip(slowness).ok_or("no such language")?;
    let Request { name, copy_name, source, messages, .. } = &request;
    let folder = Path::new("/playground");
    let sources = Sources::new(name.as_ref(), source, folder, copy_name, folder);

    let limits = gridwave_languages::limits(Some(language), problem.spec());
    let judgement = if request.is_built {
        let runner = InBrowser {
            program,
            problem,
            language,
            slowness,
            sources,
            messages,
            source: Source { file: name.clone(), text: source.clone() },
            copy: request.copy.as_ref().unwrap_or(source),
            has_probes: OnceCell::new(),
        };
        let options = Options {
            shrink_time: Options::USUAL_SHRINK_TIME,
            lookalikes: lookalikes(problem.spec()),
            ..Options::new(limits)
        };
        let tell = |now: Progress<'_>| program.progress(&progress(now).to_string());
        gridwave_judge::judge(problem, &Suite::of(problem), &runner, &options, &tell).await?
    } else {
        Judgement::not_compiled(limits, sources.restore_paths(messages))
    };
    let judgement = Judgement { language: Some(language.name.to_owned()), ..judgement };

    let report = || Report { source: Some(name), ..Report::new(problem, &judgement) };
    let told = json!({
        "json": Json::of(report()),
        "doubts": doubts(&judgement, &request),
        "page": in_each_language(|| page_without_stills(report()).expect("memory takes every write")),
        "headline": in_each_language(|| report().verdict() + &report().occasion()),
        "notes": in_each_language(|| json!(Vec::from_iter(judgement.findings.iter().map(notes)))),
    });
    Ok(told.to_string())
}

fn progress(now: Progress<'_>) -> Value {
    let share = match now {
        Progress::Testing { done, total, .. } => Some(done as f64 / total as f64),
        _ => None,
    };
    json!({ "activity": in_each_language(|| activity(now)), "share": share })
}

fn doubts(judgement: &Judgement, request: &Request) -> Vec<Doubt> {
    let (verdict, is_c) = (judgement.verdict(), ["c", "cpp"].contains(&&*request.language));
    let blames_speed = |it| [&RIGHT_BUT_SLOW, &RIGHT_BUT_SLOW_IN_CPYTHON].contains(it);
    let is_wrong = !matches!(verdict, Verdict::Accepted | Verdict::CompileError);
    let doubts = [
        (Doubt::Unchecked, !is_wrong && judgement.tests.iter().any(|it| !it.was_run())),
        (Doubt::Slow, judgement.is_right_so_far && judgement.mistakes.iter().all(blames_speed)),
        (Doubt::OtherCompiler, is_c && verdict == Verdict::CompileError),
    ];
    doubts.into_iter().filter_map(|(doubt, holds)| holds.then_some(doubt)).collect()
}
