//! A grid of tokens as any syntax describes it, and the rules that a syntax can ask of one.

/// One grid of an input, with its header.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    /// A number for each of the syntax's fields.
    pub header: Vec<usize>,
    /// The number of rows in a layer.
    pub rows: usize,
    /// The number of cells in a row.
    pub cols: usize,
    /// Each cell's index in the syntax's tokens, in reading order, layer after layer.
    pub cells: Vec<u8>,
}

impl Table {
    /// How many cells hold `token`.
    pub fn count(&self, token: u8) -> usize {
        self.cells.iter().filter(|&&cell| cell == token).count()
    }
}

/// A rule for a grid that its tokens' counts can't state, such as that a route exists.
#[derive(Debug)]
pub struct Guarantee {
    /// The rule, as a clause: "at least one cell holds a tomato".
    pub rule: &'static str,
    /// Whether it binds every input, because there is no answer without it, or only a contest's.
    pub is_required: bool,
    /// Whether a grid keeps it.
    pub holds: fn(&Table) -> bool,
    /// The same as an expression in C++, for a package's validator, which lists what it may use.
    /// Empty if it follows from another that binds only a contest's inputs.
    pub holds_in_cpp: &'static str,
}
