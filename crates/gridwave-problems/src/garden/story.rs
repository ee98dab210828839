//! The garden's story: the best placement's two liquids spread tick by tick, and flower.
//!
//! Green is light and round, and red is dark and pointed, so that nobody needs the hues.

use std::collections::BTreeSet;

use gridwave::garden::{self, Best, Fill};
use gridwave::{Garden, Pos};
use gridwave_render::{
    Catalogue, Cell, Clock, Counter, Game, INK, Look, Mark, Pin, Rgb, Story, Stroke, Symbol,
    Timetable, WAITING, WHITE, catalogue, message,
};

static WORDS: Catalogue = catalogue!("story");

const LAKE: u8 = 1;
const GREEN: u8 = 2;
const RED: u8 = 3;
const FLOWER: u8 = 4;

const SITE: u8 = 0;
const GREEN_DOSE: u8 = 1;
const RED_DOSE: u8 = 2;
const BLOOM: u8 = 3;

/// More marks of one kind than this would hide the garden.
const MOST_MARKS: usize = 2500;
/// On a longer side, cells are too small for their symbols, so flowers are marked as well.
const LONGEST_PLAIN_SIDE: usize = 50;

/// More sites of one colour than this are only counted.
const MOST_LISTED: usize = 5;

const GOLD: u32 = 0xffd23f;

/// `best` must be a placement in `garden`.
pub fn story(garden: &Garden, best: &Best, name: &str) -> Story {
    let spread = garden.pour(&best.green, &best.red).expect("a best placement lies on sites");
    let extent = [garden.rows(), garden.cols()];
    let block = Timetable::block_for(extent);
    let timetable = Timetable::sample(extent, block, |pos| match spread.at(pos) {
        Some(arrival) => Cell::at(Some(arrival.tick), look_of(arrival.fill)),
        None if garden.cell(pos) == Some(garden::Cell::Lake) => Cell::always(LAKE),
        None => Cell::at(None, WAITING),
    });
    let tick_of = |pos: Pos| spread.at(pos).map_or(0, |arrival| arrival.tick);

    let shows_sites = garden.sites().len() <= MOST_MARKS;
    let marks_blooms = extent[0].max(extent[1]) > LONGEST_PLAIN_SIDE;
    let poured: BTreeSet<_> = best.green.iter().chain(&best.red).collect();
    let free = garden.sites().iter().filter(|site| shows_sites && !poured.contains(site));
    let blooms = best.blooms.iter().filter(|_| marks_blooms);
    let stride = best.flowers.div_ceil(MOST_MARKS).max(1);
    let notes = [
        (marks_blooms && stride > 1)
            .then(|| message!(WORDS, "some-flowers-marked", stride = stride).into()),
        (!shows_sites).then(|| WORDS.say("sites-not-marked")),
    ];
    let marks = (blooms.step_by(stride).map(|&pos| Mark::new(pos, BLOOM, tick_of(pos))))
        .chain(free.map(|&pos| Mark::new(pos, SITE, 0)))
        .chain(best.green.iter().map(|&pos| Mark::new(pos, GREEN_DOSE, 0)))
        .chain(best.red.iter().map(|&pos| Mark::new(pos, RED_DOSE, 0)));

    let (flowers, last) = (message!(WORDS, "flowers", count = best.flowers), spread.last_tick());
    let answer = if best.optimal { "best-gives" } else { "best-found-gives" };
    Story {
        answer: message!(WORDS, answer, flowers = flowers).into(),
        rule: WORDS.say("rule"),
        detail: detail(garden, best),
        notes: notes.into_iter().flatten().collect(),
        pins: pins(),
        marks: marks.collect(),
        counter: Some(Counter {
            one: message!(WORDS, "flowers", count = 1).into(),
            many: message!(WORDS, "flowers", count = "{}").into(),
            look: FLOWER,
            times: best.blooms.iter().map(|&pos| tick_of(pos)).collect(),
        }),
        game: (block == [1, 1] && shows_sites).then(|| game(garden, best, marks_blooms)),
        ..Story::new(name, Clock::new("tick", last), timetable, looks(last))
    }
}

fn look_of(fill: Fill) -> u8 {
    match fill {
        Fill::Green => GREEN,
        Fill::Red => RED,
        Fill::Flower => FLOWER,
    }
}

fn detail(garden: &Garden, best: &Best) -> String {
    let list = |sites: &[Pos]| match sites.len() {
        ..=MOST_LISTED => sites.iter().map(Pos::to_string).collect::<Vec<_>>().join(", "),
        count => message!(WORDS, "sites", count = count).into(),
    };
    let (green, red, sites) = (list(&best.green), list(&best.red), garden.sites().len());
    let poured = message!(WORDS, "poured-on", sites = sites, green = green, red = red);
    match (best.optimal, best.cut_short) {
        (true, _) => poured.into(),
        (false, true) => format!("{poured} {}", WORDS.say("cut-short")),
        (false, false) => format!("{poured} {}", WORDS.say("one-shard")),
    }
}

fn game(garden: &Garden, best: &Best, marks_blooms: bool) -> Game {
    let sites = garden.sites().len();
    let poured_on = message!(WORDS, "poured-on", sites = sites, green = "{green}", red = "{red}");
    let setup = serde_json::json!({
        "looks": { "dry": WAITING, "lake": LAKE, "green": GREEN, "red": RED, "flower": FLOWER },
        "pins": { "site": SITE, "green": GREEN_DOSE, "red": RED_DOSE, "bloom": BLOOM },
        "marksBlooms": marks_blooms,
        "mostListed": MOST_LISTED,
        "words": {
            "answer": message!(WORDS, "yours-gives", flowers = "{flowers}").to_string(),
            "pouredOn": poured_on.to_string(),
            "sites": message!(WORDS, "sites", count = "{count}").to_string(),
            "invitation": WORDS.say("invitation"),
            "yours": WORDS.say("your-placement"),
            "best": WORDS.say(if best.optimal { "the-best" } else { "the-best-found" }),
        },
    });
    Game { script: include_str!("game.js"), setup }
}

fn looks(last: u32) -> Vec<Look> {
    let timed = |id| message!(WORDS, id, tick = "{}");
    let green = Look::new(WORDS.say("green"), 'g', 0x6fbf73, timed("green-tip"));
    let red = Look::new(WORDS.say("red"), 'r', 0x96182e, timed("red-tip"));
    vec![
        Look::new(WORDS.say("dry-soil"), '.', 0xeee3cf, WORDS.say("dry-soil-tip")),
        Look {
            symbol: ripple(),
            ..Look::new(WORDS.say("lake"), '~', 0x5b9bd0, WORDS.say("lake-tip"))
        },
        Look {
            symbol: vec![Stroke::disc([0.0, 0.0], 0.72, Rgb::hex(0xd3efc0))],
            ..green.ramped(WORDS.say("green-from"), [0, last], 0xa9d992)
        },
        Look {
            symbol: vec![diamond(0.4, Rgb::hex(0x6e0f22))],
            ..red.ramped(WORDS.say("red-from"), [0, last], 0xd4524e)
        },
        Look {
            symbol: flower(),
            pin: Some(BLOOM),
            ..Look::new(WORDS.say("flower"), '*', GOLD, timed("flower-tip"))
        },
    ]
}

fn pins() -> Vec<Pin> {
    let pin = |id, glyph, colour, size, symbol| Pin {
        label: WORDS.say(id),
        symbol,
        size,
        hollow: false,
        glyph,
        colour: Rgb::hex(colour),
    };
    let drop = |colour| {
        let tip = Stroke::line(&[[-0.11, 0.0], [0.0, -0.21], [0.11, 0.0]], 0.04, colour);
        vec![tip.filled(), Stroke::disc([0.0, 0.06], 0.29, colour)]
    };
    let green = Stroke::disc([0.0, 0.0], 0.9, Rgb::hex(0x8ff06a)).edged(0.1, INK);
    let red = diamond(0.52, Rgb::hex(0xc4122f)).edged(0.09, WHITE);
    let site = Stroke::polygon(4, 0.5, 0.62, 0.08, INK).edged(0.045, WHITE);
    vec![
        Pin { hollow: true, ..pin("unused-site", 'o', 0xffffff, 16, site) },
        pin("green-dose", 'G', 0x5fff5f, 26, [green, drop(INK)].concat()),
        pin("red-dose", 'R', 0xd70000, 26, [red, drop(WHITE)].concat()),
        pin("flower", '*', GOLD, 9, Stroke::disc([0.0; 2], 0.7, Rgb::hex(GOLD)).edged(0.1, INK)),
    ]
}

fn diamond(radius: f32, colour: Rgb) -> Stroke {
    Stroke::polygon(4, 0.0, radius, 0.08, colour).filled()
}

fn ripple() -> Symbol {
    let wave = (-8..=8_i8).map(f32::from).map(|step| [step * 0.03, 0.05 * (step * 0.59).sin()]);
    vec![Stroke::line(&wave.collect::<Vec<_>>(), 0.06, Rgb::hex(0xb4d5f0))]
}

fn flower() -> Symbol {
    let centres = Stroke::polygon(5, 0.0, 0.24, 0.0, WHITE).points;
    let petals =
        |width, colour| centres[1..].iter().map(move |&at| Stroke::disc(at, width, colour));
    let heart = Stroke::disc([0.0, 0.0], 0.24, Rgb::hex(GOLD));
    petals(0.41, WHITE).chain(petals(0.33, Rgb::hex(0x7a2fc4))).chain([heart]).collect()
}
