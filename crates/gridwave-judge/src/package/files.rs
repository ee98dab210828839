//! Which files a package holds.

use super::{html, latex, validator};
use crate::input::Input;
use crate::problem::{Case, Problem};
use crate::runner::MIB;
use crate::suite::Suite;

/// A file's path in the package, and its text.
pub type File = (String, String);

/// A package's secret tests, which take a while to make.
pub struct Contents<'a> {
    problem: &'a dyn Problem,
    secret: Vec<Case>,
}

impl<'a> Contents<'a> {
    pub fn of(problem: &'a dyn Problem) -> Self {
        let samples = Input::samples(problem.spec());
        let Suite { probes, others } = Suite::of(problem);
        let secret = probes.into_iter().chain(others).filter(|(_, it)| !samples.contains(it));
        Self { problem, secret: secret.collect() }
    }

    pub fn secret_tests(&self) -> usize {
        self.secret.len()
    }

    /// Each secret test's input and answer. They are large, so each is made when it is asked for.
    pub fn secret_files(&self) -> impl Iterator<Item = [File; 2]> {
        let numbered = (1..).zip(&self.secret);
        numbered.map(|(at, (name, input))| {
            test(self.problem, &format!("data/secret/{at:03}-{name}"), input)
        })
    }
}

/// All but the secret tests.
pub fn public_files(problem: &dyn Problem) -> Vec<File> {
    let spec = problem.spec();
    let (title, uuid, memory) = (spec.title, spec.package.uuid, spec.limits.memory / MIB);
    let settings = format!(
        "name: {title}\nuuid: {uuid}\nlicense: cc0\nrights_owner: The gridwave project\n\
             limits:\n  memory: {memory}\n"
    );
    let mut files = Vec::from_iter(
        [
            ("problem.yaml", settings),
            (".timelimit", format!("{}\n", spec.limits.time.as_secs_f64())),
            ("problem_statement/problem.en.tex", latex::statement(spec)),
            ("problem.html", html::statement(spec)),
            ("input_validators/validate.cpp", validator::source(spec)),
        ]
        .map(|(path, text)| (path.to_owned(), text)),
    );
    for (path, text) in spec.package.submissions {
        files.push((format!("submissions/{path}"), text.to_string()));
    }
    for (number, sample) in (1..).zip(&Input::samples(spec)) {
        files.extend(test(problem, &format!("data/sample/{number}"), sample));
    }
    files
}

fn test(problem: &dyn Problem, stem: &str, input: &Input) -> [File; 2] {
    let answer = format!("{}\n", problem.answer(input));
    [(format!("{stem}.in"), input.to_string()), (format!("{stem}.ans"), answer)]
}
