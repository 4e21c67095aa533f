//! Works on several days at once, and shows them as if they had gone one after another.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

/// Does `work` for up to `jobs` items at a time. `show` gets each result, in the items' order.
pub fn side_by_side<I: Sync, T: Send>(
    items: &[I],
    jobs: usize,
    work: impl Fn(&I) -> T + Sync,
    show: impl FnMut(T),
) {
    if jobs <= 1 {
        return items.iter().map(work).for_each(show);
    }
    let (senders, results): (Vec<_>, Vec<_>) = items.iter().map(|_| mpsc::channel()).unzip();
    let next = AtomicUsize::new(0);
    let take_items = || loop {
        let nth = next.fetch_add(1, Ordering::Relaxed);
        let Some(item) = items.get(nth) else { break };
        let _ = senders[nth].send(work(item));
    };
    thread::scope(|scope| {
        for _ in 0..jobs.min(items.len()) {
            scope.spawn(take_items);
        }
        results.iter().map_while(|result| result.recv().ok()).for_each(show);
    });
}
