//! The warnings of `javac`, which are few: it refuses most of what C only warns of.

use super::Warning;

pub const FLAGS: &str = "-Xlint:divzero,empty,fallthrough,overrides";

pub fn read<'a>(messages: &'a str, _source: &str) -> Vec<Warning<'a>> {
    let warnings = messages.lines().filter_map(|line| {
        let (place, rest) = line.split_once(": warning: [")?;
        let (name, message) = rest.split_once("] ")?;
        let is_ours = FLAGS.split([':', ',']).any(|it| it == name);
        is_ours.then(|| Warning::suspicion(place, message))
    });
    warnings.collect()
}
