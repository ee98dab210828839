//! The cheese melts hour by hour, and its holes fill with air as they open. What melts in the last
//! hour stands out.

use gridwave_judge::Input;
use gridwave_render::{Catalogue, Cell, Clock, Look, Story, catalogue, message};

use super::spec::CHEESE;
use crate::melt::Melt;
use crate::spreading::{Engine, timetable};

static WORDS: Catalogue = catalogue!("story");

pub fn story(input: &Input, name: &str) -> Story {
    let mut melt = Melt::new(input, &Engine::SOUND, true);
    // The hour after which each cell is air.
    let (mut hours, mut end, mut last) = (vec![0; input.area()], 0, 0);
    while !melt.ice.is_empty() {
        (end, last) = (end + 1, melt.ice.len());
        (0..hours.len()).filter(|&cell| !melt.is_water(cell)).for_each(|cell| hours[cell] = end);
        melt.step().expect("cheese beside air melts");
    }
    let timetable = timetable(input, |cell| match (input.cells()[cell], hours[cell]) {
        (CHEESE, hour) => Cell::at(Some(hour), if hour == end { 4 } else { 3 }),
        (_, 0) => Cell::always(1),
        (_, hour) => Cell::at(Some(hour), 5),
    });
    let tip = |id| message!(WORDS, id, hour = "{}");
    let looks = vec![
        Look::new(WORDS.say("cheese"), '#', 0xf2b51d, WORDS.say("cheese")),
        Look::new(WORDS.say("air"), '.', 0xeef6fc, WORDS.say("air")),
        Look::new(WORDS.say("hole"), 'o', 0x6b4a1e, WORDS.say("hole")),
        Look::new(WORDS.say("air"), '.', 0xfbf3d9, tip("melts-tip"))
            .ramped(WORDS.say("melted-in"), [1, end - 1], 0xe6d7a3)
            .with_fresh('~', WORDS.say("just-melted")),
        Look { numbered: true, ..Look::new(WORDS.say("last"), '*', 0xd9622b, tip("melts-tip")) },
        Look::new(WORDS.say("opened"), ',', 0xbcd7ec, tip("opens-tip")).after(2),
    ];
    Story {
        answer: message!(WORDS, "is-gone", hours = end, last = last).into(),
        rule: WORDS.say("rule"),
        detail: WORDS.say("holes-wait"),
        ..Story::new(name, Clock::new("hour", end), timetable, looks)
    }
}
