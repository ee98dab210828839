//! Wrong: a cell's neighbours are the whole 3×3 block round it.

use std::collections::HashSet;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let (mut lake, mut water, mut swans) = (HashSet::new(), HashSet::new(), Vec::new());
    for (y, line) in (0i32..).zip(text.lines().skip(1)) {
        for (x, cell) in (0i32..).zip(line.chars()) {
            lake.insert((y, x));
            water.extend((cell != 'X').then_some((y, x)));
            swans.extend((cell == 'L').then_some((y, x)));
        }
    }
    let block = |(y, x): (i32, i32)| (0..9).map(move |k| (y + k / 3 - 1, x + k % 3 - 1));
    for day in 0.. {
        let (mut unseen, mut stack) = (water.clone(), vec![swans[0]]);
        while let Some(cell) = stack.pop() {
            stack.extend(block(cell).filter(|next| unseen.remove(next)));
        }
        if !unseen.contains(&swans[1]) {
            return println!("{day}");
        }
        water = water.iter().flat_map(|&cell| block(cell)).filter(|it| lake.contains(it)).collect();
    }
}
