//! The system's allocator, with huge pages for grids. A fresh 4 KiB page costs a fault, and those
//! faults take about as long as solving a lake does; one huge page spares 512 of them.
//!
//! It is all advice: where Linux has huge pages turned off, the memory works as any other does.

#![allow(unsafe_code, reason = "an allocator can't be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering::Relaxed};

const HUGE_PAGE: usize = 2 << 20;
/// Blocks of these sizes share one huge page, until it is used up.
const SHARED_SIZES: Range<usize> = HUGE_PAGE / 10..HUGE_PAGE / 3;
const CACHE_LINE: usize = 64;

pub struct HugePages {
    /// Made on first use and never freed. No part of it is handed out twice, so each is still zero.
    shared: OnceLock<AtomicPtr<u8>>,
    used: AtomicUsize,
}

impl HugePages {
    pub const fn new() -> Self {
        Self { shared: OnceLock::new(), used: AtomicUsize::new(0) }
    }

    fn take_shared(&self, layout: Layout) -> Option<*mut u8> {
        if !SHARED_SIZES.contains(&layout.size()) || layout.align() > CACHE_LINE {
            return None;
        }
        let size = layout.size().next_multiple_of(CACHE_LINE);
        let take = |used| Some(used + size).filter(|&end| end <= HUGE_PAGE);
        let offset = self.used.fetch_update(Relaxed, Relaxed, take).ok()?;
        let page = self.shared.get_or_init(|| new_huge_page().into()).load(Relaxed);
        (!page.is_null()).then(|| page.wrapping_add(offset))
    }

    fn is_shared(&self, block: *mut u8) -> bool {
        let page = self.shared.get().map(|page| page.load(Relaxed)).filter(|page| !page.is_null());
        page.is_some_and(|page| block.addr().wrapping_sub(page.addr()) < HUGE_PAGE)
    }
}

/// Null if there is no memory for it.
fn new_huge_page() -> *mut u8 {
    const ROOM_TO_ALIGN: Layout = Layout::new::<[u8; 2 * HUGE_PAGE]>();
    // SAFETY: the layout's size is not zero.
    let block = advised(unsafe { System.alloc_zeroed(ROOM_TO_ALIGN) }, ROOM_TO_ALIGN);
    block.wrapping_add(block.addr().wrapping_neg() % HUGE_PAGE)
}

/// Asks for huge pages under a block from [`System`], if it is sure to hold one.
fn advised(block: *mut u8, layout: Layout) -> *mut u8 {
    if layout.size() >= 2 * HUGE_PAGE && !block.is_null() {
        // SAFETY: `System` got the block from `malloc` or its kin. The advice changes no contents,
        // so it may cover the allocator's own header, which keeps the mapping in one piece.
        unsafe {
            let header = block.addr() % libc::sysconf(libc::_SC_PAGESIZE) as usize;
            let length = header + libc::malloc_usable_size(block.cast());
            libc::madvise(block.wrapping_sub(header).cast(), length, libc::MADV_HUGEPAGE);
        }
    }
    block
}

// SAFETY: a block is either `System`'s, and goes back to it, or an aligned part of the shared page
// that no other block overlaps and that lives for ever. Nothing here allocates or unwinds.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` needs.
        self.take_shared(layout).unwrap_or_else(|| advised(unsafe { System.alloc(layout) }, layout))
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as for `alloc`.
        let from_system = || advised(unsafe { System.alloc_zeroed(layout) }, layout);
        self.take_shared(layout).unwrap_or_else(from_system)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if !self.is_shared(block) {
            // SAFETY: the block is `System`'s, with this layout.
            unsafe { System.dealloc(block, layout) }
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller promises a live block, and a size that suits its alignment. A fresh
        // block overlaps no other, and the copy fits in both.
        unsafe {
            if !self.is_shared(block) {
                return System.realloc(block, layout, size);
            }
            let moved = System.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, size.min(layout.size()));
            }
            moved
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_start_as_zero_and_keep_their_bytes_when_they_move() {
        let (pages, layout) = (HugePages::new(), Layout::new::<[u8; 300_001]>());
        let grown = Layout::new::<[u8; 5_000_000]>();
        // SAFETY: each block is used within its size, and freed once with its layout.
        unsafe {
            let blocks: Vec<_> = (0..10).map(|_| pages.alloc_zeroed(layout)).collect();
            assert_eq!(blocks.iter().filter(|&&block| pages.is_shared(block)).count(), 6);
            for (mark, &block) in (1..).zip(&blocks) {
                let bytes = std::slice::from_raw_parts_mut(block, layout.size());
                assert!(bytes.iter().all(|&byte| byte == 0));
                bytes.fill(mark);
            }
            for (mark, block) in (1..).zip(blocks) {
                let block = pages.realloc(block, layout, grown.size());
                assert!(
                    std::slice::from_raw_parts(block, layout.size()).iter().all(|&it| it == mark)
                );
                pages.dealloc(block, grown);
            }
        }
    }
}
