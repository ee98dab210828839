//! The PNG of a network, read back; and the charts that neither picture accepts.

use std::io::{self, ErrorKind};

use gridwave::Pos;
use gridwave_render::network::{Chart, GAP, Point};

use crate::charts::{self, beads, gap, woods};
use crate::decode::{BORDER, Image, Plot, Rgb, decode_png};

const BRIGHT: [Rgb; 6] =
    [[0, 114, 178], [230, 159, 0], [0, 158, 115], [204, 121, 167], [86, 180, 233], [213, 94, 0]];
const GROUND: Rgb = [0xfb, 0xfa, 0xf6];
const INK: Rgb = [0x1b, 0x24, 0x30];
const ALERT: Rgb = [0xa3, 0x12, 0x3a];
const CHAIN: Rgb = [0xff, 0xf2, 0x3d];

fn picture(chart: &Chart) -> Image {
    let mut png = Vec::new();
    chart.write_png(&mut png).unwrap();
    decode_png(png)
}

/// The left, the top, the width and the height of the map, inside its border.
fn frame(image: &Image) -> [usize; 4] {
    let is_edge = |at: &usize| image.pixels[*at..].iter().take(30).all(|&it| it == BORDER);
    let first = (0..image.pixels.len()).find(is_edge).unwrap();
    let last = (0..image.pixels.len()).rfind(is_edge).unwrap() + 29;
    let [left, top] = [first % image.width + 1, first / image.width + 1];
    [left, top, last % image.width - left, last / image.width - top]
}

#[test]
fn the_larger_a_group_is_the_earlier_its_colour() {
    let firsts = [(0, 0), (0, 4), (0, 8), (4, 9), (6, 5)].map(|(row, col)| Pos::new(row, col));
    for (distance, places) in [
        (199.0, [0, 2, 1, 3, 4]),
        (200.0, [0, 0, 1, 2, 3]),
        (300.0, [0, 0, 1, 1, 2]),
        (450.0, [0; 5]),
    ] {
        let image = picture(&woods(distance));
        let map = Plot::find(&image, 7, 10);
        assert_eq!(firsts.map(|pos| map.ground(pos)), places.map(|it| BRIGHT[it]), "{distance}");
        assert_eq!(map.ground(Pos::new(3, 3)), GROUND);
        assert_eq!(map.ground(Pos::new(5, 0)), [0xdd, 0xe4, 0xec]);
    }
}

#[test]
fn the_six_largest_groups_are_bright_and_linked_groups_always_differ() {
    for distance in [0.0, 60.0, 120.0, 150.0, 210.0, 270.0] {
        let chart = Chart { distance, ..beads(40) };
        let image = picture(&chart);
        let [left, top, width, _] = frame(&image);
        let colour = |patch: usize| {
            let col = chart.pixels.iter().position(|&id| id as usize == patch + 1).unwrap();
            image.pixels[top * image.width + left + (2 * col + 1) * width / (2 * chart.extent[1])]
        };
        let labels = charts::labels(&chart, distance);
        let areas = charts::group_areas(&chart, &labels);
        let mut groups: Vec<_> = (0..40).filter(|&patch| labels[patch] == patch).collect();
        groups.sort_by(|&a, &b| areas[b].total_cmp(&areas[a]));
        for (&group, bright) in groups.iter().zip(BRIGHT) {
            let holders: Vec<_> = groups.iter().filter(|&&it| colour(it) == bright).collect();
            assert_eq!(holders.iter().map(|&&it| areas[it]).collect::<Vec<_>>(), [areas[group]]);
        }
        for link in &chart.links {
            let [from, to] = link.patches.map(|id| colour(id as usize - 1));
            assert_eq!(from == to, link.length <= distance, "{:?} at {distance}", link.patches);
        }
    }
}

#[test]
fn a_link_is_solid_within_the_distance_and_dashed_past_it() {
    let image = picture(&woods(200.0));
    let map = Plot::find(&image, 7, 10);
    let along = |col: usize| {
        let [x, y] = map.pixel(Pos::new(0, col), 0.5);
        &image.pixels[y * image.width + x..][..24]
    };
    assert_eq!(along(3), [INK; 24]);
    assert!(along(6).contains(&ALERT) && along(6).contains(&GROUND) && !along(6).contains(&INK));
}

#[test]
fn gaps_points_and_their_chain_are_marked_in_place() {
    let point = Point { name: "mill".to_owned(), cell: Pos::new(2, 0) };
    let marked = Chart { gaps: vec![gap(2)], chain: vec![1], points: vec![point], ..woods(300.0) };
    let closed = Chart { gaps: vec![gap(2)], ..woods(500.0) };
    for (chart, is_marked) in [(marked, true), (closed, false)] {
        let image = picture(&chart);
        let map = Plot::find(&image, 7, 10);
        assert_eq!(map.shows_near(Pos::new(0, 6), 14, ALERT), is_marked);
        assert_eq!(map.shows_near(Pos::new(3, 9), 2, CHAIN), is_marked);
        assert_eq!(map.colour(Pos::new(2, 0), 0.5) == [255; 3], is_marked);
    }
}

#[test]
fn no_gaps_number_hides_a_name() {
    // The gap is just under the name, and its number would first go up and to the right.
    let ink_of_name = |gaps: Vec<_>| {
        let point = Point { name: "North wood".to_owned(), cell: Pos::new(88, 205) };
        let mut chart = Chart { extent: [700, 1000], block: [100; 2], gaps, ..woods(0.0) };
        chart.links.iter_mut().for_each(|it| it.lines = vec![vec![[115.0, 219.0], [115.0, 221.0]]]);
        chart.points.push(point);
        let image = picture(&chart);
        let [left, top, _, _] = frame(&image);
        let rows = image.pixels.chunks(image.width).skip(top + 100).take(20);
        let beside = Vec::from_iter(rows.flat_map(|row| &row[left + 266..][..85]));
        [INK, ALERT].map(|colour| beside.iter().filter(|it| ***it == colour).count())
    };
    let [ink, alert] = ink_of_name(vec![gap(0)]);
    assert!(ink > 50 && [ink, alert] == ink_of_name(Vec::new()), "{ink} {alert}");
}

#[test]
fn a_chain_of_links_shorter_than_a_pixel_still_shows() {
    let chart = Chart { extent: [7000, 10_000], block: [1000; 2], chain: vec![2], ..woods(500.0) };
    let image = picture(&chart);
    let [_, top, _, height] = frame(&image);
    assert!(image.pixels[..(top + height) * image.width].contains(&CHAIN));
}

#[test]
fn oblong_cells_and_the_scale_bar_are_in_proportion() {
    let image = picture(&Chart { cell: [100.0, 50.0], ..woods(0.0) });
    let [_, top, width, height] = frame(&image);
    assert_eq!(width * 350, height * 1000);
    let rows = image.pixels.chunks(image.width).skip(top + height).take(60);
    let bar = rows.map(|row| row[36..].iter().take_while(|&&it| it == INK).count()).max();
    assert_eq!(bar, Some(width / 10), "100 m of 1 km");
}

#[test]
fn the_distance_is_marked_on_the_curve() {
    let marker = |distance| {
        let image = picture(&woods(distance));
        let [_, top, _, height] = frame(&image);
        let below = &image.pixels[(top + height) * image.width..];
        let column = |x: usize| below.iter().skip(x).step_by(image.width);
        (0..image.width).find(|&x| column(x).filter(|&&it| it == ALERT).count() > 150).unwrap()
    };
    let [start, middle, end] = [0.0, 200.0, 400.0].map(marker);
    assert!(start + 200 < middle && (start + end).abs_diff(2 * middle) <= 2);
}

#[test]
fn a_lone_block_stays_in_sight_on_a_large_or_thin_map() {
    for [rows, cols] in [[1500, 2000], [1, 2000], [2000, 1]] {
        for at in [0, rows * cols / 2, rows * cols - 1] {
            let mut pixels = vec![GAP; rows * cols];
            pixels[at] = 1;
            let extent = [3 * rows - 2, 3 * cols - 2];
            let image =
                picture(&Chart { extent, block: [3, 3], ..charts::of([rows, cols], pixels, 30.0) });
            let [left, top, width, height] = frame(&image);
            let rows = image.pixels.chunks(image.width).skip(top).take(height);
            assert!(rows.flat_map(|row| &row[left..][..width]).any(|&[red, _, blue]| blue > red));
            assert!(width.min(height) >= 48);
        }
    }
}

#[test]
fn odd_charts_are_drawn() {
    let changes: [fn(&mut Chart); 9] = [
        |chart| *chart = charts::of([1, 1], vec![GAP], 1.0),
        |chart| chart.distance = f64::INFINITY,
        |chart| chart.distance = f64::NAN,
        |chart| (chart.distance, chart.max_link) = (1e9, Some(500.0)),
        |chart| chart.links.iter_mut().for_each(|link| link.length = 0.0),
        |chart| chart.links[0].lines = vec![vec![], vec![[f32::NAN, 1e30], [-1e30, 2.0]]],
        |chart| chart.links[0].lines.clear(),
        |chart| chart.areas.fill(0.0),
        |chart| chart.points.push(Point { name: "نهر\n".repeat(999), cell: Pos::new(99, 99) }),
    ];
    for change in changes {
        let mut chart = Chart { gaps: vec![gap(0)], ..woods(100.0) };
        change(&mut chart);
        chart.gaps.truncate(chart.links.len());
        assert!(frame(&picture(&chart))[2] >= 400);
        chart.write_page(io::sink()).unwrap();
    }
}

#[test]
fn a_chart_whose_parts_do_not_fit_is_refused() {
    let changes: [fn(&mut Chart); 9] = [
        |chart| chart.block = [0, 1],
        |chart| chart.cell[1] = f64::NAN,
        |chart| chart.pixels.truncate(9),
        |chart| chart.pixels[0] = 6,
        |chart| chart.links[0].patches[0] = 0,
        |chart| chart.links[1].patches = [1, 2],
        |chart| chart.links.reverse(),
        |chart| chart.areas[0] = -1.0,
        |chart| chart.chain.push(4),
    ];
    for change in changes {
        let mut chart = woods(300.0);
        change(&mut chart);
        for outcome in [chart.write_png(io::sink()), chart.write_page(io::sink())] {
            assert_eq!(outcome.unwrap_err().kind(), ErrorKind::InvalidInput);
        }
    }
}
