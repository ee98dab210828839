//! A story as text: frames side by side like a comic strip, within a few screens.
//!
//! Every look has a character of its own, so the colours add nothing that a pipe would lose.

use anstyle::{Ansi256Color, Style};
use unicode_width::UnicodeWidthStr;

use crate::colour::{ROUTE, Rgb};
use crate::frame::Frame;
use crate::prose;
use crate::story::{Counter, Look, Story};
use crate::timetable::{Cell, Timetable};

/// The width where there is no terminal.
const USUAL_WIDTH: usize = 80;
/// Left free on a terminal, so that the text can be indented without wrapping.
const SPARE_WIDTH: usize = 4;
/// The frames take about this many lines at most.
const MOST_LINES: usize = 110;
/// A grid with more rows is scaled, to at most `SCALED_ROWS`.
const MOST_ROWS: usize = 50;
const SCALED_ROWS: usize = 24;
const MOST_FRAMES: usize = 30;
const MOST_SCALED_FRAMES: usize = 6;
const GAP: usize = 3;
/// Only so many of the topmost marks are moved apart, or a crowd would spread over the grid.
const MOST_MOVED_MARKS: usize = 12;

const BOLD: Style = Style::new().bold();
const ON_ROUTE: Glyph = Glyph('*', ROUTE);

#[derive(Clone, Copy, PartialEq)]
struct Glyph(char, Rgb);

/// How the frames are laid out.
struct Plan {
    cell_width: usize,
    panel_width: usize,
    /// Frames side by side.
    across: usize,
    times: Vec<u32>,
}

impl Plan {
    fn new(story: &Story, timetable: &Timetable, cell_width: usize, width: usize) -> Self {
        let [rows, cols] = timetable.size();
        let longest_caption = Frame { story, time: story.clock.last }.caption().len();
        let panel_width = (cols * cell_width).max(longest_caption + 1);
        let across = ((width + GAP) / (panel_width + GAP)).max(1);
        let most =
            if timetable.block == [1, 1] { MOST_FRAMES } else { MOST_SCALED_FRAMES.max(across) };
        let times = story.clock.sample((MOST_LINES / (rows + 2) * across).clamp(3, most));
        Self { cell_width, panel_width, across, times }
    }
}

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
    let timetable = fitted(&story.timetable, width);
    let [rows, cols] = timetable.size();
    let scaling = timetable.scaling_note("character");
    let plan = |cell_width| Plan::new(story, &timetable, cell_width, width);
    // Two characters make a cell about square, which is worth having unless it costs frames.
    let (wide, narrow) = (plan(2), plan(1));
    let is_roomy = scaling.is_none() && 2 * cols <= width && wide.times == narrow.times;
    let Plan { cell_width, panel_width, across, times } = if is_roomy { wide } else { narrow };

    let subject = story.subject(|name| !name.contains(char::is_control));
    let mut lines = vec![format!("{BOLD}{subject}{BOLD:#}")];
    lines.extend(wrap(&story.rule, width));
    let (places, mut seen) = (mark_places(story, &timetable), Vec::new());
    for band in times.chunks(across) {
        let mut band_lines = vec![String::new(); rows + 1];
        for (column, &time) in band.iter().enumerate() {
            let frame = Frame { story, time };
            let (caption, glyphs) = (frame.caption(), glyphs(frame, &timetable, &places));
            let stride = if column + 1 < band.len() { panel_width + GAP } else { 0 };
            let padding = |used: usize| " ".repeat(stride.saturating_sub(used));
            band_lines[0] += &format!("{BOLD}{caption}{BOLD:#}{}", padding(caption.len()));
            for (line, row) in band_lines[1..].iter_mut().zip(glyphs.chunks(cols)) {
                *line += &(paint(row, cell_width) + &padding(cols * cell_width));
            }
            seen.extend(glyphs.iter().map(|glyph| glyph.0));
        }
        lines.push(String::new());
        lines.extend(band_lines);
    }
    lines.push(String::new());
    lines.extend(legend(story, &seen, width));
    let has_moved =
        story.marks.iter().zip(&places).any(|(mark, &at)| timetable.place(mark.pos) != at);
    let moving = has_moved.then(|| "marks that would share a character are moved apart".to_owned());
    let notes = [scaling, moving, story.clock.sampling_note(times.len())];
    for note in notes.iter().flatten().chain(&story.notes) {
        lines.extend(wrap(&format!("({note})"), width));
    }
    lines.push(String::new());
    lines.extend(wrap(&story.answer, width).iter().map(|line| format!("{BOLD}{line}{BOLD:#}")));
    lines.extend(wrap(&story.detail, width));
    lines.join("\n") + "\n"
}

/// The whole timetable if it fits; else one so small that two frames fit side by side.
fn fitted(timetable: &Timetable, width: usize) -> Timetable {
    let [rows, cols] = timetable.size();
    if rows <= MOST_ROWS && cols <= width {
        return timetable.clone();
    }
    let is_flat = cols > 4 * rows;
    let room = if is_flat { width } else { (width - GAP) / 2 };
    let step = cols.div_ceil(room).max(rows.div_ceil(2 * SCALED_ROWS));
    // A character is about twice as tall as it is wide.
    timetable.shrunk([2 * step, step])
}

/// Each mark's place in `timetable`. If scaling puts it on another, it takes the next free place in its
/// row, or else in its column.
fn mark_places(story: &Story, timetable: &Timetable) -> Vec<usize> {
    let mut places: Vec<_> = story.marks.iter().map(|mark| timetable.place(mark.pos)).collect();
    if timetable.block == [1, 1] {
        return places;
    }
    let mut topmost: Vec<_> = (0..places.len()).rev().take(MOST_MOVED_MARKS).collect();
    topmost.sort_by_key(|&mark| (story.marks[mark].pos.col, story.marks[mark].pos.row));
    let ([rows, cols], mut taken) = (timetable.size(), Vec::new());
    let onwards_then_back = |from: usize, end: usize| (from..end).chain((0..from).rev());
    for mark in topmost {
        let (row, col) = (places[mark] / cols, places[mark] % cols);
        let in_row = onwards_then_back(col, cols).map(|col| row * cols + col);
        let in_col = onwards_then_back(row, rows).map(|row| row * cols + col);
        places[mark] = in_row.chain(in_col).find(|it| !taken.contains(it)).unwrap_or(places[mark]);
        taken.push(places[mark]);
    }
    places
}

fn glyphs(frame: Frame, timetable: &Timetable, mark_places: &[usize]) -> Vec<Glyph> {
    let of_cell = |&cell: &Cell| {
        let look = frame.look(cell);
        let fresh = fresh_glyph(look).filter(|_| cell.time == frame.time);
        fresh.map_or(Glyph(look.glyph, look.colour), |(glyph, _)| glyph)
    };
    let mut glyphs: Vec<Glyph> = timetable.cells().iter().map(of_cell).collect();
    frame.route().iter().for_each(|&pos| glyphs[timetable.place(pos)] = ON_ROUTE);
    let marks = frame.story.marks.iter().zip(mark_places);
    for (mark, &place) in marks.filter(|(mark, _)| mark.from <= frame.time) {
        let pin = &frame.story.pins[usize::from(mark.pin)];
        // A character is not hollow, and a look that is counted must stay in sight.
        let is_counted =
            |it: &Counter| usize::from(it.look) == frame.look_place(timetable.cells()[place]);
        if !(pin.hollow && frame.story.counter.as_ref().is_some_and(is_counted)) {
            glyphs[place] = Glyph(pin.glyph, pin.colour);
        }
    }
    glyphs
}

fn fresh_glyph(look: &Look) -> Option<(Glyph, &'static str)> {
    let colour = look.ramp.as_ref().map_or(look.colour, |ramp| ramp.colour);
    look.fresh.map(|(glyph, label)| (Glyph(glyph, colour), label))
}

/// Explains each character that was `seen`, once.
fn legend(story: &Story, seen: &[char], width: usize) -> Vec<String> {
    let looks = story.looks.iter().flat_map(|look| {
        [(Glyph(look.glyph, look.colour), look.label)].into_iter().chain(fresh_glyph(look))
    });
    let pins = story.pins.iter().map(|pin| (Glyph(pin.glyph, pin.colour), pin.label));
    let mut explained = Vec::new();
    let entries = looks.chain(pins).chain([(ON_ROUTE, "route")]).filter(|(glyph, _)| {
        let is_new = seen.contains(&glyph.0) && !explained.contains(&glyph.0);
        explained.push(glyph.0);
        is_new
    });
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
