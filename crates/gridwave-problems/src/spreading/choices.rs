//! Every way to choose some of the cells: for walls to build, or for viruses to wake.

/// Has `try_it` look at each set of `count` of the `cells`, in the order of nested loops.
pub fn each_choice(cells: &[usize], count: usize, mut try_it: impl FnMut(&[usize])) {
    if count > cells.len() {
        return;
    }
    let (mut places, mut chosen) = (Vec::from_iter(0..count), cells[..count].to_vec());
    loop {
        try_it(&chosen);
        // The innermost loop that is not at its end goes on, and those inside it start again.
        let Some(last) = (0..count).rfind(|&at| places[at] + count - at < cells.len()) else {
            return;
        };
        for (at, place) in (last..count).zip(places[last] + 1..) {
            (places[at], chosen[at]) = (place, cells[place]);
        }
    }
}

/// How many sets that is, or `u64::MAX` if they are past counting.
pub fn count_choices(cells: usize, count: usize) -> u64 {
    let Some(left) = cells.checked_sub(count) else { return 0 };
    let step =
        |ways: u64, at: usize| Some(ways.checked_mul((cells - at) as u64)? / (at as u64 + 1));
    (0..count.min(left)).try_fold(1, step).unwrap_or(u64::MAX)
}
