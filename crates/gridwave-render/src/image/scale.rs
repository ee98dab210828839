//! How large the cells are drawn. They are whole pixels, so they stay crisp.

use gridwave::Pos;

use super::canvas::Pixel;
use crate::mark::Edge;
use crate::story::Story;
use crate::symbol::Point;
use crate::timetable::Timetable;

// In pixels.
const LARGEST_CELL: usize = 120;
/// A thinner grid is stretched to this.
const THINNEST: usize = 48;

/// So many layers stand in one row; more make a square.
const MOST_IN_ONE_ROW: usize = 3;

/// How long the longer side of all layers together should be, and may be, in pixels.
#[derive(Clone, Copy)]
pub struct Room {
    pub usual: usize,
    pub most: usize,
}

/// The scale that all layers of a story share.
#[derive(Clone, Copy)]
pub struct Scale {
    /// The rows and columns of the input.
    extent: [usize; 2],
    /// The width and height of a cell.
    pub cell: Pixel,
    /// The width and height of a layer.
    pub size: Pixel,
    /// The layers side by side.
    pub across: usize,
    /// How much larger than usual the text and the marks are, to suit the picture's size.
    pub zoom: f32,
}

impl Scale {
    /// The scale for `room`, and the timetable of each layer, shrunk to it.
    pub fn fit(story: &Story, room: Room) -> (Self, Vec<Timetable>) {
        let count = story.layers.len();
        let across = if count <= MOST_IN_ONE_ROW { count } else { (count - 1).isqrt() + 1 };
        let of_all = |[rows, cols]: [usize; 2]| [rows * count.div_ceil(across), cols * across];
        let [all_rows, all_cols] = of_all(story.layers[0].timetable.size());
        let steps = [all_rows.max(all_cols).div_ceil(room.most); 2];
        let timetables: Vec<_> = story.layers.iter().map(|it| it.timetable.shrunk(steps)).collect();

        let [rows, cols] = timetables[0].size();
        let [all_rows, all_cols] = of_all([rows, cols]);
        let longest = all_rows.max(all_cols);
        // Screens are wider than they are tall.
        let fitting = (room.usual / all_cols).min(room.usual * 9 / 10 / all_rows).min(LARGEST_CELL);
        let is_small = fitting < 3 && (fitting + 1) * longest <= room.most.min(room.usual * 3 / 2);
        let side = (fitting + usize::from(is_small)).max(1);
        let cell = [cols, rows].map(|count| side.max(THINNEST / count) as i32);
        let zoom = ((side * longest) as f32 / 950.0).max(1.0);
        let size = [cols as i32 * cell[0], rows as i32 * cell[1]];
        (Self { extent: story.extent(), cell, size, across, zoom }, timetables)
    }

    /// The shorter side of a cell.
    pub fn side(self) -> i32 {
        self.cell[0].min(self.cell[1])
    }

    /// The middle of one of the input's cells, from the layer's corner.
    pub fn centre(self, pos: Pos) -> Point {
        self.point(pos, None)
    }

    /// The middle of a cell, or else of its side on `edge`.
    pub fn point(self, pos: Pos, edge: Option<Edge>) -> Point {
        let ([rows, cols], [width, height]) = (self.extent, self.size);
        let [down, across] = edge.map_or([0.0; 2], Edge::offset);
        [(pos.col as f64 + across, cols, width), (pos.row as f64 + down, rows, height)]
            .map(|(at, count, pixels)| ((at + 0.5) / count as f64 * f64::from(pixels)) as f32)
    }
}
