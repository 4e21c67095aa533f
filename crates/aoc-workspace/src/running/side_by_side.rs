//! Works on several days at once, and shows them as if they had gone one after another.

use std::sync::{Mutex, mpsc};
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
    // A thread owns the sender of the item that it works on. If the thread panics, that sender is
    // dropped, which ends the wait for the item's result.
    let (senders, results): (Vec<_>, Vec<_>) = items.iter().map(|_| mpsc::channel()).unzip();
    let queue = Mutex::new(items.iter().zip(senders));
    let next = || queue.lock().ok()?.next();
    thread::scope(|scope| {
        for _ in 0..jobs.min(items.len()) {
            scope.spawn(|| {
                while let Some((item, sender)) = next() {
                    let _ = sender.send(work(item));
                }
            });
        }
        results.iter().map_while(|result| result.recv().ok()).for_each(show);
    });
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_panic_of_any_thread_ends_the_whole() {
        for panics in [&[1][..], &[1, 2], &[4]] {
            let (alive, ended) = mpsc::channel::<()>();
            let whole = thread::spawn(move || {
                let _alive = alive;
                side_by_side(&[1, 2, 3, 4], 2, |item| assert!(!panics.contains(item)), drop);
            });
            let waited = ended.recv_timeout(Duration::from_secs(300));
            assert_eq!(waited, Err(mpsc::RecvTimeoutError::Disconnected));
            assert!(whole.join().is_err());
        }
    }
}
