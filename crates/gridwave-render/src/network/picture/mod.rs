//! The PNG, from the top: the answer, the map, its scale and key, the lists beside the curve, and
//! the small print.

mod graph;
mod ground;
mod lists;
mod map;
mod overlay;
mod sheet;
mod study;

use std::io::{self, Write};

use self::map::Map;
use self::sheet::{GAP, MARGIN};
use super::captions;
use super::chart::Chart;
use super::colouring::Colouring;
use super::curve::Curve;
use super::merges::{self, Groups};

/// In pixels.
const GAPS_LEFT: i32 = MARGIN + 350;

impl Chart {
    /// Draws the groups at the chart's distance. Takes time in proportion to its pixels, and
    /// O(n log n) for n patches.
    ///
    /// # Errors
    /// If `out` fails, or if the chart's parts don't fit together.
    pub fn write_png(&self, out: impl Write) -> io::Result<()> {
        let merges = merges::of(self)?;
        let groups = Groups::shown(self, &merges);
        let colouring = Colouring::new(self, &merges, &groups);

        let colours: Vec<_> = groups.leaders.iter().map(|&it| colouring.colour(it)).collect();
        let distance = self.unit.distance(self.shown_distance());
        let key =
            captions::key(self, &distance, [groups.links > 0, groups.links < self.links.len()]);
        let map =
            Map { chart: self, colours: &colours, within: groups.links, key, legends: Vec::new() };
        let (mut sheet, projection) = map.paint(|_, ground| ground);

        let curve = Curve::of(self, &merges);
        let least = lists::height(self, &groups, &colouring);
        let top = sheet.reserve(least.max(curve.as_ref().map_or(0, |_| graph::HEIGHT)) + GAP);
        lists::paint_groups(self, &groups, &colouring, &mut sheet, [MARGIN, top]);
        lists::paint_gaps(self, &mut sheet, [GAPS_LEFT, top]);
        if let Some(curve) = curve {
            let left = if self.shown_gaps().is_empty() { GAPS_LEFT } else { GAPS_LEFT + 400 };
            graph::paint(self, &curve, &mut sheet, [left, top]);
        }
        map.finish(sheet, projection, out)
    }
}
