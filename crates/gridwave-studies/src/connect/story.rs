//! A map's story: its sources grow day by day, until its points are joined.

use gridwave::connect::outline::Outline;
use gridwave::connect::{Day, Map, Metric};
use gridwave_render::growth::{self, BOTTLENECK, POINT};
use gridwave_render::{Clock, Event, Events, INK, Look, Mark, Pin, Rgb, Story, Stroke, WHITE, cut};

use super::names::{self, NAMES_SHOWN};
use super::never::ShutIn;
use super::question::Question;

/// More names than this would hide the map.
const MOST_NAMES: usize = 60;
/// In characters.
const LONGEST_NAME: usize = 40;

/// The place among the pins of a merge that does not decide the answer.
const MERGE: u8 = 2;

/// A point without a name goes by its number, if there are more than two.
pub fn of(question: &Question, outline: &Outline, shut_in: &[ShutIn], name: &str) -> Story {
    let map = question.map();
    let timetable = growth::timetable(map, outline.day);
    let latest_merge = outline.joins.last().map_or(0, |merge| growth::time_of(merge.day));
    let clock = match outline.day {
        Some(day) => Clock { end: short(day), ..Clock::new("day", growth::time_of(day)) },
        None => Clock::new("day", timetable.latest().max(latest_merge)),
    };

    let points = map.points();
    let mut rings: Vec<_> = (outline.joins.iter())
        .filter_map(|merge| Some(Mark::new(merge.bottleneck?, MERGE, growth::time_of(merge.day))))
        .collect();
    let deciding = rings.pop_if(|_| outline.day.is_some());
    let deciding = deciding.map(|ring| Mark { pin: BOTTLENECK, ..ring });
    let shows_names = points.len() <= MOST_NAMES;
    let point_marks = points.iter().enumerate().map(|(index, &pos)| {
        let name = match &question.names()[index] {
            _ if !shows_names => String::new(),
            Some(name) => cut(name, LONGEST_NAME),
            None if is_numbered(question) => index.to_string(),
            None => String::new(),
        };
        Mark { name, number: index, ..Mark::new(pos, POINT, 0) }
    });
    let unnamed = (!shows_names).then(|| format!("names are left out past {MOST_NAMES} points"));
    let deciding_label = if points.len() > 2 { "last bottleneck" } else { "bottleneck" };
    let symbol = Stroke::disc([0.0, 0.0], 0.62, WHITE).edged(0.17, INK);
    let point =
        Pin { label: "point".into(), symbol, size: 17, hollow: false, glyph: 'P', colour: WHITE };

    let looks = looks(map.metric(), clock.last, timetable.latest());
    Story {
        answer: answer(points.len(), outline.day),
        rule: rule(map),
        detail: detail(outline, shut_in),
        notes: unnamed.into_iter().collect(),
        pins: vec![point, growth::bottleneck_pin(deciding_label), merge_pin()],
        marks: rings.into_iter().chain(point_marks).chain(deciding).collect(),
        events: merges(question, outline),
        route: outline.route.clone(),
        ..Story::new(name, clock, timetable, looks)
    }
}

/// Whether the picture writes its number by a point that has no name.
fn is_numbered(question: &Question) -> bool {
    (3..=MOST_NAMES).contains(&question.names().len())
}

/// Who joins whom at each merge, by the names that the picture gives them.
fn merges(question: &Question, outline: &Outline) -> Option<Events> {
    let name = |point: usize| match question.names()[point] {
        None if is_numbered(question) => format!("point {point}"),
        _ => cut(&names::point(question, point), LONGEST_NAME),
    };
    let place = |cell| match question.georeference().transform {
        Some(it) => format!("at {cell}, x,y = {}", it.show(it.centre(cell))),
        None => format!("at {cell}"),
    };
    let merges = outline.joins.iter().zip(outline.groups(NAMES_SHOWN)).map(|(join, groups)| {
        let verb = if groups[0].0 == 1 { "joins" } else { "join" };
        let [first, second] = groups.map(|group| names::group(&group, name));
        Event {
            time: growth::time_of(join.day),
            pos: join.bottleneck,
            when: format!("day {}", short(join.day)),
            what: format!("{first} {verb} {second}"),
            place: join.bottleneck.map_or_else(|| "from the start".to_owned(), place),
        }
    });
    let title = "Who joins whom".to_owned();
    (!outline.joins.is_empty()).then(|| Events { title, all: merges.collect() })
}

/// Smaller and thinner than the deciding ring.
fn merge_pin() -> Pin {
    let colour = Rgb::hex(0x4338e0);
    let symbol = Stroke::polygon(32, 0.0, 0.36, 0.12, colour).edged(0.05, WHITE);
    Pin { label: "groups join".into(), symbol, size: 18, hollow: true, glyph: 'o', colour }
}

/// A day with at most three decimals.
fn short(day: Day) -> String {
    day.whole().map_or_else(|| format!("{:.3}", day.to_f64()), |whole| whole.to_string())
}

fn answer(points: usize, day: Option<Day>) -> String {
    match (points, day.map(short)) {
        (1, _) => "One point has no other to join.".to_owned(),
        (2, Some(day)) => format!("The two points join on day {day}."),
        (2, None) => "The two points never join.".to_owned(),
        (_, Some(day)) => format!("All {points} points are joined on day {day}."),
        (_, None) => format!("The {points} points are never all joined."),
    }
}

fn rule(map: &Map) -> String {
    let how = match map.metric() {
        Metric::Manhattan => "up, down, left and right",
        Metric::Chebyshev => "to all eight neighbours",
        _ => "in every direction",
    };
    let around = if map.barriers().is_some() { ", going round the barriers" } else { "" };
    format!("Each day, the sources and the points grow one cell {how}{around}.")
}

fn detail(outline: &Outline, shut_in: &[ShutIn]) -> String {
    let last_bottleneck = outline.joins.last().and_then(|merge| merge.bottleneck);
    match (outline.day, last_bottleneck) {
        (None, _) => Vec::from_iter(shut_in.iter().map(|it| it.sentence(LONGEST_NAME))).join(" "),
        (_, None) => "Nothing has to grow.".to_owned(),
        (_, Some(pos)) if outline.joins.len() == 1 => {
            format!("The bottleneck is at {pos}; no route opens sooner.")
        }
        (_, Some(pos)) => format!("Rings mark where groups join; the last bottleneck is at {pos}."),
    }
}

/// In the order that `growth` gives them.
fn looks(metric: Metric, last: u32, latest: u32) -> Vec<Look> {
    // Straight-line distances have fractions, and the frames have whole days.
    let numbered = metric != Metric::Euclidean;
    let tip = if numbered { "opens on day {}" } else { "open by day {}" };
    let (gap, grown) =
        (Look::new("gap", '.', 0xeef5fb, tip), Look::new("open", '+', 0x3f9468, tip));
    vec![
        Look { numbered, ..gap.ramped("will open by day", [1, latest], 0xa9c3de) },
        Look::new("source", '#', 0x1b4d3e, "a source, open from the start"),
        Look { numbered, ..grown.ramped("opened by day", [1, last], 0xc9e8a3) },
        Look::new("barrier", 'X', 0x5d5866, "a barrier"),
        Look::new("out of reach", ' ', 0xe9d9cf, "a gap that no growth reaches"),
    ]
}
