//! Each hour, flood the air in from a corner, and melt what it touches.

use gridwave_judge::{Answer, Input};

use crate::melt::{Melt, OwnBug};
use crate::spreading::Engine;

pub fn hours_and_last(input: &Input, engine: &Engine<OwnBug>) -> Option<Answer> {
    let (mut melt, mut counts) = (Melt::new(input, engine, true), Vec::new());
    while !melt.ice.is_empty() {
        counts.push(melt.ice.len() as u32);
        melt.step()?;
    }
    let last = match counts[..] {
        [_] if engine.has(OwnBug::CountsOnlyAfterAnHour) => 0,
        _ if engine.has(OwnBug::CountsAtTheEnd) => 0,
        [first, ..] if engine.has(OwnBug::CountsAtTheStart) => first,
        _ => *counts.last()?,
    };
    let error = [-1, 1].into_iter().find(|&it| engine.has(OwnBug::Miscounts(it))).unwrap_or(0);
    let hours = (counts.len() as u32).checked_add_signed(error.into())?;
    Some([hours, last].map(Answer::number).into_iter().collect())
}
