//! Choose the sites, choose the green ones among them, and play each placement out.

use super::{Garden, Spread};
use crate::Pos;

pub(super) fn best(garden: &Garden) -> (Vec<Pos>, Vec<Pos>) {
    let mut best = (None, Vec::new(), Vec::new());
    choose(garden.sites(), garden.green() + garden.red(), &mut Vec::new(), &mut |poured| {
        choose(poured, garden.green(), &mut Vec::new(), &mut |green| {
            let red: Vec<Pos> = poured.iter().copied().filter(|it| !green.contains(it)).collect();
            let flowers = Some(Spread::of(garden, green, &red).blooms().count());
            if flowers > best.0 {
                best = (flowers, green.to_vec(), red);
            }
        });
    });
    (best.1, best.2)
}

fn choose(from: &[Pos], count: usize, chosen: &mut Vec<Pos>, visit: &mut dyn FnMut(&[Pos])) {
    if count == 0 {
        return visit(chosen);
    }
    for first in 0..=from.len() - count {
        chosen.push(from[first]);
        choose(&from[first + 1..], count - 1, chosen, visit);
        chosen.pop();
    }
}
