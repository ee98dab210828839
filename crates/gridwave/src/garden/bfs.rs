//! Choose the sites, choose the green ones among them, and play each placement out with one
//! breadth-first search ([`Spread`](super::Spread)).

use super::combination::part;
use super::monitor::Monitor;
use super::placement::{Numbering, Scored, doses};
use super::{Garden, Shard};

pub(super) fn search(garden: &Garden, shard: Shard, monitor: &mut Monitor) -> Scored {
    let numbering = Numbering::new(garden.sites().len(), garden.mix());
    let numbers = part(numbering.total, shard.count(), shard.offset());
    let share = 1.0 / (numbers.end - numbers.start) as f64;
    let mut poured = numbering.poured(numbers.start % numbering.total);
    let mut green = numbering.green(numbers.start);

    let mut best = garden.score(doses(&poured, &green).collect());
    for _ in numbers {
        if !monitor.keep_going() {
            break;
        }
        best.keep_better(garden.score(doses(&poured, &green).collect()));
        monitor.shared().note_flowers(best.flowers);
        monitor.shared().note_done(share);
        if !green.advance() {
            green = numbering.green(0);
            poured.advance();
        }
    }
    best
}
