//! Each problem's failures shrink to the end.

use gridwave::Pos;
use gridwave_base::text::Role;
use gridwave_judge::{Input, Suite};
use gridwave_problems::ALL;

use crate::support::{answering, judge_program};

#[test]
fn shrinking_ends_where_no_single_edit_still_fails() {
    for &problem in ALL {
        let fails = |input: &Input| {
            problem
                .answer(input)
                .inline()
                .split(' ')
                .any(|it| it.parse().is_ok_and(|it: u32| it >= 2))
        };
        let inputs: Vec<_> =
            (0..200).map(|seed| problem.random(seed, 9)).filter(fails).take(10).collect();
        assert_eq!(inputs.len(), 10);
        for input in inputs {
            let suite = Suite { probes: Vec::new(), others: vec![(String::new(), input)] };
            let program = |input: &Input| answering((!fails(input)).then(|| problem.answer(input)));
            let input = judge_program(problem, &suite, program).failure.unwrap().input.unwrap();
            assert!(fails(&input) && input.is_within_limits(), "{input}");
            for other in one_edit_from(&input).into_iter().filter(|other| *other != input) {
                assert!(!other.is_within_limits() || !fails(&other), "{input}{other}");
            }
        }
    }
}

fn one_edit_from(input: &Input) -> Vec<Input> {
    let (grids, mut found) = (Vec::from_iter(input.grids()), Vec::new());
    for at in 0..grids.len() {
        let edited = one_edit_from_grid(&grids[at]).map(Some).chain([None]);
        found.extend(edited.filter_map(|it| {
            Input::series([&grids[..at], it.as_slice(), &grids[at + 1..]].concat())
        }));
    }
    found
}

fn one_edit_from_grid(grid: &Input) -> impl Iterator<Item = Input> {
    let ((rows, cols), spec) = (grid.size(), grid.spec());
    // A row or a column past the last is none to delete. Only a square loses one of each.
    let lines = (0..=rows).flat_map(move |row| (0..=cols).map(move |col| (row, col)));
    let lines = lines.filter(move |&(row, col)| row == rows || col == cols || spec.has(Role::Side));
    let smaller = lines.map(move |(row, col)| {
        let past = |gone: usize, at: usize| at + usize::from(at >= gone);
        let size = (rows - usize::from(row < rows), cols - usize::from(col < cols));
        grid.resampled(size, |at| Pos::new(past(row, at.row), past(col, at.col)))
    });
    let without_a_layer = (0..grid.layers()).map(move |gone| {
        let mut layers = Vec::from_iter(grid.cells().chunks(rows * cols));
        layers.remove(gone);
        Input::new(spec, (rows, cols), &grid.numbers(), layers.concat())
    });
    let plainer =
        (0..grid.area()).map(|at| grid.replaced(at..at + 1, grid.cells()[at], spec.plain));
    let lower = (0..grid.numbers().len()).map(move |at| {
        let mut numbers = grid.numbers();
        numbers[at] -= 1;
        Input::new(spec, (rows, cols), &numbers, grid.cells().to_vec())
    });
    smaller.chain(without_a_layer).chain(plainer).chain(lower).flatten()
}
