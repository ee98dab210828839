//! The PNG and the GIF are decoded, and their cells and marks are checked against the story's rules.

use gridwave::Pos;
use gridwave_render::{Mark, Story, write_gif, write_page, write_png};

use crate::decode::{BORDER, Image, Plot, Rgb, decode_gif, decode_png, positions};
use crate::stories::{self, BARRIER, ESCAPE, FLOOR, FLOORS, HOUSE, PUDDLE, RUNNER, SOURCE, WALL};

pub fn still(story: &Story) -> Image {
    let mut png = Vec::new();
    write_png(story, &mut png).unwrap();
    decode_png(png)
}

/// Each frame of the GIF with its time, and then the PNG.
fn pictures(story: &Story) -> Vec<(u32, Image)> {
    let mut gif = Vec::new();
    write_gif(story, &mut gif).unwrap();
    let frames = decode_gif(gif);
    assert_eq!(frames.len(), story.clock.last as usize + 1);
    let frames = (0..).zip(frames.into_iter().map(|(image, _)| image));
    frames.chain([(story.clock.last, still(story))]).collect()
}

fn rgb(code: u32) -> Rgb {
    gridwave_render::Rgb::hex(code).0
}

fn assert_shows(plot: &Plot, house: &[&str], now: u32) {
    let times = stories::burning_times(house);
    for pos @ Pos { row, col } in positions(house.len(), house[0].len()) {
        let ground @ [red, _, blue] = plot.ground(pos);
        let is_right = match house[row].as_bytes()[col] {
            _ if times[row][col].is_some_and(|time| time <= now) => red > 200 && blue < 60,
            b'#' => ground == rgb(WALL),
            b'~' => ground == rgb(PUDDLE),
            _ => ground == rgb(FLOOR),
        };
        assert!(is_right, "{pos} is {ground:?} in minute {now}");
    }
}

/// Whether the runner's disc is on `pos`: it reaches further from the middle than his trail does.
fn has_runner(plot: &Plot, pos: Pos) -> bool {
    plot.colour(pos, 0.32) == rgb(RUNNER)
}

#[test]
fn each_cell_waits_in_its_own_look_until_its_time() {
    for (time, image) in pictures(&stories::escape()) {
        assert_shows(&Plot::find(&image, 4, 7), &HOUSE, time);
    }
}

#[test]
fn a_runner_takes_a_step_a_frame_and_leaves_his_trail_so_far() {
    let path = stories::path(&ESCAPE);
    for (time, image) in pictures(&stories::escape()) {
        let (plot, time) = (Plot::find(&image, 4, 7), time as usize);
        for pos in positions(4, 7) {
            assert_eq!(has_runner(&plot, pos), path.get(time) == Some(&pos), "{pos}, {time}");
            let has_been_there = path.iter().take(time + 1).any(|&step| step == pos);
            assert_eq!(plot.shows_near(pos, 15, rgb(RUNNER)), has_been_there, "{pos}, {time}");
        }
    }
}

#[test]
fn a_runner_leaves_over_the_edge_that_he_has_reached() {
    let exits = [(0, 1), (2, 1), (1, 0), (1, 2)];
    for exit in exits {
        let runner = Mark::escaping(&stories::path(&[(1, 1), exit]), 0);
        for (time, image) in pictures(&stories::fire(&["..."; 3], runner, 2)) {
            let plot = Plot::find(&image, 3, 3);
            for (row, col) in exits {
                // The middle of that cell's outer side.
                let [x, y] = [(col, 0), (row, 1)]
                    .map(|(at, axis)| plot.pixel(Pos::new(0, 0), 1.5 * at as f64)[axis]);
                let is_crossed = image.shows_near([x, y], 12, rgb(RUNNER));
                assert_eq!(is_crossed, time == 2 && (row, col) == exit, "{exit:?}, minute {time}");
            }
        }
    }
}

#[test]
fn layers_stand_side_by_side_each_with_its_own_cells_and_marks() {
    for (time, image) in pictures(&stories::small_tower()) {
        let plots = Plot::find_all(&image, 2, 3);
        assert_eq!(plots.len(), 3);
        for (floor, (plot, house)) in plots.iter().zip(FLOORS).enumerate() {
            assert_shows(plot, house, time);
            assert_eq!(has_runner(plot, Pos::new(time.min(1) as usize, 0)), floor == 1);
        }
    }
}

#[test]
fn each_layer_has_its_label_under_it() {
    let plain = still(&stories::small_tower());
    let plots = Plot::find_all(&plain, 2, 3);
    for (layer, plot) in plots.iter().enumerate() {
        let mut story = stories::small_tower();
        story.layers[layer].label = "the roof".to_owned();
        let (changed, [right, bottom]) = (still(&story), plot.pixel(Pos::new(1, 2), 1.0));
        let left = plot.pixel(Pos::new(0, 0), 0.0)[0];
        let mut differences =
            (0..plain.pixels.len()).filter(|&at| plain.pixels[at] != changed.pixels[at]);
        let is_under =
            |at| (left..right).contains(&(at % plain.width)) && at / plain.width > bottom;
        assert!(changed != plain && differences.all(is_under), "layer {layer}");
    }
}

#[test]
fn many_layers_fill_rows_in_order() {
    let houses: Vec<_> =
        (0..9).map(|at| format!("{}F{}", "#".repeat(at), ".".repeat(8 - at))).collect();
    let floors: Vec<_> = houses.iter().map(|it| [&it[..3], &it[3..6], &it[6..]]).collect();
    let image = still(&stories::tower(&floors.iter().map(|it| &it[..]).collect::<Vec<_>>(), 1));
    let plots = Plot::find_all(&image, 3, 3);
    assert_eq!(plots.len(), 9);
    plots.iter().zip(&floors).for_each(|(plot, house)| assert_shows(plot, house, 1));
}

#[test]
fn half_a_million_minutes_make_small_files() {
    let story = stories::winding(1000);
    assert!(story.clock.last > 500_000);
    let [mut png, mut gif, mut page] = [const { Vec::new() }; 3];
    write_png(&story, &mut png).unwrap();
    write_gif(&story, &mut gif).unwrap();
    write_page(&story, &mut page).unwrap();
    assert!([png, gif, page].iter().all(|file| file.len() < 500_000));
}

#[test]
fn a_thin_wall_and_a_small_source_show_at_any_size() {
    // Whole, shrunk to fit the picture, and thinned to fit a story.
    for [rows, cols] in [[200, 300], [2500, 300], [1700, 1700]] {
        let (wall, source) = (cols / 2 + 1, Pos::new(101, 21));
        let cell = |pos: Pos| match pos.col == wall && pos.row < rows - 20 {
            true => 2,
            false => u8::from(pos == source),
        };
        let image = still(&stories::map([rows, cols], cell, &[(5, 60), (5, 80)]));
        let plot = Plot::find(&image, rows, cols);
        let shows_wall = |row| plot.shows_near(Pos::new(row, wall), 1, rgb(BARRIER));
        assert!((0..rows - 40).all(shows_wall) && !shows_wall(rows - 5), "{rows} x {cols}");
        assert!(plot.shows_near(source, 1, rgb(SOURCE)), "{rows} x {cols}");
    }
}

#[test]
fn a_thin_map_shows_each_of_its_rows() {
    let image = still(&stories::map([3, 20_000], |pos| [2, 0, 1][pos.row], &[(2, 0), (2, 9)]));
    let column = image.pixels.iter().skip(image.width / 2).step_by(image.width);
    let mut bands: Vec<_> = column.skip_while(|&&pixel| pixel != rgb(BARRIER)).collect();
    bands.dedup();
    assert_eq!([*bands[0], *bands[2], *bands[3]], [rgb(BARRIER), rgb(SOURCE), BORDER]);
}

#[test]
fn tiny_and_thin_grids_give_pictures_of_a_sensible_size() {
    let sizes = [[1, 2], [2, 2], [1, 1500], [1500, 1], [2, 100_000]];
    let maps = sizes
        .map(|[rows, cols]| stories::map([rows, cols], |_| 0, &[(0, 0), (rows - 1, cols - 1)]));
    let wide = ".".repeat(100);
    let floors = [vec![".."; 2], vec![".."; 100], vec![&wide; 2], vec![&wide; 100]];
    let towers = floors.map(|floor| stories::tower(&[&floor[..]; 100], 0));
    for (case, story) in maps.iter().chain(&towers).enumerate() {
        let image = still(story);
        for side in [image.width, image.pixels.len() / image.width] {
            assert!((300..3000).contains(&side), "case {case} has a side of {side}");
        }
    }
}
