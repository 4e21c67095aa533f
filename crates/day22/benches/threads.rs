//! What the second thread gains on an idle machine, and what it costs on a busy one.
//!
//! Run it with `cargo bench -p day22 --bench threads`.

use std::hint::black_box;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use day22::fast::{self, Options};
use day22::{Deal, Variant};

const CARDS: usize = 100;
const DEALS: usize = 20;
/// The rounds that a deal must outlast to be timed. Much shorter ones never start the thread.
const SHORTEST: u64 = 500_000;
/// The least time for each deal, so that it spans many of the scheduler's time slices.
const PER_DEAL: Duration = Duration::from_millis(500);
/// The fewest runs of each deal, each way.
const RUNS: f64 = 10.0;

fn main() {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let deals = deals();
    println!(
        "{DEALS} deals of {CARDS} cards on {cores} cores. A ratio is two threads' time over one's."
    );
    println!("Cores  One thread  Two threads  Ratio of totals  Median deal  Worst deal");
    for (state, spinners) in [("idle", 0), ("busy", cores)] {
        let times = beside(spinners, || Vec::from_iter(deals.iter().map(time)));
        let [one, two] = [0, 1].map(|way| times.iter().map(|time| time[way]).sum::<f64>());
        let mut ratios = Vec::from_iter(times.iter().map(|[one, two]| two / one));
        ratios.sort_by(f64::total_cmp);
        let (total, median, worst) = (two / one, ratios[DEALS / 2], ratios[DEALS - 1]);
        println!("{state:5} {one:8.0} ms {two:9.0} ms {total:16.2} {median:12.2} {worst:11.2}");
    }
}

fn deals() -> Vec<Deal> {
    let brief = Options { max_rounds: SHORTEST, ..Options::default() };
    (0..)
        .map(|seed| Deal::shuffled(CARDS, seed).expect("the pack is within the limit"))
        .filter(|deal| fast::play(deal, Variant::Recursive, &brief).is_err())
        .take(DEALS)
        .collect()
}

/// The milliseconds of part 2 on one thread and on two, which take turns to go first.
///
/// They are means, because a median would hide the runs in which a thread waited for a core.
fn time(deal: &Deal) -> [f64; 2] {
    let (began, mut sums, mut runs) = (Instant::now(), [0.0; 2], 0.0);
    while began.elapsed() < PER_DEAL || runs < RUNS {
        for way in [0, 1, 1, 0] {
            let play = [fast::play_on_one_thread, fast::play][way];
            let start = Instant::now();
            black_box(play(deal, Variant::Recursive, &Options::default())).expect("the deal ends");
            sums[way] += start.elapsed().as_secs_f64();
        }
        runs += 2.0;
    }
    sums.map(|seconds| 1e3 * seconds / runs)
}

/// Does `work` while this many other threads each want a whole core.
fn beside<T: Send>(spinners: usize, work: impl FnOnce() -> T + Send) -> T {
    let done = AtomicBool::new(false);
    thread::scope(|scope| {
        for _ in 0..spinners {
            scope.spawn(|| while !black_box(&done).load(Ordering::Relaxed) {});
        }
        let result = scope.spawn(work).join();
        done.store(true, Ordering::Relaxed);
        result.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
