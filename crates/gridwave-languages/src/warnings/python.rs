//! What Python says of a source that it compiles all the same, as of `cell is "X"`.

use super::Warning;

pub fn read<'a>(messages: &'a str, _source: &str) -> Vec<Warning<'a>> {
    let warnings = messages.lines().filter_map(|it| it.split_once(": SyntaxWarning: "));
    let bugs = warnings.filter(|(_, message)| !message.contains("escape sequence"));
    bugs.map(|(place, message)| Warning::suspicion(place, message)).collect()
}
