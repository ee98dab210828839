//! Judges the submissions one at a time, so that no program's time depends on another's.

use anyhow::Result;
use gridwave_base::text::printable;
use gridwave_judge::grade::{Class, Graded, Marks};
use gridwave_judge::report::{Report, activity};
use gridwave_judge::{Options, Suite, message};
use gridwave_languages::Project;
use gridwave_problems::Entry;
use gridwave_run::{Host, Interrupt};

use super::folder::{self, Found};
use super::journal::Journal;
use crate::commands::judge::session::{Tests, judge_built};
use crate::commands::judge::settings::Settings;
use crate::commands::judge::speech::told;
use crate::words::WORDS;
use crate::{progress, report};

pub struct Grader<'a> {
    problem: &'static dyn Entry,
    settings: &'a Settings,
    options: Options,
    suite: Suite,
    journal: &'a Journal,
    /// How many marks came from the journal.
    recalled: usize,
    /// Why marks could not be put there.
    unsaved: Option<anyhow::Error>,
}

impl<'a> Grader<'a> {
    pub fn new(
        problem: &'static dyn Entry,
        settings: &'a Settings,
        options: Options,
        journal: &'a Journal,
    ) -> Self {
        let suite = Suite::of(problem);
        Self { problem, settings, options, suite, journal, recalled: 0, unsaved: None }
    }

    /// After an interruption, those that have no marks yet get a row that says so.
    pub fn grade(mut self, found: &Found, interrupt: &Interrupt) -> Class {
        let (works, mut waiting) = (&found.roster.works, 0);
        let (bar, mut submissions) = (progress::bar(works.len() as u64), Vec::new());
        for work in bar.wrap_iter(works.iter()) {
            let (project, name) = (&work.project, found.name(&work.project.main));
            let show = |activity| bar.set_message(format!("{}: {activity}", printable(&name)));
            let marks = self.marks(project, interrupt, &show).map_err(|error| {
                if interrupt.check().is_err() {
                    waiting += 1;
                    return WORDS.say("not-reached");
                }
                // The lines after the first are advice for `judge`.
                told(&error).lines().take(1).collect()
            });
            submissions.push(Graded {
                name,
                other_files: project.files().skip(1).map(|it| found.name(it)).collect(),
                student: found.name(&work.student),
                source: project.main.to_string_lossy().into_owned(),
                marks,
            });
        }
        drop(bar);
        if self.recalled > 0 {
            report::note(message!(WORDS, "went-on", count = self.recalled));
        }
        match self.unsaved {
            _ if waiting == 0 => {}
            Some(error) => report::warning(message!(WORDS, "cant-go-on", reason = told(&error))),
            None => report::note(WORDS.say("how-to-go-on")),
        }
        let left_out = found.roster.left_out.iter().map(|it| found.name(it)).collect();
        Class { problem: self.problem.spec().name(), submissions, left_out, waiting }
    }

    fn marks(
        &mut self,
        project: &Project,
        interrupt: &Interrupt,
        show: &dyn Fn(String),
    ) -> Result<Marks> {
        let submission = folder::submission(project, self.settings)?;
        let place = self.journal.place_of(project);
        if let Some(marks) = self.journal.recall(&place) {
            self.recalled += 1;
            return Ok(marks);
        }
        interrupt.check()?;
        self.options.limits = self.settings.limits(self.problem, &submission)?;
        show(WORDS.say("building"));
        // A host of its own, so that what one program leaves on the disk is gone for the next.
        let judgement = Host::under(interrupt, |host| {
            let (program, tests) = (submission.build(host)?, Tests::Suite(&self.suite));
            judge_built(self.problem, &program, tests, &self.options, &|now| show(activity(now)))
        })?;
        interrupt.check()?;
        let source = project.main.to_string_lossy();
        let marks =
            Marks::of(Report { source: Some(&source), ..Report::new(self.problem, &judgement) });
        // A file that was changed meanwhile may have been judged in either state.
        if self.journal.place_of(project) == place
            && let Err(error) = self.journal.save(&place, &marks)
        {
            self.unsaved = Some(error);
        }
        Ok(marks)
    }
}
