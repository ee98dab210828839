//! The shapes of letters. They are built into the program, so that a picture is the same everywhere.
//!
//! Noto Sans KR gives Latin-1 and the 2,350 Hangul syllables of everyday Korean. All 11,172 as
//! outlines would take several megabytes, so the rest come from Unifont's small bitmaps.

use std::sync::{LazyLock, Mutex, PoisonError};

use ab_glyph::{Font, FontRef, Outline, OutlineCurve, Rect, point};
use unicode_normalization::UnicodeNormalization;
use unifont_bitmap::Unifont;

/// The units in an em, in which all lengths here are given. Up is positive, from the baseline.
pub const EM: f32 = 1000.0;
/// The height of a digit's middle.
pub const MIDDLE: f32 = 365.0;

// A bitmap's pixel, such that its letters are as tall as Noto's.
const NARROW_PIXEL: f32 = 72.0;
const WIDE_PIXEL: f32 = 60.0;
const ROWS_ABOVE_BASELINE: f32 = 14.0;

static NOTO: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(rwml_fonts::noto_sans_kr_subset()).expect("the crate holds a font")
});

/// It keeps each page of letters that it has inflated.
static UNIFONT: LazyLock<Mutex<Box<Unifont>>> =
    LazyLock::new(|| Mutex::new(Unifont::open().into()));

pub struct Letter {
    /// A space has none.
    pub outline: Option<Outline>,
    /// From its start to that of the next.
    pub advance: f32,
}

/// Whether `text` reads right with one letter after another, from left to right. That leaves out
/// scripts whose letters join or change places, such as Arabic, Hebrew and Thai.
pub fn can_write(text: &str) -> bool {
    text.nfc().all(|letter| {
        matches!(letter,
            ' '..='~' | '\u{a0}'..='\u{2ff}' | '\u{1e00}'..='\u{1fff}' // Latin, and more Greek
            | '\u{370}'..='\u{482}' | '\u{48a}'..='\u{52f}' // Greek and Cyrillic
            | '\u{2010}'..='\u{2027}' | '\u{202f}'..='\u{205e}' | '\u{20a0}'..='\u{20bf}' // Signs
            | '\u{3000}'..='\u{9fff}' | '\u{ff01}'..='\u{ff9f}' // Kana, jamo and Han
            | '가'..='힣'
        )
    })
}

/// The letters of `text`. A syllable or an accent that comes in parts, as in a file name on macOS,
/// is put together first.
pub fn letters(text: &str) -> impl Iterator<Item = Letter> {
    text.nfc().map(|letter| match NOTO.glyph_id(letter) {
        id if id.0 == 0 => from_bitmap(letter),
        id => Letter { outline: NOTO.outline(id), advance: NOTO.h_advance_unscaled(id) },
    })
}

/// Unifont's `letter`, with a square for each pixel.
fn from_bitmap(letter: char) -> Letter {
    let mut unifont = UNIFONT.lock().unwrap_or_else(PoisonError::into_inner);
    let bitmap = unifont.load_bitmap(letter.into());
    let [cols, rows]: [usize; 2] = bitmap.get_dimensions::<usize>().into();
    let pixel = if bitmap.is_wide() { WIDE_PIXEL } else { NARROW_PIXEL };
    let corner = |col: usize, row: usize| {
        point(col as f32 * pixel, (ROWS_ABOVE_BASELINE - row as f32) * pixel)
    };
    let is_set = |&at: &usize| bitmap.get_bytes()[at / 8] & (0x80 >> (at % 8)) != 0;
    let curves = (0..rows * cols).filter(is_set).flat_map(|at| {
        let (col, row) = (at % cols, at / cols);
        let square =
            [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)].map(|(x, y)| corner(col + x, row + y));
        (0..4).map(move |side| OutlineCurve::Line(square[side], square[side + 1]))
    });
    let bounds = Rect { min: corner(0, 0), max: corner(cols, rows) };
    Letter { outline: Some(Outline { bounds, curves: curves.collect() }), advance: bounds.max.x }
}
