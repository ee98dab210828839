//! What was passed over in an input that could still be read.

use std::fmt;

use super::error::counted;

/// Something that the input's owner may not have meant. It prints as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// Some rows were longer than the header says, and were cut, as contest programs cut them.
    #[non_exhaustive]
    LongRows {
        /// The lines of the first such rows, from 1.
        lines: Vec<usize>,
        /// How many there were in all.
        count: usize,
        /// The number of cells that were read from each.
        cols: usize,
    },
    /// Text below the grid was ignored.
    #[non_exhaustive]
    TextBelow {
        /// Where it starts, from 1.
        line: usize,
    },
    /// Text to the right of some rows was ignored.
    #[non_exhaustive]
    TextBeside {
        /// The line of the first such row, from 1.
        line: usize,
    },
    /// There was no header, and it is not plain where the grid starts or how it is laid out.
    #[non_exhaustive]
    GuessedSize {
        /// The line of the first row, from 1.
        line: usize,
        /// The number of rows read.
        rows: usize,
        /// The number of columns read.
        cols: usize,
    },
    /// A line that looks like a header with a mistyped number was passed over as a title.
    #[non_exhaustive]
    MistypedHeader {
        /// That line, from 1.
        line: usize,
    },
    /// The text is not Unicode, and the other warnings may come of a wrong guess at its encoding.
    #[non_exhaustive]
    GuessedEncoding {
        /// The encoding that was guessed, and what to do.
        advice: String,
    },
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::LongRows { lines, count, cols } => {
                let mut items: Vec<String> = lines.iter().map(usize::to_string).collect();
                items.extend(
                    (*count > lines.len()).then(|| format!("{} more", count - lines.len())),
                );
                let (last, cells) = (items.pop().unwrap_or_default(), counted(*cols, "cell"));
                match items.join(", ").as_str() {
                    "" => write!(f, "line {last} is")?,
                    others => write!(f, "lines {others} and {last} are")?,
                }
                write!(f, " longer than the header says; ignored all but the first {cells}")
            }
            Self::TextBelow { line } => {
                write!(f, "ignored the text below the grid, from line {line}")
            }
            Self::TextBeside { line } => {
                write!(f, "ignored the text to the right of the grid, from line {line}")
            }
            Self::GuessedSize { line, rows, cols } => {
                let (rows, cells) = (counted(*rows, "row"), counted(*cols, "cell"));
                write!(f, "found no header; read {rows} of {cells}, from line {line}")
            }
            Self::MistypedHeader { line } => {
                write!(f, "line {line} was taken for a title, but may be a mistyped header")
            }
            Self::GuessedEncoding { advice } => f.write_str(advice),
        }
    }
}
