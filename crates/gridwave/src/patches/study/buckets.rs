//! Dial's queue: a ring of buckets, one for each *tick* of cost, and a heap for what is further off.
//!
//! The cells of a bucket are taken together, in no order. If a step costs less than a tick, a cell
//! may be bettered after its turn, and then it comes again. So any length of tick gives right costs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::memory;

const RING: usize = if cfg!(test) { 64 } else { 4096 };

pub(super) struct Buckets {
    now: u64,
    ring: Box<[Vec<u32>; RING]>,
    /// A bit for each bucket that is not empty.
    filled: [u64; RING / 64],
    later: BinaryHeap<Reverse<(u64, u32)>>,
    /// Few buckets are in use at a time, so they hand their memory on.
    spares: Vec<Vec<u32>>,
}

impl Default for Buckets {
    fn default() -> Self {
        let ring = Box::new([const { Vec::new() }; RING]);
        Self { now: 0, ring, filled: [0; _], later: BinaryHeap::new(), spares: Vec::new() }
    }
}

impl Buckets {
    pub fn clear(&mut self) {
        self.later.clear();
        let mut batch = Vec::new();
        while self.take(&mut batch).is_some() {}
        self.now = 0;
    }

    /// The `tick` must not be before that of the last batch.
    #[inline(always)]
    pub fn push(&mut self, tick: u64, cell: u32) {
        let bucket = &mut self.ring[tick as usize % RING];
        if tick - self.now < RING as u64 && bucket.len() < bucket.capacity() {
            bucket.push(cell);
        } else {
            self.push_slowly(tick, cell);
        }
    }

    #[inline(never)]
    fn push_slowly(&mut self, tick: u64, cell: u32) {
        if tick - self.now >= RING as u64 {
            return self.later.push(Reverse((tick, cell)));
        }
        let place = tick as usize % RING;
        if self.ring[place].is_empty() {
            self.ring[place] = self.spares.pop().unwrap_or_default();
            self.filled[place / 64] |= 1 << (place % 64);
        }
        memory::push(&mut self.ring[place], cell);
    }

    /// Replaces `batch` by the cells of the earliest tick, and gives that.
    pub fn take(&mut self, batch: &mut Vec<u32>) -> Option<u64> {
        self.now = self.next_in_ring().or(self.later.peek().map(|it| it.0.0))?;
        while let Some(&Reverse((tick, cell))) = self.later.peek()
            && tick - self.now < RING as u64
        {
            self.later.pop();
            self.push(tick, cell);
        }
        let place = self.now as usize % RING;
        self.filled[place / 64] &= !(1 << (place % 64));
        let mut spare = std::mem::replace(batch, std::mem::take(&mut self.ring[place]));
        spare.clear();
        self.spares.push(spare);
        Some(self.now)
    }

    fn next_in_ring(&self) -> Option<u64> {
        let mut tick = self.now;
        while tick - self.now < RING as u64 {
            match self.filled[tick as usize % RING / 64] >> (tick % 64) {
                0 => tick += 64 - tick % 64,
                bits => return Some(tick + u64::from(bits.trailing_zeros())),
            }
        }
        None
    }
}
