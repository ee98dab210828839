//! The outlines of the patches, as polygons that are valid by the rules of the OGC.
//!
//! A polygon is a set of cells that are linked by their sides, so a patch has several if its cells
//! meet only at corners. A ring follows the cells' edges with the polygon on its right. Where two
//! cells of one polygon meet at a corner, it turns to the other, so that it never touches itself.
//!
//! ```text
//! # # #      One polygon. Its outer ring and the ring of its hole
//! # . #      touch at a corner, which is allowed.
//! # # .
//! ```

use super::labels::Labels;
use crate::grid::ones;
use crate::{BitGrid, Pos, memory};

/// Its outer ring, and then its holes. A ring lists its corners once each, as the row and column of
/// the cell whose top left corner they are.
pub type Polygon = Vec<Vec<[u32; 2]>>;

/// Rightwards, down, leftwards and up: each is a right turn from the last.
const HEADINGS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
/// From a corner, the cell ahead on the right for each heading. That on the left is the one before.
const AHEAD: [(isize, isize); 4] = [(0, 0), (0, -1), (-1, -1), (-1, 0)];

/// Each patch's polygons, in the order of the ids. They are cut at the map's edges.
pub fn outlines(labels: &Labels) -> Vec<Vec<Polygon>> {
    let (size, parts) = (labels.size, labels.pieces.parts());
    let part_at = |pos: Pos| parts.at(pos).map(|piece| parts.labels[piece] as usize);
    let mut patches = memory::filled(Vec::<Polygon>::new(), labels.count());
    // For each part, its place among its patch's polygons.
    let mut places = memory::filled(None, parts.count);
    // The cells whose top edge is on a ring that is still to be followed.
    let mut waiting = BitGrid::empty(size);
    let [mut ids, mut above] = [(); 2].map(|()| memory::zeros(size.cols));
    for row in 0..size.rows {
        labels.read_row(row, &mut ids);
        above.iter_mut().zip(&ids).for_each(|(it, &id)| *it = u32::from(id != 0 && id != *it));
        waiting.set_span(Pos::new(row, 0), &above, |is_top| is_top != 0);
        std::mem::swap(&mut ids, &mut above);
    }
    for row in 0..size.rows {
        let starts = memory::copy(waiting.row(row));
        for start in ones(&starts).map(|col| Pos::new(row, col)) {
            let (true, Some(part)) = (waiting.get(start), part_at(start)) else { continue };
            let ring =
                follow(start, &mut waiting, |pos| size.contains(pos) && part_at(pos) == Some(part));
            let polygons = &mut patches[labels.get(start) as usize - 1];
            // A part's first ring in reading order is its outer one.
            let place = *places[part].get_or_insert_with(|| {
                memory::push(polygons, Vec::new());
                polygons.len() - 1
            });
            memory::push(&mut polygons[place], ring);
        }
    }
    patches
}

/// The ring along the top edge of `start`.
fn follow(start: Pos, waiting: &mut BitGrid, is_own: impl Fn(Pos) -> bool) -> Vec<[u32; 2]> {
    let moved = |pos: Pos, (down, across): (isize, isize)| {
        Pos::new(pos.row.wrapping_add_signed(down), pos.col.wrapping_add_signed(across))
    };
    let (mut ring, mut corner, mut heading) = (Vec::new(), start, 0);
    loop {
        if heading == 0 {
            waiting.set(corner, false);
        }
        corner = moved(corner, HEADINGS[heading]);
        let [left, right] = [heading + 3, heading].map(|side| moved(corner, AHEAD[side % 4]));
        let turn = match (is_own(left), is_own(right)) {
            (true, _) => 3,
            (false, true) => 0,
            (false, false) => 1,
        };
        heading = (heading + turn) % 4;
        if turn != 0 {
            memory::push(&mut ring, [corner.row as u32, corner.col as u32]);
        }
        if (corner, heading) == (start, 0) {
            return ring;
        }
    }
}
