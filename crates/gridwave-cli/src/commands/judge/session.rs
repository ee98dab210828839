//! Builds the program and judges it, with progress on the terminal.

use std::cell::RefCell;

use anyhow::Result;
use gridwave_judge::report::activity;
use gridwave_judge::{Judgement, Options, Problem, Progress, Suite, UserCase};
use gridwave_judge::{judge, judge_one};
use gridwave_run::{Host, Program, Submission};

use crate::progress::{self, Bar, WHOLE};
use crate::words::WORDS;

/// What a program is put to.
#[derive(Clone, Copy)]
pub enum Tests<'a> {
    Suite(&'a Suite),
    One(&'a UserCase),
}

/// `on_verdict` is given the judgement and the language as soon as the verdict is known.
pub fn run(
    problem: &dyn Problem,
    submission: &Submission,
    (options, own_input): (&Options, Option<&UserCase>),
    on_verdict: &dyn Fn(&Judgement, Option<&str>),
) -> Result<Judgement> {
    Host::with(|host| {
        let (program, suite) = std::thread::scope(|scope| {
            let suite = own_input.is_none().then(|| scope.spawn(|| Suite::of(problem)));
            let program = progress::during(WORDS.say("building"), || submission.build(host));
            (program, suite.map(|it| it.join().expect("the suite is valid")))
        });
        let tests = own_input.map(Tests::One).or(suite.as_ref().map(Tests::Suite));
        let (program, shown) = (program?, RefCell::new(None));
        judge_built(problem, &program, tests.expect("there is one or the other"), options, &|now| {
            if let Progress::Decided(judgement) = now {
                // The bar must be gone before anything is printed.
                shown.take();
                on_verdict(judgement, program.language.as_deref());
            }
            show(&mut shown.borrow_mut(), now);
        })
    })
}

pub fn judge_built(
    problem: &dyn Problem,
    program: &Program,
    tests: Tests<'_>,
    options: &Options,
    progress: &dyn Fn(Progress<'_>),
) -> Result<Judgement> {
    let judgement = match (&program.compile_errors, tests) {
        (Some(errors), _) => {
            let judgement = Judgement::not_compiled(options.limits, errors.clone());
            progress(Progress::Decided(&judgement));
            judgement
        }
        (None, Tests::Suite(suite)) => {
            pollster::block_on(judge(problem, suite, program, options, progress))?
        }
        (None, Tests::One(case)) => {
            pollster::block_on(judge_one(problem, case, program, options.limits, progress))?
        }
    };
    Ok(Judgement { language: program.language.clone(), ..judgement })
}

/// Each stage of the judge has a bar of its own, which is a spinner if its length is not known.
fn show(shown: &mut Option<(Option<u64>, Bar)>, now: Progress<'_>) {
    let (length, position) = match now {
        Progress::Testing { done, total, .. } => (Some(total as u64), done as u64),
        Progress::Stressing { share, .. } => (Some(WHOLE), (share * WHOLE as f64) as u64),
        _ => (None, 0),
    };
    shown.take_if(|(old, _)| *old != length);
    let (_, bar) =
        shown.get_or_insert_with(|| (length, length.map_or_else(progress::spinner, progress::bar)));
    bar.set_position(position);
    bar.set_message(activity(now));
}
