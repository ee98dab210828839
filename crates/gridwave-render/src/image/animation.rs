//! The GIF. A frame holds only the pixels that changed, in a palette of its own, so the file grows
//! with the grid and hardly with the number of frames.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use gif::EncodingError;

use super::canvas::Canvas;
use super::poster::Poster;
use super::scale::Room;
use crate::colour::Rgb;
use crate::story::Story;

const ROOM: Room = Room { usual: 800, most: 1100 };
const MOST_FRAMES: usize = 51;

// Times are in hundredths of a second.
const RUN_TIME: usize = 600;
const SLOWEST_FRAME: usize = 70;
const FIRST_FRAME: u16 = 120;
const LAST_FRAME: u16 = 400;

/// The palette's place for a pixel that stays as it was.
const UNCHANGED: u8 = 0;

/// Draws `story` as an animation that holds on its last frame, and then repeats.
pub fn write_gif(story: &Story, out: impl Write) -> io::Result<()> {
    encode(story, out).map_err(|error| match error {
        EncodingError::Io(error) => error,
        error => io::Error::other(error),
    })
}

fn encode(story: &Story, out: impl Write) -> Result<(), EncodingError> {
    let times = story.clock.sample(MOST_FRAMES);
    let poster = Poster::new(story, ROOM, Some(times.len()));
    let [width, height] =
        poster.size().map(|side| u16::try_from(side).expect("the room is limited"));
    let mut encoder = gif::Encoder::new(out, width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut shown = None;
    for &time in &times {
        let canvas = poster.paint(time);
        let delay = match time {
            _ if time == story.clock.last => LAST_FRAME,
            0 => FIRST_FRAME,
            _ => (RUN_TIME / times.len()).min(SLOWEST_FRAME) as u16,
        };
        encoder.write_frame(&gif::Frame { delay, ..changes(&canvas, shown.as_ref()) })?;
        shown = Some(canvas);
    }
    encoder.into_inner()?;
    Ok(())
}

/// The frame that turns `shown` into `canvas`.
fn changes(canvas: &Canvas, shown: Option<&Canvas>) -> gif::Frame<'static> {
    // Runs of one colour: where each starts, and its length.
    let mut runs: BTreeMap<Rgb, Vec<(usize, usize)>> = BTreeMap::new();
    let is_new = |at: usize| shown.is_none_or(|shown| shown.pixels[at] != canvas.pixels[at]);
    let mut at = 0;
    while let Some(start) = (at..canvas.pixels.len()).find(|&at| is_new(at)) {
        let colour = canvas.pixels[start];
        let length = canvas.pixels[start..].iter().take_while(|&&next| next == colour).count();
        runs.entry(colour).or_default().push((start, length));
        at = start + length;
    }

    // The commonest colours are exact. The rest are the soft edges of shapes, and make do.
    let mut runs: Vec<_> = runs.into_iter().collect();
    runs.sort_by_cached_key(|(_, runs)| Reverse(runs.iter().map(|run| run.1).sum::<usize>()));
    let palette: Vec<Rgb> = runs.iter().map(|&(colour, _)| colour).take(255).collect();
    let mut buffer = vec![UNCHANGED; canvas.pixels.len()];
    for (colour, runs) in runs {
        let place = 1 + colour.nearest(palette.iter().copied()) as u8;
        runs.iter().for_each(|&(start, length)| buffer[start..][..length].fill(place));
    }
    gif::Frame {
        width: canvas.width as u16,
        height: canvas.height() as u16,
        dispose: gif::DisposalMethod::Keep,
        transparent: shown.map(|_| UNCHANGED),
        palette: Some([Rgb([0; 3])].iter().chain(&palette).flat_map(|colour| colour.0).collect()),
        buffer: buffer.into(),
        ..gif::Frame::default()
    }
}
