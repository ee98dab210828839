//! `gridwave problems`

use anyhow::Result;
use gridwave_judge::report::seconds;
use gridwave_judge::{Locale, MIB, Spec, Statement, message};
use gridwave_languages as language;
use gridwave_problems::{ALL, Entry};

use crate::words::WORDS;
use crate::{options, output};

/// The width of the text, which is for reading and not for filling the terminal.
const WIDTH: usize = 80;

#[derive(clap::Args)]
pub struct Args {
    /// Give this problem's rules, format, limits and a sample, instead of the list
    #[arg(value_parser = options::problem())]
    problem: Option<&'static dyn Entry>,

    /// The language [default: the system's]
    #[arg(long, value_name = "LANG", value_parser = options::locale())]
    locale: Option<Locale>,
}

pub fn run(args: &Args) -> Result<()> {
    let locale = args.locale.unwrap_or_else(options::system_locale);
    output::print(locale.during(|| args.problem.map_or_else(list, |problem| page(problem.spec()))))
}

fn list() -> String {
    let specs = || ALL.iter().map(|problem| problem.spec());
    let width = specs().map(|spec| spec.name().len()).max().unwrap_or(0);
    let question = |spec| Statement::of(spec, Locale::current()).question;
    specs()
        .map(|it| format!("{:width$}  {:>5}  {}\n", it.name(), it.number, question(it)))
        .collect()
}

fn page(spec: &Spec) -> String {
    let (title, name) = (Statement::of(spec, Locale::current()).title, spec.name());
    let heading =
        message!(WORDS, "problem-heading", title = title, name = name, number = spec.number);
    let (time, megabytes) = (seconds(spec.limits.time), spec.limits.memory / MIB);
    let mut limits =
        message!(WORDS, "problem-limits", time = time, megabytes = megabytes).to_string();
    let own_times = Vec::from_iter(language::all().into_iter().filter_map(|language| {
        let time = spec.own_time(Some(language.id))?;
        Some(format!("{} {}", language.name, seconds(time)))
    }));
    if !own_times.is_empty() {
        limits +=
            &format!(" {}", message!(WORDS, "problem-own-times", times = own_times.join(", ")));
    }
    // Korean breaks at spaces too, and not within a word.
    let options = textwrap::Options::new(WIDTH).word_separator(textwrap::WordSeparator::AsciiSpace);
    textwrap::fill(&format!("{heading}\n\n{}\n\n{limits}\n", describe(spec)), options)
}

/// The rules, the format and a sample, with a line to each paragraph.
pub fn describe(spec: &Spec) -> String {
    let Statement { rules, input, output, .. } = Statement::of(spec, Locale::current());
    let (sample, answer) = spec.samples[0];
    let (first, rest) = output.split_once('.').unwrap_or((&output, ""));
    let answer = answer.replace('/', &format!(", {}", WORDS.say("problem-then")));
    let input = message!(WORDS, "problem-input", format = input);
    let output = message!(WORDS, "problem-output", first = first, answer = answer, rest = rest);
    format!("{}\n\n{input}\n\n  {}\n\n{output}", rules.join("\n\n"), sample.replace('/', "\n  "))
}
