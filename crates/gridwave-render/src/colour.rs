//! Colours, and the few that all stories share.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Rgb(pub [u8; 3]);

pub const WHITE: Rgb = Rgb::hex(0xffffff);
pub const INK: Rgb = Rgb::hex(0x1b2430);
pub const GREY: Rgb = Rgb::hex(0x566070);
pub const TRACK: Rgb = Rgb::hex(0xdfe3e9);
pub const BORDER: Rgb = Rgb::hex(0x39424f);
pub const ROUTE: Rgb = Rgb::hex(0xffc233);

impl Rgb {
    pub const fn hex(code: u32) -> Self {
        let [_, red, green, blue] = code.to_be_bytes();
        Self([red, green, blue])
    }

    /// This colour, `share` 255ths of the way to `other`.
    #[inline]
    pub fn towards(self, other: Self, share: u8) -> Self {
        let share = u32::from(share);
        Self(std::array::from_fn(|channel| {
            let (from, to) = (u32::from(self.0[channel]), u32::from(other.0[channel]));
            ((from * (255 - share) + to * share + 127) / 255) as u8
        }))
    }

    /// The colour of text that can be read on this one.
    pub fn ink(self) -> Self {
        let [red, green, blue] = self.0.map(u32::from);
        if 299 * red + 587 * green + 114 * blue > 135_000 { INK } else { WHITE }
    }

    /// The place of the colour in `palette` that is most like this one.
    pub fn nearest(self, palette: impl IntoIterator<Item = Self>) -> usize {
        let distance = |other: Self| -> u32 {
            self.0.iter().zip(other.0).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        let best = palette.into_iter().enumerate().min_by_key(|&(_, other)| distance(other));
        best.map_or(0, |(place, _)| place)
    }
}
