//! The ways in which a program may wrongly expect a grid to be written.

use super::mistakes::{EXPECTS_NO_LINE_BREAKS, EXPECTS_NO_SPACES, EXPECTS_SPACES, MIXES_READERS};
use crate::input::Input;
use crate::mistake::Mistake;
use crate::spec::Spec;

#[derive(Clone, Copy)]
pub enum Spelling {
    Spaced,
    Packed,
    /// For `scanf("%c")`: all cells follow the header's line as one run.
    OneRun,
    /// The same if it takes the header's line break for the first cell too.
    RunFromTheHeader,
    /// Spaces follow the header, more than a buffer holds. So the grid is still there for a second
    /// reader, such as `scanf` after `cin`, though the first has filled its buffer.
    PastABuffer,
}

/// C++'s streams and Java's readers take 8 KiB at a time.
const BUFFER: usize = 8192;

impl Spelling {
    pub fn others(spec: &Spec) -> Vec<Self> {
        match spec.syntax.gap {
            "" => vec![Self::Spaced, Self::OneRun, Self::RunFromTheHeader, Self::PastABuffer],
            _ => vec![Self::Packed, Self::PastABuffer],
        }
    }

    pub fn mistake(self) -> &'static Mistake {
        match self {
            Self::Spaced => &EXPECTS_SPACES,
            Self::Packed => &EXPECTS_NO_SPACES,
            Self::OneRun | Self::RunFromTheHeader => &EXPECTS_NO_LINE_BREAKS,
            Self::PastABuffer => &MIXES_READERS,
        }
    }

    pub fn of(self, input: &Input) -> String {
        input.spelt(|header, rows| {
            let lines = |gap| Vec::from_iter(rows.iter().map(|row| row.join(gap)));
            match self {
                Self::Spaced => format!("{header}\n{}\n", lines(" ").join("\n")),
                Self::Packed => format!("{header}\n{}\n", lines("").join("\n")),
                Self::OneRun => format!("{header}\n{}\n", lines("").concat()),
                Self::PastABuffer => {
                    let gap = input.spec().syntax.gap;
                    format!("{header}{:BUFFER$}\n{}\n", "", lines(gap).join("\n"))
                }
                Self::RunFromTheHeader => {
                    // A digit would lengthen the header's last number. It is a route's start,
                    // which programs don't look at.
                    let run = lines("").concat();
                    let past_a_digit = run.strip_prefix(|it: char| it.is_ascii_digit());
                    past_a_digit
                        .map_or(format!("{header}{run}\n"), |it| format!("{header}\n{it}\n"))
                }
            }
        })
    }
}
