//! Counts what a solver allocates. The counting allocator is compiled only for `bench --memory`. So
//! it slows no other run, and a day is free to have its own allocator.

use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicIsize, AtomicU64};

use serde::{Deserialize, Serialize};

/// Bytes in use, beyond those at the start of the stage.
static LIVE: AtomicIsize = AtomicIsize::new(0);
static PEAK: AtomicIsize = AtomicIsize::new(0);
static ALLOCATIONS: AtomicU64 = AtomicU64::new(0);

thread_local! {
    /// Set on the thread that reports progress, whose allocations are not the solver's.
    pub(super) static IS_HARNESS: Cell<bool> = const { Cell::new(false) };
}

/// What one stage took.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heap {
    pub peak_bytes: u64,
    /// Growing a block counts as one.
    pub allocations: u64,
}

impl Heap {
    pub(super) fn start_stage() {
        LIVE.store(0, Relaxed);
        PEAK.store(0, Relaxed);
        ALLOCATIONS.store(0, Relaxed);
    }

    pub(super) fn of_stage() -> Option<Self> {
        let (peak_bytes, allocations) = (PEAK.load(Relaxed) as u64, ALLOCATIONS.load(Relaxed));
        cfg!(feature = "count-allocations").then_some(Self { peak_bytes, allocations })
    }
}

#[cfg(feature = "count-allocations")]
#[allow(unsafe_code, reason = "an allocator cannot be written without it")]
mod counting {
    use std::alloc::{GlobalAlloc, Layout, System};

    use super::{ALLOCATIONS, IS_HARNESS, LIVE, PEAK, Relaxed};

    struct Counting;

    #[global_allocator]
    static ALLOCATOR: Counting = Counting;

    fn count(freed: usize, taken: usize) {
        if !IS_HARNESS.get() {
            let change = (taken as isize).wrapping_sub(freed as isize);
            PEAK.fetch_max(LIVE.fetch_add(change, Relaxed).wrapping_add(change), Relaxed);
            ALLOCATIONS.fetch_add(u64::from(taken > 0), Relaxed);
        }
    }

    // SAFETY: `System` does all the work, and `count` neither allocates nor panics.
    unsafe impl GlobalAlloc for Counting {
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            count(0, layout.size());
            // SAFETY: the caller keeps the same contract.
            unsafe { System.alloc(layout) }
        }

        unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
            count(0, layout.size());
            // SAFETY: the caller keeps the same contract.
            unsafe { System.alloc_zeroed(layout) }
        }

        unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
            count(layout.size(), size);
            // SAFETY: the caller keeps the same contract, and the block came from `System`.
            unsafe { System.realloc(block, layout, size) }
        }

        unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
            count(layout.size(), 0);
            // SAFETY: the caller keeps the same contract, and the block came from `System`.
            unsafe { System.dealloc(block, layout) }
        }
    }
}
