//! Which problem a refused input was meant for. Many problems are written alike, so a glance can't
//! tell: the start of the input is read again as each of the others.

use std::io::Read;

use super::error::{ErrorKind::*, Fault, ParseError, Result, fault, said};
use super::grid::{Grid, Unit};
use super::parsed::{Parsed, ReadOptions};
use super::read::{ran_out, read};
use super::source::{HEAD, Source};
use super::syntax::{Rules, Syntax};
use super::table::table;

/// Reads an input of `syntax`, and has `build`, such as [`table`], make a value of each grid.
///
/// # Errors
/// If the reader fails, or the text is not one such input beyond doubt. If it is an input of one
/// of `others`, the error names that problem's command.
pub fn read_grids<U: Unit, T>(
    reader: &mut dyn Read,
    syntax: &'static Syntax,
    others: &[&'static Syntax],
    options: &ReadOptions,
    build: impl Fn(Grid<U>) -> Result<T>,
) -> std::result::Result<Parsed<Vec<T>>, ParseError> {
    let mut source = Source::new(reader);
    let outcome = read(&mut source, Rules { syntax, is_strict: options.strict }, build);
    outcome.map_err(|fault| blame(fault, &source.head, syntax, others).told(syntax))
}

fn blame(fault: Fault, head: &[u8], syntax: &Syntax, others: &[&'static Syntax]) -> Fault {
    let strictness: &[bool] = match fault.kind {
        MissingHeader | BadHeader | StrayCharacter | MissingRows => &[true, false],
        Io | Empty | Binary | TooLarge | OutOfMemory | OutsideContestLimits => &[],
        SwanCount | TokenCount | TooFewSites => &[],
        // A damaged input may be a loose one of another problem by chance, but not an exact one.
        _ => &[true],
    };
    let others = || others.iter().filter(|it| it.name != syntax.name);
    let mut suited = strictness
        .iter()
        .map(|&strict| Vec::from_iter(others().filter(|it| suits(head, it, strict))));
    let Some(found) = suited.find(|it| !it.is_empty()) else { return fault };
    let commands = found.iter().map(|it| match it.name {
        "lake" | "garden" => format!("`gridwave {}`", it.name),
        name => format!("`gridwave solve {name}`"),
    });
    let or = format!(" {} ", said!("or"));
    let nouns = Vec::from_iter(found.iter().map(|it| it.noun.said())).join(&or);
    let commands = Vec::from_iter(commands).join(&or);
    if matches!(fault.kind, SwappedSizes | BrokenGuarantee) {
        // The input is written as this problem's are, so these stay the likelier cause.
        return fault.advising(Some(said!("or-use", nouns, commands)));
    }
    // The first refusal stays beside the caret, in case it was the true cause after all.
    let cause = fault.described(syntax);
    Fault { place: fault.place, ..fault!(WrongProblem, "wrong-problem", nouns, commands, cause) }
}

fn suits(head: &[u8], syntax: &'static Syntax, is_strict: bool) -> bool {
    let cut = memchr::memrchr(b'\n', head).filter(|&end| head.len() == HEAD && end > HEAD / 2);
    let mut lines = cut.map_or(head, |end| &head[..=end]);
    let outcome = read(&mut Source::new(&mut lines), Rules { syntax, is_strict }, table);
    outcome.err().is_none_or(|it| cut.is_some() && ran_out(&it))
}
