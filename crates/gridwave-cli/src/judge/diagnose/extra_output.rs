//! Finding the answer among debugging text. It must be in the same place on every input, or any
//! long enough output would hold it by chance.

pub type Reading = fn(&str) -> Option<u64>;

pub const READINGS: [Reading; 4] = [
    |output| numbers(output).next_back(),
    |output| numbers(output).next(),
    |output| bare_numbers(output).next_back(),
    |output| bare_numbers(output).next(),
];

/// Whether there is a number to be read at all.
pub fn is_in(output: &str) -> bool {
    numbers(output).next().is_some()
}

/// Neither `-1` nor `1.5` holds a 1, but `day=1.` does.
fn numbers(output: &str) -> impl DoubleEndedIterator<Item = u64> {
    let pieces = output.split(|it: char| !it.is_ascii_digit() && it != '.' && it != '-');
    pieces.filter_map(|piece| piece.trim_end_matches('.').parse().ok())
}

/// Those that have a line to themselves.
fn bare_numbers(output: &str) -> impl DoubleEndedIterator<Item = u64> {
    output.lines().filter_map(|line| line.trim().parse().ok())
}
