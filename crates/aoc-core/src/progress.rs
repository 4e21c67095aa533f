//! How a solver reports its progress without doing I/O.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// A count of steps done, which another thread may read. Clones share the count.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<AtomicU64>);

impl Progress {
    /// Sets the count.
    #[inline]
    pub fn set(&self, steps: u64) {
        self.0.store(steps, Ordering::Relaxed);
    }

    /// The count as last set.
    #[inline]
    pub fn get(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}
