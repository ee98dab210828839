//! A radix heap: the queue of a search whose keys never fall.
//!
//! An entry waits in the bucket of the highest bit in which its key differs from the last that was
//! taken. Keys count in whole steps of the least price, since entries that are less than a step
//! apart can't better each other, and so may be taken together, in any order.

use crate::memory;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub key: u64,
    pub cell: usize,
}

pub(super) struct Queue {
    /// How many low bits of a key don't count.
    shift: u32,
    last: u64,
    buckets: [Vec<Entry>; 65],
}

impl Queue {
    pub fn new(least_price: u64) -> Self {
        Self { shift: least_price.ilog2(), last: 0, buckets: std::array::from_fn(|_| Vec::new()) }
    }

    #[inline(always)]
    pub fn push(&mut self, entry: Entry) {
        let bucket = 64 - ((entry.key ^ self.last) >> self.shift).leading_zeros();
        memory::push(&mut self.buckets[bucket as usize], entry);
    }

    /// Replaces `batch` by the entries with the least keys. False if there are none, and then any
    /// keys may come again.
    pub fn take(&mut self, batch: &mut Vec<Entry>) -> bool {
        batch.clear();
        let Some(first) = self.buckets.iter().position(|it| !it.is_empty()) else {
            self.last = 0;
            return false;
        };
        if first > 0 {
            let mut entries = std::mem::take(&mut self.buckets[first]);
            self.last = entries.iter().fold(u64::MAX, |least, entry| least.min(entry.key));
            entries.drain(..).for_each(|entry| self.push(entry));
            self.buckets[first] = entries;
        }
        std::mem::swap(batch, &mut self.buckets[0]);
        true
    }
}
