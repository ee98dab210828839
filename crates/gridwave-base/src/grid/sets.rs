//! Union-find, with path halving.

use std::hint::select_unpredictable;

use crate::memory;

/// Sets of the numbers from 0. A set's root is its least member, and paths halve as they are
/// walked, so an operation takes amortised logarithmic time at worst.
#[derive(Default)]
pub struct DisjointSets {
    parents: Vec<u32>,
}

impl DisjointSets {
    pub fn new(count: usize) -> Self {
        let mut sets = Self { parents: Vec::new() };
        sets.extend(count);
        sets
    }

    /// How many numbers there are.
    pub fn members(&self) -> usize {
        self.parents.len()
    }

    /// Adds the next number, in a set of its own.
    #[inline]
    pub fn add(&mut self) -> u32 {
        let member = self.parents.len() as u32;
        memory::push(&mut self.parents, member);
        member
    }

    /// Adds the next `count` numbers, each in a set of its own.
    pub fn extend(&mut self, count: usize) {
        memory::reserve(&mut self.parents, count);
        let first = self.parents.len();
        self.parents.extend(first as u32..(first + count) as u32);
    }

    /// Numbers the sets in the order of their roots. Gives each member's number, and the count.
    pub fn into_numbers(self) -> (Vec<u32>, usize) {
        let (mut numbers, mut count) = (self.parents, 0);
        for member in 0..numbers.len() {
            // A parent is the lower number, so it has been numbered already.
            let parent = numbers[member] as usize;
            numbers[member] = select_unpredictable(parent == member, count, numbers[parent]);
            count += u32::from(parent == member);
        }
        (numbers, count as usize)
    }

    /// Makes one set of two, given by their roots in order.
    #[inline]
    pub fn join_roots(&mut self, [lower, higher]: [u32; 2]) {
        self.parents[higher as usize] = lower;
    }

    #[inline]
    pub fn root(&mut self, mut member: u32) -> u32 {
        loop {
            let parent = self.parents[member as usize];
            let grandparent = self.parents[parent as usize];
            if parent == grandparent {
                return parent;
            }
            self.parents[member as usize] = grandparent;
            member = grandparent;
        }
    }

    /// Makes one set of two, and returns its root.
    #[inline]
    pub fn join(&mut self, a: u32, b: u32) -> u32 {
        let (a, b) = (self.root(a), self.root(b));
        self.join_roots([a.min(b), a.max(b)]);
        a.min(b)
    }
}
