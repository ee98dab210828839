//! From records to tables, queues and rounds, however a program lays them out.

use gridwave_trace::{Grid, Run, Trace, Value, interpret};
use serde_json::{Value as Json, json};

const SIZES: [[usize; 3]; 4] = [[1, 2, 2], [1, 3, 5], [1, 4, 2], [1, 1, 6]];
const BOXES: [[usize; 3]; 3] = [[2, 2, 2], [2, 3, 5], [3, 4, 2]];

fn grid([layers, rows, cols]: [usize; 3]) -> Grid {
    Grid { layers, rows, cols, walls: vec![false; layers * rows * cols] }
}

fn record(parts: Json) -> String {
    format!("\x1e{parts}\n")
}

/// A step that sets these variables, of which `q` is a queue.
fn step(variables: &[(&str, Json)]) -> String {
    let kind = |name| if name == "q" { "queue" } else { "other" };
    let sets = variables.iter().map(|(name, it)| record(json!(["set", "", name, kind(*name), it])));
    record(json!(["line", 1, ""])) + &String::from_iter(sets)
}

fn runs(sizes: &[[usize; 3]], source: &str, program: impl Fn(&Grid) -> String) -> Vec<Run> {
    let traced = sizes.iter().map(|&size| (Trace::read(&program(&grid(size))), grid(size)));
    interpret(traced.collect(), source)
}

fn zeros(lengths: &[usize]) -> Json {
    lengths.split_first().map_or(json!(0), |(&first, rest)| json!(vec![zeros(rest); first]))
}

/// Writes each cell's number, from 1, into a table of these lengths at these indexes.
#[track_caller]
fn assert_laid_on_the_grid(
    sizes: &[[usize; 3]],
    lengths: fn([usize; 3]) -> Vec<usize>,
    indexes: fn([usize; 3], usize) -> Vec<usize>,
) {
    let program = |grid: &Grid| {
        let mut table = zeros(&lengths([grid.layers, grid.rows, grid.cols]));
        let mut records = step(&[("t", table.clone())]);
        for cell in 0..grid.cells() {
            let path = indexes(grid.place(cell), cell);
            *path.into_iter().fold(&mut table, |it, at| &mut it[at]) = json!(cell + 1);
            records += &step(&[("t", table.clone())]);
        }
        records
    };
    for run in runs(sizes, "", program) {
        let writes = run.tables[0].changes[1..].iter().flat_map(|it| &it.writes);
        let found = writes.map(|(place, _, new)| (place % run.grid.cells(), new.as_number()));
        let expected = (0..run.grid.cells()).map(|cell| (cell, Some(cell as f64 + 1.0)));
        assert_eq!(Vec::from_iter(found), Vec::from_iter(expected), "{:?}", run.grid);
    }
}

#[test]
fn a_table_is_laid_on_the_grid_whether_it_is_padded_transposed_static_or_flat() {
    assert_laid_on_the_grid(&SIZES, |[_, r, c]| vec![r, c], |[_, r, c], _| vec![r, c]);
    assert_laid_on_the_grid(&SIZES, |[_, r, c]| vec![c, r], |[_, r, c], _| vec![c, r]);
    assert_laid_on_the_grid(
        &SIZES,
        |[_, r, c]| vec![r + 2, c + 2],
        |[_, r, c], _| vec![r + 1, c + 1],
    );
    assert_laid_on_the_grid(&SIZES, |[_, r, c]| vec![r + 1, c + 1], |[_, r, c], _| vec![r, c]);
    assert_laid_on_the_grid(&SIZES, |_| vec![9, 9], |[_, r, c], _| vec![r, c]);
    assert_laid_on_the_grid(&SIZES, |_| vec![9, 9], |[_, r, c], _| vec![c + 1, r + 1]);
    assert_laid_on_the_grid(&SIZES, |[_, r, c]| vec![r * c], |_, cell| vec![cell]);
    assert_laid_on_the_grid(&SIZES, |_| vec![200], |_, cell| vec![cell]);
}

#[test]
fn a_third_index_is_a_layer_or_a_state_wherever_it_stands() {
    assert_laid_on_the_grid(&BOXES, |_| vec![8, 8, 8], |[l, r, c], _| vec![l, r, c]);
    assert_laid_on_the_grid(&BOXES, |[l, r, c]| vec![r, c, l], |[l, r, c], _| vec![r, c, l]);
    assert_laid_on_the_grid(&SIZES, |_| vec![9, 9, 2], |[_, r, c], _| vec![r, c, 1]);
    assert_laid_on_the_grid(&SIZES, |[_, r, c]| vec![2, r, c], |[_, r, c], _| vec![1, r, c]);
}

#[test]
fn a_list_of_steps_is_no_table_though_a_tiny_grid_fits_it() {
    let program = |_: &Grid| step(&[("d", json!([[0, 1], [1, 0], [0, -1], [-1, 0]]))]);
    assert!(
        runs(&SIZES, "", program).iter().all(|it| it.tables.is_empty() && it.queues.is_empty())
    );
}

/// A search from the first cell, to the right and down. `tell` is given all entries so far, as
/// distance, column and row, and how many were taken.
fn search(grid: &Grid, tell: impl Fn(&[[usize; 3]], usize) -> String) -> String {
    let (mut entries, mut taken) = (vec![[0; 3]], 0);
    let mut records = tell(&entries, 0);
    while let Some(&[distance, col, row]) = entries.get(taken) {
        taken += 1;
        records += &tell(&entries, taken);
        for next in [[distance + 1, col + 1, row], [distance + 1, col, row + 1]] {
            if next[1] < grid.cols && next[2] < grid.rows && !entries.contains(&next) {
                entries.push(next);
                records += &tell(&entries, taken);
            }
        }
    }
    records
}

#[test]
fn a_queue_has_its_cells_and_its_rounds_whether_it_is_a_container_or_an_array() {
    let container =
        |grid: &Grid| search(grid, |entries, taken| step(&[("q", json!(entries[taken..]))]));
    let array = |grid: &Grid| {
        search(grid, |entries, taken| {
            let all = [entries, &vec![[0; 3]; 200 - entries.len()]].concat();
            step(&[("a", json!(all)), ("sf", json!(taken)), ("sb", json!(entries.len()))])
        })
    };
    let from_minus_one = |grid: &Grid| {
        let start = step(&[("a", json!(vec![[0; 3]; 200])), ("sf", json!(-1)), ("sb", json!(-1))]);
        start
            + &search(grid, |entries, taken| {
                let all = [entries, &vec![[0; 3]; 200 - entries.len()]].concat();
                step(&[
                    ("a", json!(all)),
                    ("sf", json!(taken as i64 - 1)),
                    ("sb", json!(entries.len() - 1)),
                ])
            })
    };
    let all = [
        runs(&SIZES, "", container),
        runs(&SIZES, "a[sb++] = a[sf++];", array),
        runs(&SIZES, "a[++sb] = a[++sf];", from_minus_one),
    ];
    for run in all.iter().flatten() {
        let [queue] = &run.queues[..] else { panic!("{:?}", run.queues) };
        for entry in &queue.entries {
            let [_, row, col] = run.grid.place(entry.cell.unwrap());
            assert_eq!(entry.value.numbers()[1..], [col as f64, row as f64]);
        }
        assert_eq!(queue.entries.len(), run.grid.cells());
        assert_eq!(run.rounds.len(), run.grid.rows + run.grid.cols - 1);
    }
}

#[test]
fn a_list_is_taken_from_only_by_an_index_that_it_grows_ahead_of() {
    let takes = |runs: Vec<Run>| runs[1].queues[0].changes.iter().flat_map(|it| &it.taken).count();
    let queue = |grid: &Grid| {
        search(grid, |entries, taken| step(&[("a", json!(entries)), ("idx", json!(taken))]))
    };
    assert_eq!(takes(runs(&SIZES, "a[idx]", queue)), 15);
    let list = |grid: &Grid| {
        let passes = (0..grid.cells()).map(|idx| step(&[("idx", json!(idx))]));
        search(grid, |entries, _| step(&[("a", json!(entries))])) + &String::from_iter(passes)
    };
    assert_eq!(takes(runs(&SIZES, "a[idx]", list)), 0);
}

#[test]
fn a_table_that_two_indexes_jump_about_in_is_no_queue() {
    let program = |grid: &Grid| {
        let mut parents = vec![0; grid.cells()];
        String::from_iter((0..grid.cells()).map(|cell| {
            parents[cell] = cell + 1;
            let [s, e] = [2, 3].map(|by| json!(cell * by % grid.cells()));
            step(&[("p", json!(parents)), ("s", s), ("e", e)])
        }))
    };
    let runs = runs(&SIZES, "p[s] = p[e]", program);
    assert!(runs.iter().all(|it| it.tables.len() == 1 && it.queues.is_empty()));
}

#[test]
fn output_is_told_from_records_and_a_record_that_was_cut_is_left_out() {
    let test = record(json!(["test", 3, "a < b", true, 1, {"y": 2, "x": "#"}]));
    let line = |line: u32| record(json!(["line", line, "f"]));
    let trace = Trace::read(&format!("{}1 {}2\n{test}\x1e[\"set\", \"f\", \"x", line(3), line(4)));
    assert_eq!((&*trace.output, trace.variables.len()), ("1 2\n", 0));
    let steps = trace.steps.iter().map(|it| (it.line, &*it.printed, it.tests.len()));
    assert_eq!(Vec::from_iter(steps), [(3, "1 ", 0), (4, "2\n", 0), (3, "", 1)]);
    let sides = trace.steps[2].tests[0].sides.clone().unwrap();
    assert_eq!(sides.each_ref().map(Value::to_string), ["1", "{x: #, y: 2}"]);
}
