//! The answer as JSON, whose keys scripts rely on. A position is `[row, col]`, and never is null.

use gridwave::Pos;
use gridwave::connect::{Connection, Day, Merge};
use serde::Serialize;

use super::question::Question;

pub fn of<'a>(question: &'a Question, connection: &'a Connection) -> impl Serialize + 'a {
    let (points, transform) = (question.map().points(), question.georeference().transform);
    let pairs = |cells: &[Pos]| cells.iter().map(|&cell| cell.into()).collect();
    let bottleneck = |cell: Option<Pos>| JsonBottleneck {
        bottleneck: cell.map(Into::into),
        bottleneck_xy: transform.map(|transform| cell.map(|cell| transform.centre(cell))),
    };
    let merges = connection.merges.iter().map(|merge| JsonMerge {
        day: JsonDay(merge.day),
        groups: &merge.groups,
        bottleneck: bottleneck(merge.bottleneck),
    });
    Json {
        day: connection.day.map(JsonDay),
        metric: question.map().metric().name(),
        points: pairs(points),
        points_xy: transform.map(|it| points.iter().map(|&pos| it.centre(pos)).collect()),
        names: question.names(),
        pairs: JsonPairs { points: points.len(), merges: &connection.merges },
        merges: merges.collect(),
        route: (points.len() == 2).then(|| pairs(&connection.route)),
        bottleneck: (points.len() == 2).then(|| bottleneck(connection.bottleneck)),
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
