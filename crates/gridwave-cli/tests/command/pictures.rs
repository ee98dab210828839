//! `--render`: the PNG and the GIF are decoded, and their cells are checked against the solver.

#[path = "../../../gridwave-render/tests/render/decode.rs"]
mod decode;

use std::collections::BTreeSet;
use std::fs;

use decode::{Image, Plot, Rgb, decode_gif, decode_png, positions};
use gridwave::garden::{Cell, Fill};
use gridwave::{Garden, Lake, Pos, lake};

use crate::common::{feed, gridwave, repository, run};

const ROUTE: Rgb = [0xff, 0xc2, 0x33];
const SWAN_DISC: Rgb = [0x1b, 0x24, 0x30];
const RING: Rgb = [0xd6, 0x14, 0x6e];

fn render(command: &str, input: &impl ToString, extension: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("out.{extension}"));
    let args: Vec<_> = command.split(' ').chain(["--render", path.to_str().unwrap()]).collect();
    run(&args, input.to_string()).ok();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "a draft was left");
    fs::read(path).unwrap()
}

fn still(command: &str, input: &impl ToString) -> Image {
    decode_png(render(command, input, "png"))
}

fn animation(command: &str, input: &impl ToString) -> Vec<(Image, u16)> {
    decode_gif(render(command, input, "gif"))
}

/// The still of a map of 30 x 30 gaps.
fn map_still(points: &str) -> Image {
    let header = "{'descr': '|u1', 'fortran_order': False, 'shape': (30, 30)}";
    let mut bytes = b"\x93NUMPY\x01\x00\x76\x00".to_vec();
    bytes.extend(format!("{header:117}\n").bytes().chain([0; 900]));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map.npy");
    fs::write(&path, bytes).unwrap();
    fs::write(folder.path().join("points.csv"), format!("row,col,name\n{points}")).unwrap();
    let args = "connect map.npy --source 1 --points points.csv --render out.png";
    feed(gridwave().current_dir(folder.path()).args(args.split(' ')), b"").ok();
    decode_png(fs::read(folder.path().join("out.png")).unwrap())
}

fn example(name: &str) -> String {
    fs::read_to_string(repository().join("examples").join(name)).unwrap()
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
    // Open cells are green, and gaps blue.
    let is_open =
        |row, col| matches!(plot.ground(Pos::new(row, col)), [_, green, blue] if green > blue);
    assert!(is_open(0, 1) && !is_open(0, 2) && !is_open(1, 3));
}

#[test]
fn a_long_name_is_cut_and_one_that_the_font_lacks_becomes_a_number() {
    let drawn = |name: &str| {
        let image = map_still(&format!("3,3,A\n15,3,{name}\n26,20,C\n"));
        // The small print may differ.
        let bottom = Plot::find(&image, 30, 30).pixel(Pos::new(29, 29), 0.5)[1];
        image.pixels[..bottom * image.width].to_vec()
    };
    let numbered = drawn("1");
    assert!(drawn("القاهرة") == numbered && drawn("B") != numbered && drawn("서울") != numbered);
    assert!(drawn(&"x".repeat(1000)) == drawn(&format!("{}...", "x".repeat(37))));
}

#[test]
fn only_the_deciding_merge_has_the_bright_ring() {
    let image = map_still("15,2,\n15,8,\n15,26,\n");
    let plot = Plot::find(&image, 30, 30);
    let is_ringed = |col| plot.shows_near(Pos::new(15, col), 22, RING);
    assert!(is_ringed(17) && !is_ringed(5));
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
