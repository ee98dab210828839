//! An allocator that ends the program with a message and exit code 2, where Rust would abort it.
//!
//! The library asks for its large blocks in a way that can be refused. This is for all the rest:
//! small blocks, and those of other crates. It also asks Linux for huge pages.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use gridwave_base::memory;
#[cfg(target_os = "linux")]
use nix::libc;

#[cfg(target_os = "linux")]
const LARGE_BLOCK: usize = 4 << 20;
#[cfg(target_os = "linux")]
const SMALL_PAGE: usize = 4 << 10;

static DRAFT: Mutex<Option<PathBuf>> = Mutex::new(None);

pub struct LastResort;

impl LastResort {
    /// Does `work`, and removes the file `draft` if memory runs out meanwhile.
    pub fn removing<T>(draft: &Path, work: impl FnOnce() -> T) -> T {
        let set = |path| *DRAFT.lock().unwrap_or_else(PoisonError::into_inner) = path;
        set(Some(draft.to_owned()));
        let outcome = work();
        set(None);
        outcome
    }
}

// SAFETY: each call goes to `System` as it came, and gives back what that gave, or never returns.
// Nothing here unwinds.
unsafe impl GlobalAlloc for LastResort {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's duties are the same.
        checked(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's duties are the same.
        checked(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller's duties are the same, and the block came from `System`.
        checked(unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller's duties are the same, and the block came from `System`.
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline(always)]
fn checked(block: *mut u8, bytes: usize) -> *mut u8 {
    if block.is_null() && !memory::may_refuse() {
        end(bytes);
    }
    #[cfg(target_os = "linux")]
    if bytes >= LARGE_BLOCK && !block.is_null() {
        ask_for_huge_pages(block, bytes);
    }
    block
}

/// Filling a large block in small pages takes a fault for each, which can be a fifth of a run.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(block: *mut u8, bytes: usize) {
    // Whole pages, so that the block stays one mapping, which the system can move when it grows.
    let margin = block.addr() % SMALL_PAGE;
    // SAFETY: this advice changes no contents and no access, and a refusal does no harm.
    unsafe {
        libc::madvise(block.wrapping_sub(margin).cast(), margin + bytes, libc::MADV_HUGEPAGE)
    };
}

#[cold]
fn end(bytes: usize) -> ! {
    static IS_ENDING: AtomicBool = AtomicBool::new(false);
    if IS_ENDING.swap(true, Ordering::SeqCst) {
        // Another thread is saying so.
        std::thread::sleep(Duration::from_secs(1));
    } else {
        let _ = writeln!(std::io::stderr(), "error: {}", memory::refusal(bytes));
        if let Ok(Some(draft)) = DRAFT.try_lock().as_deref() {
            let _ = std::fs::remove_file(draft);
        }
    }
    std::process::exit(2)
}
