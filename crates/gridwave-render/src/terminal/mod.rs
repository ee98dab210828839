//! A story as text: frames side by side like a comic strip, within a few screens.
//!
//! Every look has a character of its own, so the colours add nothing that a pipe would lose.

mod glyph;
mod layout;

use std::collections::BTreeSet;

use anstyle::{Ansi256Color, Style};
use unicode_width::UnicodeWidthStr;

use crate::colour::Rgb;
use crate::prose;
use crate::story::Story;
use crate::words::WORDS;
use glyph::{Glyph, glyphs, meanings, moves_marks_apart};
use layout::{GAP, Layout, caption, fitted};

/// The width where there is no terminal.
const USUAL_WIDTH: usize = 80;
/// Left free on a terminal, so that the text can be indented without wrapping.
const SPARE_WIDTH: usize = 4;

const BOLD: Style = Style::new().bold();

/// The story with ANSI styles, for a terminal of so many `columns` if that is known.
pub fn styled_text(story: &Story, columns: Option<usize>) -> String {
    let room = columns.map(|columns| columns.clamp(28, 200) - SPARE_WIDTH);
    strip(story, room.unwrap_or(USUAL_WIDTH))
}

/// The story without styles, and the same on every terminal.
pub fn plain_text(story: &Story) -> String {
    anstream::adapter::strip_str(&strip(story, USUAL_WIDTH)).to_string()
}

fn strip(story: &Story, width: usize) -> String {
    let timetables: Vec<_> = story.layers.iter().map(|it| fitted(&it.timetable, width)).collect();
    let [rows, cols] = timetables[0].size();
    let layout = Layout::new(story, &timetables[0], width);

    let subject = story.subject(|name| !name.contains(char::is_control));
    let mut lines = vec![format!("{BOLD}{subject}{BOLD:#}")];
    lines.extend(wrap(&story.rule, width));
    let (mut seen, mut has_moved) = (BTreeSet::new(), false);
    for band in layout.bands(story) {
        let mut band_lines = vec![String::new(); rows + 1];
        for (column, &frame) in band.iter().enumerate() {
            let timetable = &timetables[frame.layer];
            let (caption, glyphs) = (caption(frame), glyphs(frame, timetable));
            let stride = if column + 1 < band.len() { layout.panel_width + GAP } else { 0 };
            let padding = |used: usize| " ".repeat(stride.saturating_sub(used));
            band_lines[0] += &format!("{BOLD}{caption}{BOLD:#}{}", padding(caption.width()));
            for (line, row) in band_lines[1..].iter_mut().zip(glyphs.chunks(cols)) {
                *line += &(paint(row, layout.cell_width) + &padding(cols * layout.cell_width));
            }
            seen.extend(glyphs.iter().map(|glyph| glyph.0));
            has_moved |= moves_marks_apart(frame, timetable);
        }
        lines.push(String::new());
        lines.extend(band_lines);
    }
    lines.push(String::new());
    lines.extend(legend(story, seen, width));
    let notes = [
        timetables[0].scaling_note("scaled-characters"),
        has_moved.then(|| WORDS.say("moved-apart")),
        story.clock.sampling_note(layout.times.len()),
        layout.layers_note(story),
    ];
    for note in notes.iter().flatten().chain(&story.notes) {
        lines.extend(wrap(&format!("({note})"), width));
    }
    lines.push(String::new());
    lines.extend(wrap(&story.answer, width).iter().map(|line| format!("{BOLD}{line}{BOLD:#}")));
    lines.extend(wrap(&story.detail, width));
    lines.join("\n") + "\n"
}

/// Explains each character that was `seen`, once. A blank needs no explaining.
fn legend(story: &Story, mut seen: BTreeSet<char>, width: usize) -> Vec<String> {
    seen.remove(&' ');
    let entries = meanings(story).into_iter().filter(|(glyph, _)| seen.remove(&glyph.0));
    flow(entries.map(|(glyph, label)| format!("{} {label}", paint(&[glyph], 1))), "   ", width)
}

fn paint(glyphs: &[Glyph], cell_width: usize) -> String {
    let runs = glyphs.chunk_by(|a, b| a == b).map(|run| {
        let Glyph(glyph, colour) = run[0];
        let style = ansi(colour.ink()).on(ansi(colour));
        format!("{style}{}{style:#}", format!("{glyph:cell_width$}").repeat(run.len()))
    });
    runs.collect()
}

/// The nearest colour of the 6×6×6 cube, which more terminals have than true colour.
fn ansi(colour: Rgb) -> Ansi256Color {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let cube = (0..216).map(|at| Rgb([at / 36, at / 6 % 6, at % 6].map(|level| LEVELS[level])));
    Ansi256Color(16 + colour.nearest(cube) as u8)
}

fn wrap(text: &str, width: usize) -> Vec<String> {
    flow(prose::words(text), " ", width)
}

/// Joins styled `pieces` into lines of at most `width`.
fn flow(pieces: impl Iterator<Item = String>, gap: &str, width: usize) -> Vec<String> {
    let measure = |line: &str| anstream::adapter::strip_str(line).map(str::width).sum::<usize>();
    prose::flow(pieces, gap, |line| measure(line) <= width)
}
