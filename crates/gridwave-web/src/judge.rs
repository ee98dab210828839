//! One judgement, and its report.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeSet;
use std::path::Path;

use gridwave_judge::report::{Json, Report, activity, notes, page_without_stills};
use gridwave_judge::{Judgement, Options, Progress, Source, Suite};
use gridwave_languages::Sources;
use gridwave_problems::{find, lookalikes};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::doubt;
use crate::program::{Doubt, Program};
use crate::runner::{InBrowser, SLOWNESS};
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
    /// Why the command's compiler might have said otherwise.
    doubt: Option<Doubt>,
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
    let mut doubts = BTreeSet::from_iter(request.doubt);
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
            limits,
            doubts: RefCell::default(),
        };
        let options = Options {
            shrink_time: Options::USUAL_SHRINK_TIME,
            lookalikes: lookalikes(problem.spec()),
            ..Options::new(limits)
        };
        // The runs that come after the verdict can't change it.
        let of_the_tests = OnceCell::new();
        let tell = |now: Progress<'_>| {
            if let Progress::Decided(_) = now {
                _ = of_the_tests.set(runner.doubts.take());
            }
            program.progress(&progress(now).to_string());
        };
        let suite = Suite::of(problem);
        let judgement = gridwave_judge::judge(problem, &suite, &runner, &options, &tell).await?;
        doubts.extend(of_the_tests.into_inner().into_iter().flatten());
        doubts.extend(doubt::of(&judgement, problem));
        if doubts.is_empty() && runner.fails_by_chance(&judgement, &suite).await? {
            doubts.insert(Doubt::Undefined);
        }
        judgement
    } else {
        Judgement::not_compiled(limits, sources.restore_paths(messages))
    };
    let judgement = Judgement { language: Some(language.name.to_owned()), ..judgement };

    let report = || Report {
        source: Some(name),
        in_playground: true,
        is_undecided: !doubts.is_empty(),
        ..Report::new(problem, &judgement)
    };
    let told = json!({
        "json": Json::of(report()),
        "doubts": doubts,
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
