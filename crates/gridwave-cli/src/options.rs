//! The kinds of argument that several commands take.

use std::num::NonZeroUsize;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridwave_judge::Locale;
use gridwave_problems::Entry;

/// Reads a problem's name or its Baekjoon number, and lists the names in the help.
pub fn problem() -> impl TypedValueParser<Value = &'static dyn Entry> {
    let specs = gridwave_problems::ALL.iter().map(|problem| problem.spec());
    let names = specs.map(|spec| PossibleValue::new(spec.name()).alias(spec.number.to_string()));
    PossibleValuesParser::new(names).try_map(|name| gridwave_problems::find(&name))
}

// The option that every solving command takes. A doc comment would replace the command's summary.
#[derive(clap::Args)]
pub struct Threads {
    /// Use at most N threads (the answer is the same with any number) [default: all cores]
    #[arg(long = "threads", value_name = "N", value_parser = thread_count, allow_negative_numbers = true)]
    pub count: Option<NonZeroUsize>,
}

/// Reads one of the library's named values, and lists them in the help.
pub fn one_of<T>(
    all: &[T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> + use<T>
where
    T: Copy + Send + Sync + FromStr<Err = gridwave::Error> + 'static,
{
    PossibleValuesParser::new(all.iter().map(|&value| name(value)))
        .try_map(|name| name.parse::<T>())
}

/// Reads a time in seconds, which may have a fraction.
pub fn seconds(text: &str) -> Result<std::time::Duration, String> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let seconds = seconds.ok_or("give a number of seconds above 0")?;
    // A century is as good as any longer time, and can still be added to the clock's.
    Ok(std::time::Duration::from_secs_f64(seconds.min(3.2e9)))
}

fn thread_count(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().or(Err("give a whole number above 0"))
}

pub fn locale() -> impl TypedValueParser<Value = Locale> {
    PossibleValuesParser::new(Locale::ALL.map(Locale::tag))
        .try_map(|tag| Locale::of_tag(&tag).ok_or("no such language"))
}

pub fn system_locale() -> Locale {
    sys_locale::get_locale().and_then(|tag| Locale::of_tag(&tag)).unwrap_or(Locale::English)
}
