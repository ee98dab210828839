//! The PNG of a study: under its map, one table, and the gaps.

use std::io::{self, Write};

use super::lists::{GAP_ROW, HEADING, write_lines};
use super::map::Map;
use super::overlay::paint_badge;
use super::sheet::{self, GAP, ICON, MARGIN, Sheet, WIDTH};
use crate::colour::{GREY, INK, Rgb, TRACK};
use crate::image::typeface::can_write;
use crate::network::study::{GLOW_STEPS, Glow, Study};
use crate::prose::cut;

// In pixels.
const TABLE_ROW: i32 = 28;
const GAPS_WIDTH: i32 = 440;
/// In rows.
const LONGEST_TABLE: usize = 10;
// In characters.
const LONGEST_CELL: usize = 28;
const LONGEST_GAP_LINE: usize = 46;

impl Study {
    /// Takes time in proportion to its pixels and the length of its routes.
    ///
    /// # Errors
    /// If `out` fails, or if the parts don't fit together.
    pub fn write_png(&self, out: impl Write) -> io::Result<()> {
        self.check()?;
        let (chart, (colours, legend), steps) = (&self.chart, self.fills(), Glow::steps());
        let glow = self.glow.as_ref().map(|glow| (&glow.extra, self.widths(glow)[0]));
        let of_glow = glow.map(|(_, width)| Self::glow_legend(width, |it| chart.unit.length(it)));
        let legends = legend.into_iter().chain(of_glow).collect();
        let map = Map { chart, colours: &colours, within: self.routes(), key: self.key(), legends };
        let (mut sheet, projection) = map.paint(|pixel, ground: Rgb| match glow {
            Some((extra, width)) if extra[pixel] <= width as f32 => {
                let step = (f64::from(extra[pixel]) / width * GLOW_STEPS as f64) as usize;
                let (colour, cover) = steps[step.min(GLOW_STEPS - 1)];
                ground.towards(colour, cover)
            }
            _ => ground,
        });

        let gaps = chart.shown_gaps();
        // With no gaps beside it, a long table is set in two halves.
        let (headings, rows) = self.table.1.split_at(self.table.1.len().min(1));
        let is_halved = gaps.is_empty()
            && rows.len() > LONGEST_TABLE
            && Self::width_of(&self.table.1) < WIDTH / 2;
        let length = rows.len().div_ceil(1 + usize::from(is_halved)).max(1);
        let height = ((1 + length) as i32 * TABLE_ROW).max(gaps.len() as i32 * GAP_ROW);
        let (top, left) =
            (sheet.reserve(HEADING + height + GAP) + GAP / 2, MARGIN + WIDTH - GAPS_WIDTH);
        sheet.write(&self.table.0, sheet::heading(), INK, [MARGIN, top], 0.0);
        for (start, rows) in [MARGIN, MARGIN + WIDTH / 2].into_iter().zip(rows.chunks(length)) {
            let right = if gaps.is_empty() { MARGIN + WIDTH } else { left };
            Self::paint_table(&[headings, rows].concat(), &mut sheet, [start, top], right);
        }
        if !gaps.is_empty() {
            sheet.write(Self::GAPS_TITLE, sheet::heading(), INK, [left, top], 0.0);
        }
        for (row, gap) in gaps.into_iter().enumerate() {
            let y = top + HEADING + row as i32 * GAP_ROW;
            let lines = self.link_facts[gap.link].lines().map(|it| writable(it, LONGEST_GAP_LINE));
            paint_badge(row + 1, &mut sheet.canvas, [left + ICON / 2, y]);
            write_lines(&mut sheet, &Vec::from_iter(lines), [left + ICON + GAP / 2, y]);
        }
        map.finish(sheet, projection, out)
    }

    /// Each column's cells as they are drawn, and its width.
    fn columns(rows: &[Vec<String>]) -> impl Iterator<Item = (Vec<String>, i32)> {
        (0..rows.first().map_or(0, Vec::len)).map(|column| {
            let cells = Vec::from_iter(rows.iter().map(|row| writable(&row[column], LONGEST_CELL)));
            let width = cells.iter().map(|it| sheet::body().width(it)).max().unwrap_or(0);
            (cells, width + GAP)
        })
    }

    fn width_of(rows: &[Vec<String>]) -> i32 {
        Self::columns(rows).map(|it| it.1).sum()
    }

    /// The columns that would pass the `right` edge are left out.
    fn paint_table(rows: &[Vec<String>], sheet: &mut Sheet, [mut left, top]: [i32; 2], right: i32) {
        for (cells, width) in Self::columns(rows) {
            if left + width > right {
                break;
            }
            sheet.canvas.fill([left, top + HEADING + TABLE_ROW / 2 - 1], [width, 1], TRACK);
            for (row, cell) in (0..).zip(&cells) {
                let colour = if row == 0 { GREY } else { INK };
                sheet.write(
                    cell,
                    sheet::body(),
                    colour,
                    [left, top + HEADING + row * TABLE_ROW],
                    0.0,
                );
            }
            left += width;
        }
    }
}

/// Cut to so many letters, and without the words that can't be drawn.
fn writable(text: &str, letters: usize) -> String {
    cut(&Vec::from_iter(text.split(' ').filter(|word| can_write(word))).join(" "), letters)
}
