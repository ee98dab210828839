//! What their owner calls the patches. The solvers know them only by their numbers, from 1.

use std::fmt::{self, Display};

use gridwave_base::text::printable;
use gridwave_render::cut;
use serde::Serialize;
use serde_json::Value;

/// In characters, in a report.
const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(untagged)]
pub enum Id {
    Whole(i64),
    Text(String),
}

impl Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(number) => number.fmt(f),
            Self::Text(text) => f.write_str(text),
        }
    }
}

impl Id {
    /// `None` for a number that is not whole, or is too great to be exact.
    pub(super) fn of_number(text: &str) -> Option<Self> {
        let real = || text.parse::<f64>().ok().filter(|it| it.fract() == 0.0 && it.abs() < 9e15);
        text.parse().ok().or_else(|| real().map(|it| it as i64)).map(Self::Whole)
    }
}

impl From<Id> for Value {
    fn from(id: Id) -> Self {
        match id {
            Id::Whole(number) => number.into(),
            Id::Text(text) => text.into(),
        }
    }
}

/// Each reserve's id and name, in order of id. It is empty if the patches go by their numbers.
#[derive(Clone, Debug, Default)]
pub struct Roster(pub Vec<(Id, Option<String>)>);

impl Roster {
    pub fn id(&self, patch: u32) -> Id {
        self.0.get(patch as usize - 1).map_or(Id::Whole(patch.into()), |it| it.0.clone())
    }

    pub fn name(&self, patch: u32) -> Option<&str> {
        self.0.get(patch as usize - 1)?.1.as_deref()
    }

    pub(crate) fn has_names(&self) -> bool {
        self.0.iter().any(|it| it.1.is_some())
    }

    /// Its id, as a report shows it.
    pub(crate) fn short(&self, patch: u32) -> String {
        shown(&self.id(patch).to_string())
    }

    /// The same after its name, if it has one: `West wood (3)`.
    pub(crate) fn title(&self, patch: u32) -> String {
        match (self.name(patch).map(shown), self.short(patch)) {
            (Some(name), id) if name != id => format!("{name} ({id})"),
            (_, id) => id,
        }
    }

    /// The same in a sentence: `patch 3` if it has no name.
    pub(crate) fn subject(&self, patch: u32) -> String {
        match (self.name(patch), self.id(patch)) {
            (None, Id::Whole(id)) => format!("patch {id}"),
            _ => self.title(patch),
        }
    }

    /// Two patches in a sentence.
    pub(crate) fn both(&self, [one, other]: [u32; 2]) -> String {
        match [one, other].map(|it| self.subject(it)) {
            [a, b] if [&a, &b].iter().all(|it| it.starts_with("patch ")) => {
                format!("patches {} and {}", &a[6..], &b[6..])
            }
            [a, b] => format!("{a} and {b}"),
        }
    }

    /// The ids as a raster or Conefor can hold them; `None` if they can't.
    pub fn as_numbers(&self) -> Option<Vec<u32>> {
        let number = |it: &(Id, _)| match it.0 {
            Id::Whole(id @ 1..) => id.try_into().ok(),
            _ => None,
        };
        self.0.iter().map(number).collect()
    }
}

fn shown(text: &str) -> String {
    cut(&printable(text), LONGEST_NAME)
}
