//! A story shows a true witness of its answer.

use gridwave::Pos;
use gridwave_judge::Input;
use gridwave_render::plain_text;

use crate::reference;
use crate::support::problem;

/// The frames of an explanation, where they stand side by side: each with `/` between its rows.
fn frames(name: &str, text: &str) -> Vec<String> {
    let told = plain_text(&problem(name).story(&Input::inline(problem(name).spec(), text), ""));
    let lines = Vec::from_iter(told.split("\n\n").nth(1).unwrap().lines().skip(1));
    let panel = |line: &str, at| {
        Some(line.split("   ").filter(|it| !it.trim().is_empty()).nth(at)?.replace(' ', ""))
    };
    let frame = |at| lines.iter().map(|line| panel(line, at)).collect::<Option<Vec<_>>>();
    (0..).map_while(frame).map(|rows| rows.join("/")).collect()
}

#[test]
fn ice_shows_its_height_in_every_year() {
    let years = frames("iceberg", "3 5/0 0 0 0 0/0 10 5 9 0/0 0 0 0 0");
    let middle_rows = Vec::from_iter(years.iter().map(|it| it.split('/').nth(1).unwrap()));
    assert_eq!(middle_rows, [".A59.", ".736.", ".413.", ".1~~.", ".~~~."]);
}

#[test]
fn a_hole_is_closed_until_the_cheese_round_it_has_melted() {
    let hours = frames("cheese", "5 5/0 0 0 0 0/0 1 1 1 0/0 1 0 1 0/0 1 1 1 0/0 0 0 0 0");
    assert_eq!(hours, ["...../.###./.#o#./.###./.....", "...../.***./.*,*./.***./....."]);
}

#[test]
fn a_bridge_is_built_a_cell_a_step() {
    let steps = frames("bridge", "3/1 0 0/0 0 1/0 0 1");
    let built = Vec::from_iter(steps.iter().map(|it| it.matches('=').count()));
    assert_eq!((steps[0].as_str(), built), ("A../..B/..B", vec![0, 1, 2]));
}

#[test]
fn the_new_walls_keep_as_many_cells_safe_as_the_answer_says() {
    let text = "3 4/2 0 0 0/2 0 0 0/0 0 0 0";
    let last = frames("lab", text).pop().unwrap();
    let safe = reference::answer("lab", &text.replace('/', "\n"));
    assert_eq!((last.matches('W').count(), last.matches('o').count().to_string()), (3, safe));
}

#[test]
fn a_walker_takes_a_shortest_route_and_a_ring_marks_its_only_wall() {
    for (problem, most_walls) in [(problem("maze"), 0), (problem("wall"), 1)] {
        for input in (0..200).map(|seed| problem.random(seed, 9)) {
            let Some(count) = problem.answer(&input).as_number() else { continue };
            let mut marks = problem.story(&input, "").marks;
            let walker = marks.pop().unwrap();
            let path = [&[walker.pos], &walker.steps[..]].concat();
            let ends = [path[0], path[path.len() - 1]];
            assert_eq!(
                (path.len() as u64, ends),
                (count, [Pos::new(0, 0), input.pos(input.area() - 1)])
            );
            assert!(
                path.windows(2)
                    .all(|it| it[0].row.abs_diff(it[1].row) + it[0].col.abs_diff(it[1].col) == 1)
            );
            let walls = Vec::from_iter(
                path.into_iter().filter(|&it| input.cells()[input.cell_at(it)] == 0),
            );
            assert!(
                walls.len() <= most_walls && marks.iter().map(|it| it.pos).eq(walls),
                "{input}"
            );
        }
    }
}

#[test]
fn each_map_of_a_series_has_its_own_size_and_story() {
    let story = problem("fires").story(&Input::samples(problem("fires").spec())[0], "");
    let [first, second] = &story.layers[..] else { panic!("the sample has two maps") };
    assert_eq!([first.size, second.size], [[4, 6], [3, 4]]);
    assert!(first.detail.contains("after 5 seconds") && second.detail.contains("IMPOSSIBLE"));
}

#[test]
fn a_runner_who_fails_is_told_whether_walls_or_the_flood_stop_him() {
    let detail =
        |name, text| problem(name).story(&Input::inline(problem(name).spec(), text), "").detail;
    assert_eq!(detail("flood", "2 5/S.X.D/*.X.."), "Rocks block every way to the den.");
    assert!(detail("flood", "2 5/S...D/..*..").starts_with("No way stays dry"));
    assert_eq!(detail("fire", "3 5/#####/#J.F#/#####"), "Walls shut him in.");
    assert!(detail("fire", "3 4/####/#J.F/####").starts_with("The fire cuts off"));
}
