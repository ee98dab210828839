//! An input that takes an exact number of steps.

use gridwave_base::text::Role;
use gridwave_judge::{Input, Spec};

/// A corridor of `length` cells, wound up between walls. It leads from `source` to `goal`, which
/// alone is on the rim. The problem's own number, if it has one, is 1. `None` if the contest's
/// limits have no room for it.
///
/// ```text
/// #.####
/// #....#
/// ####.#
/// ##J..#
/// ######
/// ```
pub fn corridor(spec: &'static Spec, length: u32, [source, goal]: [u8; 2]) -> Option<Input> {
    let length = length as usize;
    let width = (2 * length).isqrt().min(spec.side(Role::Cols).end() - 2);
    let inside = (0..length.checked_sub(1)?).map(|at| {
        let (lap, along) = (at / (width + 1), at % (width + 1));
        let col = along.min(width - 1);
        (1 + 2 * lap + along / width, 1 + if lap % 2 == 0 { col } else { width - 1 - col })
    });
    let path: Vec<(usize, usize)> = [(0, 1)].into_iter().chain(inside).collect();
    let (mut rows, mut cols) = (path[length - 1].0 + 2, width + 2);
    if spec.has(Role::Side) {
        (rows, cols) = (rows.max(cols), rows.max(cols));
    }
    let mut cells = vec![spec.wall?; rows * cols];
    for (at, (row, col)) in path.into_iter().enumerate() {
        cells[row * cols + col] = match at {
            _ if at == length - 1 => source,
            0 => goal,
            _ => spec.plain,
        };
    }
    Input::new(spec, (rows, cols), &[1], cells).filter(Input::is_within_limits)
}
