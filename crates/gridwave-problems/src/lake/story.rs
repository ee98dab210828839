//! The lake's story: the ice melts day by day, until the route between the swans is open.

use gridwave::Lake;
use gridwave::lake::Meeting;
use gridwave_render::growth::{self, BOTTLENECK, POINT, bottleneck_pin};
use gridwave_render::{
    Catalogue, Clock, INK, Look, Mark, Pin, Rgb, Story, Stroke, WHITE, catalogue, message,
};

static WORDS: Catalogue = catalogue!("story");

pub fn story(lake: &Lake, meeting: &Meeting, name: &str) -> Story {
    let (day, timetable) = (meeting.day, growth::timetable(&lake.clone().into(), None));
    let melts = message!(WORDS, "ice-tip", day = "{}");
    let looks = vec![
        Look::new(WORDS.say("ice"), 'X', 0xf6f9fc, melts.clone()).ramped(
            WORDS.say("melts-later"),
            [1, timetable.latest()],
            0xb9bfd0,
        ),
        Look::new(WORDS.say("water"), '.', 0x123f73, WORDS.say("water-tip")),
        Look::new(WORDS.say("water"), '.', 0x2468ab, melts)
            .ramped(WORDS.say("melted-on"), [1, day], 0x84cdee)
            .with_fresh('~', WORDS.say("just-melted")),
    ];
    let last_ice = meeting.bottleneck.map(|pos| Mark::new(pos, BOTTLENECK, day));
    let swans = lake.swans().map(|pos| Mark::new(pos, POINT, 0));
    Story {
        answer: message!(WORDS, "answer", day = day).into(),
        rule: WORDS.say("rule"),
        detail: match meeting.bottleneck {
            Some(pos) => message!(WORDS, "last-ice-is-at", cell = pos).into(),
            None => WORDS.say("linked-from-the-start"),
        },
        pins: vec![swan_pin(), bottleneck_pin(WORDS.say("last-ice"))],
        marks: last_ice.into_iter().chain(swans).collect(),
        route: meeting.route.clone(),
        ..Story::new(name, Clock::new("day", day), timetable, looks)
    }
}

fn swan_pin() -> Pin {
    let body = [[-0.29, -0.02], [-0.14, 0.06], [0.02, 0.03], [0.17, 0.1], [0.19, 0.18]];
    let belly = [[0.12, 0.25], [-0.11, 0.25], [-0.23, 0.15], body[0]];
    let neck = [[0.16, 0.14], [0.13, 0.04], [0.05, -0.08], [0.03, -0.17], [0.06, -0.24]];
    let mut symbol = Stroke::disc([0.0, 0.0], 0.94, INK).edged(0.05, WHITE);
    symbol.extend([
        Stroke::line(&[[0.15, -0.23], [0.27, -0.16]], 0.065, Rgb::hex(0xff8a1f)),
        Stroke::line(&[&body[..], &belly].concat(), 0.04, WHITE).filled(),
        Stroke::line(&neck, 0.09, WHITE),
        Stroke::disc([0.11, -0.245], 0.14, WHITE),
    ]);
    Pin { label: WORDS.say("swan"), symbol, size: 30, hollow: false, glyph: 'L', colour: WHITE }
}
