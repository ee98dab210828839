//! Melt for a year, count the pieces, and again. Both look only at the ice that is left.

use gridwave_judge::{Answer, Input};

use crate::melt::{Melt, OwnBug};
use crate::spreading::{Engine, Pieces};

/// The year after which the ice is no longer one piece, and its pieces then. `watch` sees each year.
pub fn fate(
    input: &Input,
    engine: &Engine<OwnBug>,
    mut watch: impl FnMut(u32, &Melt),
) -> Option<(u32, Pieces)> {
    let walk = engine.walk_unless(OwnBug::DiagonalsJoin, input);
    let mut melt = Melt::new(input, engine, false);
    for year in 1.. {
        melt.step()?;
        watch(year, &melt);
        let pieces = Pieces::find(walk, melt.ice.iter().copied(), |cell| melt.heights[cell] > 0);
        if pieces.count() != 1 && !(pieces.count() > 2 && engine.has(OwnBug::WantsJustTwoPieces)) {
            return Some((year, pieces));
        }
    }
    None
}

pub fn years(input: &Input, engine: &Engine<OwnBug>) -> Option<Answer> {
    let (year, pieces) = fate(input, engine, |_, _| ())?;
    match pieces.count() {
        0 if engine.has(OwnBug::GoesOnWithoutIce) => None,
        0 if !engine.has(OwnBug::PrintsTheYearItVanishes) => Some(Answer::number(0u32)),
        _ => Some(Answer::number(year)),
    }
}
