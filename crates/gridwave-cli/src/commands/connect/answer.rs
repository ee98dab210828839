//! The answer as text, and as JSON.

use std::fmt::Write;

use anstyle::Style;
use anyhow::Result;
use gridwave::Pos;
use gridwave::connect::{Connection, Day, Map, Merge};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::output::{self, pairs};
use crate::raster::Transform;
use crate::report;

/// How many points of a group the table names; JSON has them all.
const NAMES_SHOWN: usize = 4;

pub struct Answer<'a> {
    pub map: &'a Map,
    pub connection: &'a Connection,
    pub names: &'a [Option<String>],
    pub transform: Option<Transform>,
}

pub fn print_day(day: Option<Day>) -> Result<()> {
    match day {
        Some(day) => output::print(format_args!("{day}\n")),
        None => output::print("never\n"),
    }
}

impl Answer<'_> {
    pub fn print(&self) -> Result<()> {
        let Connection { day, merges, bottleneck, .. } = self.connection;
        print_day(*day)?;
        if self.names.len() > 2 && !merges.is_empty() {
            output::print_styled(self.table())?;
        } else if let Some((cell, transform)) = bottleneck.zip(self.transform) {
            let xy = transform.show(transform.centre(cell));
            report::note(format_args!("the bottleneck is the cell {cell}, at x,y = {xy}"));
        }
        Ok(())
    }

    pub fn print_json(&self) -> Result<()> {
        let Connection { day, merges, route, bottleneck, .. } = self.connection;
        let points = self.map.points();
        let merges = merges.iter().map(|merge| JsonMerge {
            day: JsonDay(merge.day),
            groups: &merge.groups,
            bottleneck: self.bottleneck(merge.bottleneck),
        });
        output::print_json(&Json {
            day: day.map(JsonDay),
            metric: self.map.metric().name(),
            points: pairs(points),
            points_xy: self.transform.map(|it| points.iter().map(|&pos| it.centre(pos)).collect()),
            names: self.names,
            pairs: JsonPairs { points: points.len(), merges: &self.connection.merges },
            merges: merges.collect(),
            route: (points.len() == 2).then(|| pairs(route)),
            bottleneck: (points.len() == 2).then(|| self.bottleneck(*bottleneck)),
        })
    }

    fn bottleneck(&self, cell: Option<Pos>) -> JsonBottleneck {
        JsonBottleneck {
            bottleneck: cell.map(Into::into),
            bottleneck_xy: self.transform.map(|transform| cell.map(|cell| transform.centre(cell))),
        }
    }

    fn table(&self) -> String {
        let headings = ["day", "bottleneck"].into_iter().chain(self.transform.map(|_| "x,y"));
        let mut rows = vec![headings.chain(["joins", "with"]).map(str::to_owned).collect()];
        rows.extend(self.connection.merges.iter().map(|merge| self.table_row(merge)));
        let width = |column: usize| rows.iter().map(|row: &Vec<String>| row[column].width()).max();
        let widths: Vec<_> = (0..rows[0].len()).filter_map(width).collect();

        let mut table = String::from("\n");
        for (index, row) in rows.iter().enumerate() {
            let padded = row
                .iter()
                .zip(&widths)
                .map(|(cell, width)| format!("{cell}{}", " ".repeat(width - cell.width() + 2)));
            let style = if index == 0 { Style::new().bold() } else { Style::new() };
            let line: String = padded.collect();
            writeln!(table, "{style}{}{style:#}", line.trim_end())
                .expect("a string takes any text");
        }
        table
    }

    fn table_row(&self, merge: &Merge) -> Vec<String> {
        // Points that are joined from the start have no bottleneck.
        let show = |show: &dyn Fn(Pos) -> String| merge.bottleneck.map_or("-".to_owned(), show);
        let mut row = vec![merge.day.to_string(), show(&|cell| cell.to_string())];
        row.extend(self.transform.map(|it| show(&|cell| it.show(it.centre(cell)))));
        row.extend(merge.groups.iter().map(|group| self.group(group)));
        row
    }

    fn group(&self, members: &[usize]) -> String {
        let shown = if members.len() > NAMES_SHOWN { NAMES_SHOWN - 1 } else { members.len() };
        let names: Vec<_> = members[..shown].iter().map(|&point| self.label(point)).collect();
        match members.len() - shown {
            0 => names.join(", "),
            more => format!("{} and {more} more", names.join(", ")),
        }
    }

    /// A point's name, or else its cell.
    fn label(&self, point: usize) -> String {
        self.names[point].clone().unwrap_or_else(|| self.map.points()[point].to_string())
    }
}

#[derive(Serialize)]
struct Json<'a> {
    day: Option<JsonDay>,
    metric: &'a str,
    points: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    points_xy: Option<Vec<[f64; 2]>>,
    names: &'a [Option<String>],
    pairs: JsonPairs<'a>,
    merges: Vec<JsonMerge<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<Vec<[usize; 2]>>,
    #[serde(flatten)]
    bottleneck: Option<JsonBottleneck>,
}

#[derive(Serialize)]
struct JsonMerge<'a> {
    day: JsonDay,
    groups: &'a [Vec<usize>; 2],
    #[serde(flatten)]
    bottleneck: JsonBottleneck,
}

#[derive(Serialize)]
struct JsonBottleneck {
    bottleneck: Option<[usize; 2]>,
    /// Left out on a map without coordinates, and null where `bottleneck` is.
    #[serde(skip_serializing_if = "Option::is_none")]
    bottleneck_xy: Option<Option<[f64; 2]>>,
}

/// The matrix of joining days, made a row at a time: for 10,000 points the whole takes gigabytes.
struct JsonPairs<'a> {
    points: usize,
    merges: &'a [Merge],
}

impl JsonPairs<'_> {
    fn row(&self, point: usize) -> Vec<Option<JsonDay>> {
        let mut row = vec![None; self.points];
        row[point] = Some(JsonDay(Day::default()));
        for Merge { day, groups, .. } in self.merges {
            // The points that have a day so far are the point's own group.
            if let Some(own) = groups.iter().position(|group| row[group[0]].is_some()) {
                groups[1 - own].iter().for_each(|&other| row[other] = Some(JsonDay(*day)));
            }
        }
        row
    }
}

impl Serialize for JsonPairs<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.points).map(|point| self.row(point)))
    }
}

/// A whole day is written without a fraction.
#[derive(Clone, Copy)]
struct JsonDay(Day);

impl Serialize for JsonDay {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.whole() {
            Some(day) => day.serialize(serializer),
            None => self.0.to_f64().serialize(serializer),
        }
    }
}
