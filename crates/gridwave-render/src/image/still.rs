//! The PNG: a story's last frame.

use std::io::{self, Write};

use super::canvas::Canvas;
use super::poster::Poster;
use super::scale::Room;
use crate::story::Story;

/// Roomy enough for a pixel a cell on the largest contest lake.
const ROOM: Room = Room { usual: 1000, most: 2400 };

/// Draws the last frame of `story`.
pub fn write_png(story: &Story, out: impl Write) -> io::Result<()> {
    let canvas = Poster::new(story, ROOM, None).paint(story.clock.last);
    encode_png(&canvas, &story.answer, &story.preface, out)
}

/// `title` and the paragraphs of `about` go into the file as text.
pub fn encode_png(
    canvas: &Canvas,
    title: &str,
    about: &[String],
    out: impl Write,
) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, canvas.width as u32, canvas.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    // Flat colours repeat, and pack best unfiltered.
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_deflate_compression(png::DeflateCompression::Level(4));
    encoder.add_itxt_chunk("Title".to_owned(), title.to_owned())?;
    if !about.is_empty() {
        encoder.add_itxt_chunk("Description".to_owned(), about.join("\n"))?;
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&canvas.pixels.iter().flat_map(|pixel| pixel.0).collect::<Vec<_>>())?;
    Ok(writer.finish()?)
}
