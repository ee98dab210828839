//! The ways in which a cell can appear.

use serde::Serialize;

use crate::colour::Rgb;
use crate::symbol::Symbol;
use crate::timetable::NEVER;

/// The first of a story's looks. A cell has it until its time, unless its look names another.
pub const WAITING: u8 = 0;

/// A ramp has this many shades at most: they show as contours, and fit in a GIF's palette.
pub const SHADES: u32 = 32;

/// One way in which a cell can appear.
#[derive(Serialize)]
pub struct Look {
    pub label: String,
    /// What pointing at the cell tells; `{}` stands for its time.
    pub tip: String,
    pub colour: Rgb,
    pub ramp: Option<Ramp>,
    pub symbol: Symbol,
    /// Whether the cell shows its time, where there is room.
    pub numbered: bool,
    /// A number that the cell shows instead, such as its height.
    pub numeral: Option<u32>,
    /// The place of the look that the cell has before its time.
    pub before: u8,
    #[serde(skip)]
    pub glyph: char,
    /// The terminal's glyph and label for a cell whose time has just come.
    #[serde(skip)]
    pub fresh: Option<(char, String)>,
    /// The place of the pin that marks such cells where they are too small to see.
    #[serde(skip)]
    pub pin: Option<u8>,
}

/// Shades cells by their times, from the look's colour at `first` to `colour` at `last`.
#[derive(Serialize)]
pub struct Ramp {
    pub label: String,
    pub first: u32,
    pub last: u32,
    pub colour: Rgb,
}

impl Look {
    /// `glyph` is its character in a terminal, and `colour` is written as `0xRRGGBB`.
    pub fn new(label: impl Into<String>, glyph: char, colour: u32, tip: impl Into<String>) -> Self {
        let (colour, symbol) = (Rgb::hex(colour), Symbol::new());
        Self {
            label: label.into(),
            tip: tip.into(),
            colour,
            ramp: None,
            symbol,
            numbered: false,
            numeral: None,
            before: WAITING,
            glyph,
            fresh: None,
            pin: None,
        }
    }

    /// Shades and numbers the cells whose times are `first..=last`, if there can be any.
    pub fn ramped(self, label: impl Into<String>, [first, last]: [u32; 2], colour: u32) -> Self {
        let (label, colour) = (label.into(), Rgb::hex(colour));
        let ramp = (first <= last).then_some(Ramp { label, first, last, colour });
        Self { ramp, numbered: true, ..self }
    }

    /// Draws `symbol` on each cell, where there is room.
    pub fn with_symbol(self, symbol: Symbol) -> Self {
        Self { symbol, ..self }
    }

    /// Has a terminal show the cells whose time has just come as `glyph`.
    pub fn with_fresh(self, glyph: char, label: impl Into<String>) -> Self {
        Self { fresh: Some((glyph, label.into())), ..self }
    }

    /// Has the cells wait in the story's look number `before`, instead of [`WAITING`].
    pub fn after(self, before: u8) -> Self {
        Self { before, ..self }
    }

    /// The words by which a legend tells it from other looks.
    pub(crate) fn legend_label(&self) -> &str {
        self.ramp.as_ref().map_or(&self.label, |ramp| &ramp.label)
    }

    /// The colour of a cell with this look and `time`.
    pub(crate) fn shade(&self, time: u32) -> Rgb {
        let Some(ramp) = self.ramp.as_ref().filter(|_| time != NEVER) else { return self.colour };
        let times = u64::from(ramp.last - ramp.first) + 1;
        let shades = times.min(SHADES.into());
        let shade = u64::from(time.clamp(ramp.first, ramp.last) - ramp.first) * shades / times;
        self.colour.towards(ramp.colour, (shade * 255 / (shades - 1).max(1)) as u8)
    }
}
