//! Ways in which a file of points may not have been read as it was meant.

use std::fmt::{self, Display};

use gridwave_base::text::counted;

/// It prints as the rest of a sentence that starts with the file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PointsDoubt {
    /// Each is the headings, as `--position` takes them.
    TwoPositions {
        used: String,
        other: String,
    },
    /// A remark above a file without a header seems to name other columns than a row and a column.
    RemarkNamesAxes {
        line: usize,
    },
    MayBeHeadings,
    RemarksReadAsPoints {
        first: usize,
        count: usize,
    },
    /// `advice` is there if the file's encoding was a guess.
    TakenAsTitle {
        line: usize,
        advice: Option<String>,
    },
    /// `point` is that of the first line, in words.
    SplitAtSpaces {
        line: usize,
        point: String,
    },
    NoCoordinates {
        first: usize,
        count: usize,
    },
}

impl Display for PointsDoubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TwoPositions { used, other } if used == other => write!(
                f,
                " has two positions under the headings {used}, and they differ; the first is used. \
                 For the second, rename the first's columns"
            ),
            Self::TwoPositions { used, other } => write!(
                f,
                " has two positions for each point, and they differ; {used} is used. Choose with \
                 --position {used:?} or --position {other:?}"
            ),
            Self::RemarkNamesAxes { line } => write!(
                f,
                ", line {line}: this remark is no header, so each point is read as a row and then a \
                 column; if that is wrong, give the file a header"
            ),
            Self::MayBeHeadings => f.write_str(
                ", line 1: `0,1` is read as a point, but pandas writes that as a header; if it is \
                 one, make it `row,col`",
            ),
            Self::RemarksReadAsPoints { first, count } => write!(
                f,
                ": left out {} that could be points but start with `# `, as a remark does, from line \
                 {first} on; to keep one, take out the `# `",
                counted(*count, "line")
            ),
            Self::TakenAsTitle { line, advice } => {
                write!(f, ", line {line}: this is taken as a title, not as a point or a header; ")?;
                f.write_str(advice.as_deref().unwrap_or("if it is a title, start it with `# `"))
            }
            Self::SplitAtSpaces { line, point } => write!(
                f,
                " is split at spaces, so a number in a name would pass for the position: line \
                 {line} is read as {point}. If that is wrong, put the names in quotes"
            ),
            Self::NoCoordinates { first, count } => {
                write!(
                    f,
                    ": skipped {} with no position, from line {first} on",
                    counted(*count, "line")
                )
            }
        }
    }
}
