//! The whole picture, from the top: the preface, the answer, the rule, the clock, the layers with
//! their row and column numbers, the legend and the small print. What no frame changes is painted
//! once.

use gridwave::Pos;

use super::canvas::{Canvas, Pixel};
use super::font::Font;
use super::legend::Legend;
use super::plot::Plot;
use super::scale::{Room, Scale};
use super::typeface::can_write;
use crate::colour::{BORDER, GREY, INK, Rgb, TRACK};
use crate::frame::Frame;
use crate::prose;
use crate::story::Story;
use crate::timetable::Timetable;
use crate::words::WORDS;

// In pixels, before the scale's zoom.
const MARGIN: f32 = 28.0;
const NARROWEST: f32 = 600.0;
const GAP: f32 = 14.0;
/// Between the grid and its numbers, where marks on its edge stick out.
const CLEARANCE: f32 = 16.0;

pub struct Poster<'a> {
    story: &'a Story,
    scale: Scale,
    /// One for each layer.
    plots: Vec<Plot>,
    backdrop: Canvas,
    /// The left end of the clock's line, if the picture moves.
    clock: Option<Pixel>,
}

/// Lines of text, stacked downwards.
struct Column {
    width: i32,
    bottom: i32,
    lines: Vec<(String, Font, Rgb, i32)>,
}

impl Column {
    fn write(&mut self, text: &str, font: Font, colour: Rgb) {
        for line in prose::flow(prose::words(text), " ", |line| font.width(line) <= self.width) {
            self.lines.push((line, font, colour, self.bottom + font.line_height() / 2));
            self.bottom += font.line_height();
        }
    }

    /// Leaves `height` free, and gives its top.
    fn reserve(&mut self, height: i32) -> i32 {
        self.bottom += height;
        self.bottom - height
    }
}

/// The layers in rows, each over its label.
struct Tiling {
    across: usize,
    /// From one layer to the next, across and down.
    pitch: Pixel,
    /// How far a layer is moved right, if some label is wider.
    indent: i32,
    size: Pixel,
}

impl Tiling {
    fn new(story: &Story, scale: Scale, font: Font, gap: i32) -> Self {
        let widest_label = story.layers.iter().map(|it| font.width(&it.label)).max().unwrap_or(0);
        let label_height = if widest_label > 0 { font.line_height() } else { 0 };
        let tile = [scale.size[0].max(widest_label), scale.size[1] + label_height];
        let (across, pitch) = (scale.across, tile.map(|length| length + gap));
        let down = story.layers.len().div_ceil(across);
        let size = [across as i32 * pitch[0] - gap, down as i32 * pitch[1] - gap];
        Self { across, pitch, indent: (tile[0] - scale.size[0]) / 2, size }
    }

    /// The top left pixel of the layer at `place`, from that of the whole.
    fn corner(&self, place: usize) -> Pixel {
        let [col, row] = [place % self.across, place / self.across].map(|at| at as i32);
        [self.indent + col * self.pitch[0], row * self.pitch[1]]
    }
}

impl<'a> Poster<'a> {
    /// `frames` is how many frames an animation shows; `None` for a still.
    pub fn new(story: &'a Story, room: Room, frames: Option<usize>) -> Self {
        let (scale, timetables) = Scale::fit(story, room);
        let [margin, narrowest, gap, clearance] =
            [MARGIN, NARROWEST, GAP, CLEARANCE].map(|length| (length * scale.zoom) as i32);
        let (body, small) = (Font::regular(scale.zoom), Font::regular(0.9 * scale.zoom));
        let label = Font::bold(0.9 * scale.zoom);
        let tiling = Tiling::new(story, scale, label, 3 * gap / 2);
        let [plot_width, plot_height] = tiling.size;
        let gutter = small.width(&(story.extent()[0] - 1).to_string()) + clearance;
        let width = narrowest.max(gutter + plot_width);

        let mut column = Column { width, bottom: margin - gap / 2, lines: Vec::new() };
        let mut headline = Font::bold(1.6 * scale.zoom);
        if let [heading, paragraphs @ ..] = &story.preface[..] {
            column.write(heading, headline, INK);
            for paragraph in paragraphs {
                column.reserve(gap / 3);
                column.write(paragraph, body, INK);
            }
            column.reserve(3 * gap / 2);
            headline = Font::bold(1.2 * scale.zoom);
        }
        column.write(&story.answer, headline, INK);
        column.reserve(gap / 3);
        column.write(&story.rule, body, GREY);
        column.write(&story.detail, body, GREY);
        column.reserve(gap);
        let clock = frames.map(|_| [margin, column.reserve(5 * gap / 2) + gap]);
        column.reserve(small.line_height() / 2 + clearance);
        let plot_left = margin + gutter + (width - gutter - plot_width) / 2;
        let plot_top = column.reserve(plot_height + 3 * gap / 2);
        let legend = Legend::new(story, frames.map_or(story.clock.last, |_| 0), body, width);
        let legend_top = column.reserve(legend.height + gap);
        column.write(&small_print(story, scale, &timetables[0], frames), small, GREY);

        let mut backdrop =
            Canvas::new(width + 2 * margin, (column.bottom + margin - gap / 2).max(300));
        for (line, font, colour, y) in &column.lines {
            backdrop.stamp(&font.write(line, 0.0), [margin, *y], *colour);
        }
        legend.paint(&mut backdrop, [margin, legend_top]);
        let mut plots = Vec::new();
        for (place, (layer, timetable)) in story.layers.iter().zip(timetables).enumerate() {
            let ([x, y], [width, height]) = (tiling.corner(place), scale.size);
            let corner @ [left, top] = [plot_left + x, plot_top + y];
            backdrop.fill([left - 1, top - 1], [width + 2, height + 2], BORDER);
            let below = [left + width / 2, top + height + label.line_height() * 3 / 4];
            backdrop.stamp(&label.write(&layer.label, 0.5), below, INK);
            plots.push(Plot { timetable, scale, corner });
        }
        let mut poster = Self { story, scale, plots, backdrop, clock };
        poster.number_axes(small, clearance);
        poster
    }

    pub fn size(&self) -> [usize; 2] {
        [self.backdrop.width, self.backdrop.height()]
    }

    pub fn paint(&self, time: u32) -> Canvas {
        let (frame, mut canvas) =
            (Frame { story: self.story, layer: 0, time }, self.backdrop.clone());
        for (layer, plot) in self.plots.iter().enumerate() {
            plot.paint(Frame { layer, ..frame }, &mut canvas);
        }
        if let Some(at) = self.clock {
            self.paint_clock(frame, &mut canvas, at);
        }
        canvas
    }

    fn paint_clock(&self, frame: Frame, canvas: &mut Canvas, [left, y]: Pixel) {
        let (font, last) = (Font::bold(1.25 * self.scale.zoom), self.story.clock.last);
        canvas.stamp(&font.write(&frame.caption(), 0.0), [left, y], INK);
        let start =
            left + font.width(&Frame { time: last, ..frame }.caption()) + font.line_height();
        let (length, thickness) =
            ((canvas.width as i32 - left - start).max(0), font.line_height() / 4);
        let done = if last == 0 { 1.0 } else { f64::from(frame.time) / f64::from(last) };
        let corner = [start, y - thickness / 2];
        canvas.fill(corner, [length, thickness], TRACK);
        canvas.fill(corner, [(f64::from(length) * done) as i32, thickness], GREY);
    }

    /// Numbers the columns of the top layers, and the rows of the leftmost.
    fn number_axes(&mut self, font: Font, clearance: i32) {
        let (scale, [rows, cols]) = (self.scale, self.story.extent());
        let ([width, height], widest) = (scale.size, font.width(&cols.to_string()));
        for &Plot { corner: [left, top], .. } in &self.plots[..scale.across] {
            for col in round_numbers(cols, width / (widest + 2 * font.line_height())) {
                let at = [left + scale.centre(Pos::new(0, col))[0] as i32, top - clearance];
                self.backdrop.stamp(&font.write(&col.to_string(), 0.5), at, GREY);
            }
        }
        for &Plot { corner: [left, top], .. } in self.plots.iter().step_by(scale.across) {
            for row in round_numbers(rows, height / (3 * font.line_height())) {
                let at = [left - clearance * 3 / 4, top + scale.centre(Pos::new(row, 0))[1] as i32];
                self.backdrop.stamp(&font.write(&row.to_string(), 1.0), at, GREY);
            }
        }
    }
}

/// About `most` numbers below `end` or fewer, a round step apart.
fn round_numbers(end: usize, most: i32) -> impl Iterator<Item = usize> {
    let least = end.div_ceil(most.max(1) as usize);
    let power = 10_usize.pow(least.ilog10());
    let step = [1, 2, 5].map(|digit| digit * power).into_iter().find(|&step| step >= least);
    (0..end).step_by(step.unwrap_or(10 * power))
}

fn small_print(
    story: &Story,
    scale: Scale,
    timetable: &Timetable,
    frames: Option<usize>,
) -> String {
    let stretched = (scale.cell[0] != scale.cell[1]).then(|| WORDS.say("stretched"));
    let has_numbers = story.marks.iter().any(|mark| !can_write(&mark.name));
    let notes = [
        Some(story.subject(can_write)),
        Some(WORDS.say("positions")),
        timetable.scaling_note("scaled-dots"),
        stretched,
        has_numbers.then(|| WORDS.say("numbered-names")),
        frames.and_then(|frames| story.clock.sampling_note(frames)),
    ];
    notes.into_iter().flatten().chain(story.notes.clone()).collect::<Vec<_>>().join(" · ")
}
