//! What loops over a grid's `rows` and `columns` cost, against the same loops over a flat `Vec`.
//!
//! ```sh
//! RUSTFLAGS=-Cllvm-args=-align-loops=64 cargo bench -p aoc-core --bench grid \
//!     --config profile.bench.package.aoc-core.opt-level=3
//! ```
//!
//! Without the first setting, where a loop happens to lie in memory changes its time by half or more.
//! The second optimises these loops as a day does, though this package is otherwise unoptimised.

use std::hint::black_box;
use std::time::Instant;

use aoc_core::grid::Grid;

const SIDE: usize = 141;
const TURNS: usize = 2001;

fn main() {
    // Heights from 0 to 9, in no pattern that a branch predictor learns.
    let states = std::iter::successors(Some(1u64), |state| Some(state * 48_271 % 0x7fff_ffff));
    let flat = Vec::from_iter(states.take(SIDE * SIDE).map(|state| (state % 10) as u8));
    let mut grid = Grid::filled(SIDE as i32, SIDE as i32, 0);
    for (point, &cell) in grid.points().zip(&flat) {
        grid[point] = cell;
    }

    println!(
        "{SIDE} × {SIDE} cells, the least of {TURNS} turns. A ratio is the grid's over the Vec's."
    );
    println!("Work                   Grid        Vec  Ratio");
    compare::<Total>("sum", &grid, &flat);
    compare::<Records>("records", &grid, &flat);
}

/// What a loop does with one row or column.
trait Work {
    fn on<'a>(line: impl Iterator<Item = &'a u8>) -> usize;
}

/// An iterator chain, which the compiler may vectorise.
struct Total;

impl Work for Total {
    fn on<'a>(line: impl Iterator<Item = &'a u8>) -> usize {
        line.fold(0, |sum, &cell| sum.wrapping_add(cell.into()))
    }
}

/// A `for` loop with a state: how many cells are higher than all before them.
struct Records;

impl Work for Records {
    fn on<'a>(line: impl Iterator<Item = &'a u8>) -> usize {
        let (mut highest, mut count) = (0, 0);
        for &cell in line {
            count += usize::from(cell > highest);
            highest = highest.max(cell);
        }
        count
    }
}

fn compare<W: Work>(name: &str, grid: &Grid<u8>, flat: &[u8]) {
    // A solver learns the size from its input, so the compiler must not know it.
    let side = black_box(SIDE);
    race(&format!("rows, {name}"), &|| grid.rows().map(|row| W::on(row.iter())).sum(), &|| {
        flat.chunks_exact(side).map(|row| W::on(row.iter())).sum()
    });
    race(&format!("columns, {name}"), &|| grid.columns().map(W::on).sum(), &|| {
        (0..side).map(|x| W::on(flat[x..].iter().step_by(side))).sum()
    });
}

fn race(name: &str, on_grid: &dyn Fn() -> usize, on_vec: &dyn Fn() -> usize) {
    assert_eq!(on_grid(), on_vec(), "{name}");
    let mut least = [f64::MAX; 2];
    for _ in 0..TURNS {
        for (least, work) in least.iter_mut().zip([on_grid, on_vec]) {
            let start = Instant::now();
            black_box(black_box(work)());
            *least = least.min(1e6 * start.elapsed().as_secs_f64());
        }
    }
    let [grid, vec] = least;
    println!("{name:16} {grid:7.2} µs {vec:7.2} µs {:6.2}", grid / vec);
}
