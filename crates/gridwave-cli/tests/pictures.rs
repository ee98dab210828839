//! `--render`: the PNG and the GIF are decoded, and their cells are checked against the solver.

mod common;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::Cursor;

use common::{feed, gridwave, repository, run};
use gridwave::garden::{Cell, Fill};
use gridwave::{Garden, Lake, Pos, lake};

type Rgb = [u8; 3];

const BORDER: Rgb = [0x39, 0x42, 0x4f];
const ROUTE: Rgb = [0xff, 0xc2, 0x33];
const SWAN_DISC: Rgb = [0x1b, 0x24, 0x30];
const RING: Rgb = [0xd6, 0x14, 0x6e];
const SOURCE: Rgb = [0x1b, 0x4d, 0x3e];
const BARRIER: Rgb = [0x5d, 0x58, 0x66];

#[derive(Clone)]
struct Image {
    width: usize,
    pixels: Vec<Rgb>,
}

/// The grid in an image.
struct Plot<'a> {
    image: &'a Image,
    corner: [usize; 2],
    /// The width and height of a cell.
    cell: [f64; 2],
}

impl<'a> Plot<'a> {
    /// Finds it by its border. Marks may cover the corners, so only long lines count.
    fn find(image: &'a Image, rows: usize, cols: usize) -> Self {
        let border = || (0..image.pixels.len()).filter(|&at| image.pixels[at] == BORDER);
        let ends = |coordinate: &dyn Fn(usize) -> usize| {
            let mut counts = BTreeMap::new();
            border().for_each(|at| *counts.entry(coordinate(at)).or_insert(0) += 1);
            counts.retain(|_, count| *count > 100);
            assert_eq!(counts.len(), 2, "a border has two sides each way");
            (counts.keys().next().unwrap() + 1, *counts.keys().last().unwrap())
        };
        let ((left, right), (top, bottom)) =
            (ends(&|at| at % image.width), ends(&|at| at / image.width));
        let cell = [(right - left) as f64 / cols as f64, (bottom - top) as f64 / rows as f64];
        Self { image, corner: [left, top], cell }
    }

    /// The pixel `share` of the way along a cell's diagonal.
    fn pixel(&self, pos: Pos, share: f64) -> [usize; 2] {
        let within = |axis: usize, at: usize| ((at as f64 + share) * self.cell[axis]) as usize;
        [self.corner[0] + within(0, pos.col), self.corner[1] + within(1, pos.row)]
    }

    /// The cell's own colour: that near its corner, which no number or symbol reaches.
    fn ground(&self, pos: Pos) -> Rgb {
        let [x, y] = self.pixel(pos, 0.08);
        self.image.pixels[y * self.image.width + x]
    }

    fn shows_near(&self, pos: Pos, reach: usize, colour: Rgb) -> bool {
        let [x, y] = self.pixel(pos, 0.5);
        let rows = self.image.pixels.chunks(self.image.width).skip(y - reach).take(2 * reach + 1);
        rows.flat_map(|row| &row[x - reach..=x + reach]).any(|&pixel| pixel == colour)
    }
}

fn render(command: &str, input: &impl ToString, extension: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("out.{extension}"));
    let args: Vec<_> = command.split(' ').chain(["--render", path.to_str().unwrap()]).collect();
    run(&args, input.to_string()).ok();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "a draft was left");
    fs::read(path).unwrap()
}

fn still(command: &str, input: &impl ToString) -> Image {
    decode(render(command, input, "png"))
}

fn decode(png: Vec<u8>) -> Image {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    Image { width, pixels: bytes.as_chunks().0.to_vec() }
}

/// Each frame as a viewer shows it, with its delay.
fn animation(command: &str, input: &impl ToString) -> Vec<(Image, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(Cursor::new(render(command, input, "gif"))).unwrap();
    let width = usize::from(decoder.width());
    let mut shown = Image { width, pixels: vec![[0; 3]; width * usize::from(decoder.height())] };
    let frames = decoder.into_iter().map(Result::unwrap).map(|frame| {
        for (pixel, &[red, green, blue, alpha]) in
            shown.pixels.iter_mut().zip(frame.buffer.as_chunks().0)
        {
            if alpha > 0 {
                *pixel = [red, green, blue];
            }
        }
        (shown.clone(), frame.delay)
    });
    frames.collect()
}

/// The still of a map whose cells are 0 for a gap, 1 for a source and 2 for a barrier.
fn map_still([rows, cols]: [usize; 2], cell: impl Fn(Pos) -> u8, points: &str) -> Image {
    let header = format!("{{'descr': '|u1', 'fortran_order': False, 'shape': ({rows}, {cols})}}");
    let mut bytes = b"\x93NUMPY\x01\x00\x76\x00".to_vec();
    bytes.extend(format!("{header:117}\n").bytes().chain(positions(rows, cols).map(cell)));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map.npy");
    fs::write(&path, bytes).unwrap();
    fs::write(folder.path().join("points.csv"), format!("row,col,name\n{points}")).unwrap();
    let args = "connect map.npy --source 1 --barrier 2 --points points.csv --render out.png";
    feed(gridwave().current_dir(folder.path()).args(args.split(' ')), b"").ok();
    decode(fs::read(folder.path().join("out.png")).unwrap())
}

fn example(name: &str) -> String {
    fs::read_to_string(repository().join("examples").join(name)).unwrap()
}

fn positions(rows: usize, cols: usize) -> impl Iterator<Item = Pos> {
    (0..rows * cols).map(move |at| Pos::new(at / cols, at % cols))
}

fn lightness([red, green, blue]: Rgb) -> f64 {
    0.299 * f64::from(red) + 0.587 * f64::from(green) + 0.114 * f64::from(blue)
}

#[test]
fn a_lakes_still_has_one_colour_for_each_melting_day_in_order() {
    let lake: Lake = example("lake.txt").parse().unwrap();
    let (image, route) = (still("lake", &lake), lake.solve().route);
    let plot = Plot::find(&image, lake.rows(), lake.cols());
    let cells = positions(lake.rows(), lake.cols()).zip(lake.opening_days());
    let pairs: BTreeSet<_> = cells
        .filter(|(pos, _)| !route.contains(pos))
        .map(|(pos, day)| (day, plot.ground(pos)))
        .collect();
    let (days, colours): (BTreeSet<_>, BTreeSet<_>) = pairs.iter().copied().unzip();
    assert!(days.len() > 5);
    assert_eq!((days.len(), colours.len()), (pairs.len(), pairs.len()));
    // Water is the lighter, and ice the darker, the later it melts.
    let (water, ice): (Vec<_>, Vec<_>) = pairs.iter().partition(|it| it.0 <= lake.meeting_day());
    let shades = |pairs: Vec<&(u32, Rgb)>| pairs.iter().map(|it| lightness(it.1)).collect();
    let [water, ice]: [Vec<f64>; 2] = [water, ice].map(shades);
    assert!(water.len() > 2 && water.is_sorted(), "{water:?}");
    assert!(ice.len() > 1 && ice.iter().rev().is_sorted(), "{ice:?}");
}

#[test]
fn the_route_the_bottleneck_and_the_swans_show_at_any_size() {
    let large = Lake::generate(lake::Shape::Ponds, 1500, 1500, 1).unwrap();
    let sampled = Lake::generate(lake::Shape::Ice, 1700, 3000, 1).unwrap();
    for lake in [example("lake.txt").parse().unwrap(), large, sampled] {
        let (image, meeting) = (still("lake", &lake), lake.solve());
        let plot = Plot::find(&image, lake.rows(), lake.cols());
        let shown = meeting.route.iter().filter(|&&pos| plot.shows_near(pos, 8, ROUTE)).count();
        assert!(shown * 10 >= meeting.route.len() * 9, "only marks may cover the route");
        assert!(plot.shows_near(meeting.bottleneck.unwrap(), 22, RING));
        assert!(lake.swans().iter().all(|&swan| plot.shows_near(swan, 8, SWAN_DISC)));
    }
}

#[test]
fn each_frame_of_a_lake_shows_that_days_ice_and_the_last_is_held() {
    let lake: Lake = example("lake.txt").parse().unwrap();
    let (frames, meeting) = (animation("lake", &lake), lake.solve());
    assert_eq!(frames.len(), meeting.day as usize + 1);
    for (today, (image, _)) in (0..).zip(&frames) {
        let plot = Plot::find(image, lake.rows(), lake.cols());
        for (pos, day) in positions(lake.rows(), lake.cols()).zip(lake.opening_days()) {
            let [red, _, blue] = plot.ground(pos);
            let is_water = blue.saturating_sub(red) > 60;
            let is_on_route = today == meeting.day && meeting.route.contains(&pos);
            let is_covered = is_on_route || lake.swans().contains(&pos);
            assert!(is_covered || is_water == (day <= today), "{pos}, day {today}");
        }
        assert_eq!(plot.shows_near(meeting.route[2], 8, ROUTE), today == meeting.day);
    }
    let ((_, held), earlier) = frames.split_last().unwrap();
    assert!(earlier.iter().all(|(_, delay)| 3 * delay < *held));
}

#[test]
fn each_frame_of_a_garden_and_its_still_show_what_the_liquids_have_reached() {
    let garden: Garden = example("garden.txt").parse().unwrap();
    let best = garden.solve();
    let spread = garden.pour(&best.green, &best.red).unwrap();
    let frames = animation("garden", &garden);
    assert_eq!(frames.len(), spread.last_tick() as usize + 1);
    let frames = (0..).zip(frames.into_iter().map(|(image, _)| image));
    for (tick, image) in frames.chain([(spread.last_tick(), still("garden", &garden))]) {
        let plot = Plot::find(&image, garden.rows(), garden.cols());
        let unmarked = |&pos: &Pos| garden.cell(pos) != Some(Cell::Site);
        for pos in positions(garden.rows(), garden.cols()).filter(unmarked) {
            let colour @ [red, green, blue] = plot.ground(pos);
            // Green and red must differ in lightness too.
            let is_right = match spread.at(pos).filter(|it| it.tick <= tick).map(|it| it.fill) {
                Some(Fill::Green) => green > red.max(blue) && lightness(colour) > 150.0,
                Some(Fill::Red) => red > green.max(blue) && lightness(colour) < 125.0,
                Some(Fill::Flower) => red > 240 && green > 200 && blue < 100,
                None if garden.cell(pos) == Some(Cell::Lake) => blue > red.max(green),
                None => lightness(colour) > 220.0,
            };
            assert!(is_right, "{pos} is {colour:?} on tick {tick}");
        }
    }
}

#[test]
fn a_straight_line_day_is_not_rounded_up_to_cells_that_open_later() {
    // The points join on day √2, when [0, 2], at a distance of 2, is still a gap.
    let map = "4 4\nLXXX\nXXXX\nXXXX\nXXXL\n";
    let image = still("connect - --metric euclidean", &map);
    let plot = Plot::find(&image, 4, 4);
    let is_open = |row, col| lightness(plot.ground(Pos::new(row, col))) < 225.0;
    assert!(is_open(0, 1) && !is_open(0, 2) && !is_open(1, 3));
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
        let image = map_still([rows, cols], cell, "5,60,\n5,80,\n");
        let plot = Plot::find(&image, rows, cols);
        let shows_wall = |row| plot.shows_near(Pos::new(row, wall), 1, BARRIER);
        assert!((0..rows - 40).all(shows_wall) && !shows_wall(rows - 5), "{rows} x {cols}");
        assert!(plot.shows_near(source, 1, SOURCE), "{rows} x {cols}");
    }
}

#[test]
fn a_thin_map_shows_each_of_its_rows() {
    let image = map_still([3, 20_000], |pos| [2, 0, 1][pos.row], "2,0,\n2,9,\n");
    let column = image.pixels.iter().skip(image.width / 2).step_by(image.width);
    let mut bands: Vec<_> = column.skip_while(|&&pixel| pixel != BARRIER).collect();
    bands.dedup();
    assert_eq!([*bands[0], *bands[2], *bands[3]], [BARRIER, SOURCE, BORDER]);
}

#[test]
fn a_long_name_is_cut_and_one_that_the_font_lacks_becomes_a_number() {
    let drawn = |name: &str| {
        let image = map_still([30, 30], |_| 0, &format!("3,3,A\n15,3,{name}\n26,20,C\n"));
        // The small print may differ.
        let bottom = Plot::find(&image, 30, 30).pixel(Pos::new(29, 29), 0.5)[1];
        image.pixels[..bottom * image.width].to_vec()
    };
    let numbered = drawn("1");
    assert!(drawn("서울") == numbered && drawn("B") != numbered);
    assert!(drawn(&"x".repeat(1000)) == drawn(&format!("{}...", "x".repeat(37))));
}

#[test]
fn only_the_deciding_merge_has_the_bright_ring() {
    let image = map_still([30, 30], |_| 0, "15,2,\n15,8,\n15,26,\n");
    let plot = Plot::find(&image, 30, 30);
    let is_ringed = |col| plot.shows_near(Pos::new(15, col), 22, RING);
    assert!(is_ringed(17) && !is_ringed(5));
}

#[test]
fn tiny_and_thin_grids_give_pictures_of_a_sensible_size() {
    let lakes = [(1, 2), (2, 2), (1, 1500), (1500, 1), (2, 100_000)];
    for (rows, cols) in lakes {
        let image = still("lake", &Lake::generate(lake::Shape::Ice, rows, cols, 1).unwrap());
        for side in [image.width, image.pixels.len() / image.width] {
            assert!((300..3000).contains(&side), "{rows} x {cols} has a side of {side}");
        }
    }
}

#[test]
fn the_longest_contest_lake_stays_under_five_megabytes() {
    let ice = "X".repeat(1499);
    let lake = format!("1500 1500\nL{ice}\n{}{ice}L\n", format!("{ice}X\n").repeat(1498));
    for extension in ["png", "gif", "html"] {
        assert!(render("lake", &lake, extension).len() < 5_000_000, "{extension}");
    }
}

#[test]
fn rendering_leaves_standard_output_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("OUT.PNG");
    for (problem, input) in [("lake", example("lake.txt")), ("garden", example("garden.txt"))] {
        for args in [vec![problem], vec![problem, "--json"]] {
            let drawing = [&args[..], &["--render", path.to_str().unwrap()]].concat();
            assert_eq!(run(&drawing, &input).ok(), run(&args, &input).ok());
        }
    }
}

#[test]
fn a_bad_path_is_refused_before_the_input_is_read_and_nothing_is_left() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |problem, name: &str| {
        run(&[problem, "--render", folder.path().join(name).to_str().unwrap()], "no grid").refused()
    };
    for problem in ["lake", "garden"] {
        assert!(refusal(problem, "out.jpg").contains("must end in .png, .gif or .html"));
        assert!(refusal(problem, "missing/out.png").contains("can't write"));
        assert!(!refusal(problem, "out.png").contains("out.png"));
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_picture_is_never_drawn_over_its_input() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("lake.html");
    fs::write(&path, "1 2\nLL\n").unwrap();
    let name = path.to_str().unwrap();
    assert!(run(&["lake", name, "--render", name], "").refused().contains("it is an input"));
    assert_eq!(fs::read_to_string(path).unwrap(), "1 2\nLL\n");
}
