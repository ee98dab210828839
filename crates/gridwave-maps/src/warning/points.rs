//! Lines of a file of points that may not have been read as they were meant.

use std::fmt::{self, Display};

use gridwave_base::text::counted;

/// It prints as the rest of a sentence that starts with the file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PointsDoubt {
    /// pandas calls the columns of an array 0 and 1.
    MayBeHeadings,
    /// `# 1,10,20` may be a point whose name is `# 1`.
    Remarks {
        first: usize,
        count: usize,
    },
    NoPosition {
        first: usize,
        count: usize,
    },
}

impl Display for PointsDoubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::MayBeHeadings => f.write_str(
                ", line 1: `0,1` is read as a point, but pandas writes that as a header; if it is \
                 one, make it `row,col`",
            ),
            Self::Remarks { first, count } => write!(
                f,
                ": left out {} that could be points but start with `# `, as a remark does, from line \
                 {first} on; to keep one, take out the `# `",
                counted(count, "line")
            ),
            Self::NoPosition { first, count } => {
                let lines = counted(count, "line");
                write!(f, ": skipped {lines} with no position, from line {first} on")
            }
        }
    }
}
