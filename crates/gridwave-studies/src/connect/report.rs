//! The answer in its user's terms: points by their names, and cells with their coordinates.

use std::fmt::{self, Display};

use gridwave::Pos;
use gridwave::connect::Day;
use gridwave::connect::outline::{Join, JoiningDays, Outline, Wanted};
use gridwave_maps::Transform;
use gridwave_render::Story;
use serde::{Serialize, Serializer};

use super::names::{self, NAMES_SHOWN};
use super::never::ShutIn;
use super::question::Question;
use super::{json, story};

/// A solved [`Question`]. It serialises as the command's JSON.
#[derive(Debug)]
pub struct Report<'a> {
    question: &'a Question,
    outline: Outline,
}

impl<'a> Report<'a> {
    /// Costs what [`Map::solve`](gridwave::connect::Map::solve) does.
    pub fn solve(question: &'a Question) -> Self {
        Self::of(question, Wanted { route: true, days: false }).0
    }

    /// The same with only what is `wanted`: the route, and every cell's joining day.
    pub fn of(question: &'a Question, wanted: Wanted) -> (Self, Option<Box<dyn JoiningDays + 'a>>) {
        let (outline, joining_days) = Outline::of(question.map(), wanted);
        (Self { question, outline }, joining_days)
    }

    /// Whether a report could have a table or a note. If not, the day is all that there is to say,
    /// and [`Map::day`](gridwave::connect::Map::day) finds it sooner.
    pub fn adds_to_the_day(question: &Question) -> bool {
        question.names().len() > 2 || question.georeference().transform.is_some()
    }

    /// `None` for never.
    pub fn day(&self) -> Option<Day> {
        self.outline.day
    }

    /// The headings, and then a row for each merge; `None` for two points, or if none ever join.
    pub fn table(&self) -> Option<Vec<Vec<String>>> {
        let joins = &self.outline.joins;
        (self.question.names().len() > 2 && !joins.is_empty()).then(|| {
            let headings = ["day", "bottleneck"].into_iter().chain(self.transform().map(|_| "x,y"));
            let headings = headings.chain(["joins", "with"]).map(str::to_owned).collect();
            let rows = joins.iter().zip(self.outline.groups(NAMES_SHOWN));
            [headings].into_iter().chain(rows.map(|(join, pair)| self.row(join, &pair))).collect()
        })
    }

    /// What two points get in place of a table, on a map that has coordinates.
    pub fn note(&self) -> Option<Note> {
        let cell = self.outline.bottleneck.filter(|_| self.question.names().len() == 2)?;
        Some(Note::Bottleneck { cell, transform: self.transform()? })
    }

    /// The growth day by day, to be drawn. `name` is what the picture calls the map, and
    /// `shut_in` is [`Question::shut_in`] if the answer is never.
    pub fn story(&self, name: &str, shut_in: &[ShutIn]) -> Story {
        story::of(self.question, &self.outline, shut_in, name)
    }

    fn transform(&self) -> Option<Transform> {
        self.question.georeference().transform
    }

    fn row(&self, join: &Join, groups: &[(usize, Vec<usize>); 2]) -> Vec<String> {
        // Points that are joined from the start have no bottleneck.
        let show = |show: &dyn Fn(Pos) -> String| join.bottleneck.map_or("-".to_owned(), show);
        let mut row = vec![join.day.to_string(), show(&|cell| cell.to_string())];
        row.extend(self.transform().map(|it| show(&|cell| it.show(it.centre(cell)))));
        row.extend(
            groups.iter().map(|it| names::group(it, |point| names::point(self.question, point))),
        );
        row
    }
}

impl Serialize for Report<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        json::of(self.question, &self.outline.connection()).serialize(serializer)
    }
}

/// A remark beside the answer. It prints as one line.
#[derive(Clone, Copy, Debug)]
pub enum Note {
    Bottleneck { cell: Pos, transform: Transform },
}

impl Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Bottleneck { cell, transform } = *self;
        let xy = transform.show(transform.centre(cell));
        write!(f, "the bottleneck is the cell {cell}, at x,y = {xy}")
    }
}
