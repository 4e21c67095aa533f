//! A day with its types erased. The generic code here and in `functions.rs` is all of the harness
//! that is compiled into each day, on each save.

use std::any::type_name;
use std::error::Error;
use std::fmt::Display;
use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::{Input, Part, Setting, Solution, Trace};

/// Any error of a day.
pub type DayError = Box<dyn Error>;

/// A callback that receives an answer. Unlike a return value, its argument may borrow and be of any
/// type.
pub type Show<'a> = &'a mut dyn FnMut(&dyn Display);

/// Passes an answer to `show`, which stops the clock. A number or a string is passed as it is, so
/// that formatting it is not timed. Any other type may do real work in its `Display`, as itertools'
/// `format` does. So it is formatted first, while the clock runs.
#[inline]
pub fn deliver<T: Display>(answer: T, show: Show<'_>) {
    // `type_name` is the only way to tell the type here. `TypeId` needs a `'static` type, and a
    // trait cannot see through the `impl Display` that a part returns. If a name ever changes, the
    // answer is still right, and its formatting is timed. The optimiser removes the comparison.
    match type_name::<T>() {
        "u8" | "u16" | "u32" | "u64" | "u128" | "usize" => show(&answer),
        "i8" | "i16" | "i32" | "i64" | "i128" | "isize" => show(&answer),
        "f32" | "f64" | "&str" | "alloc::string::String" => show(&answer),
        "num_bigint::biguint::BigUint" | "num_bigint::bigint::BigInt" => show(&answer),
        _ => show(&answer.to_string()),
    }
}

/// A day, whether it uses `solution!` or implements [`Solution`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is no day: it does not implement `aoc_core::Solution`",
    note = "implement that, or put `aoc_core::solution!(part1, part2);` in src/lib.rs"
)]
pub trait Solvable {
    fn solver() -> Solver;
}

#[derive(Clone, Copy)]
pub struct Solver {
    pub settings: &'static [Setting],
    /// For each part, the names of the functions that solve it. The first gives the answer.
    pub variants: [&'static [&'static str]; 2],
    /// Whether there is a parse to time.
    pub has_parse: bool,
    /// Makes a `Batch` for this input, with nothing parsed yet, and passes it to the callback.
    /// The batch cannot be returned, because its type is the day's own and borrows the input.
    pub with_batch: fn(&Input, BatchCallback<'_>),
}

pub type BatchCallback<'a> = &'a mut dyn FnMut(&mut dyn Batch);

/// Parsed copies of one input. A stage that is too quick for the clock is timed on many copies at
/// once.
pub trait Batch {
    /// Replaces the copies with fresh ones.
    fn parse(&mut self, copies: usize) -> Result<Duration, DayError>;

    /// Solves a part on each copy. After the clock has stopped, `done` gets the time and the last
    /// answer.
    fn solve(
        &self,
        part: Part,
        variant: usize,
        done: &mut dyn FnMut(Duration, &dyn Display),
    ) -> Result<(), DayError>;

    fn trace(&self, part: Part, out: &mut Trace<'_>) -> crate::Result<()>;
}

type Tracer<T> = fn(&T, Part, &mut Trace<'_>) -> crate::Result<()>;

struct Copies<T, P, S> {
    /// The list has room for one copy from the start, so that a parse is not charged for that.
    parsed: Vec<T>,
    parse: P,
    solve: S,
    trace: Tracer<T>,
}

pub fn batch<T>(
    parse: impl Fn() -> Result<T, DayError>,
    solve: impl Fn(&T, Part, usize, Show<'_>) -> Result<(), DayError>,
    trace: Tracer<T>,
) -> impl Batch {
    Copies { parsed: Vec::with_capacity(1), parse, solve, trace }
}

/// Arguments and results pass through `black_box`, so the optimiser can neither hoist the work out
/// of a loop nor drop it.
impl<T, P, S> Batch for Copies<T, P, S>
where
    P: Fn() -> Result<T, DayError>,
    S: Fn(&T, Part, usize, Show<'_>) -> Result<(), DayError>,
{
    fn parse(&mut self, copies: usize) -> Result<Duration, DayError> {
        self.parsed.clear();
        self.parsed.reserve(copies);
        let start = Instant::now();
        for _ in 0..copies {
            self.parsed.push(black_box(black_box(&self.parse)()?));
        }
        Ok(start.elapsed())
    }

    fn solve(
        &self,
        part: Part,
        variant: usize,
        done: &mut dyn FnMut(Duration, &dyn Display),
    ) -> Result<(), DayError> {
        let mut left = self.parsed.len();
        let start = Instant::now();
        for parsed in &self.parsed {
            left -= 1;
            (self.solve)(black_box(parsed), part, variant, &mut |answer| {
                let answer = black_box(answer);
                if left == 0 {
                    done(start.elapsed(), answer);
                }
            })?;
        }
        Ok(())
    }

    fn trace(&self, part: Part, out: &mut Trace<'_>) -> crate::Result<()> {
        (self.trace)(&self.parsed[0], part, out)
    }
}

#[diagnostic::do_not_recommend]
impl<S: Solution> Solvable for S {
    fn solver() -> Solver {
        Solver {
            settings: S::SETTINGS,
            variants: [&["part1"], &["part2"]],
            has_parse: true,
            with_batch: with_batch::<S>,
        }
    }
}

fn with_batch<S: Solution>(input: &Input, callback: BatchCallback<'_>) {
    let parse = || S::parse(input).map_err(|error| error as DayError);
    let solve = |day: &S, part, _, show: Show<'_>| {
        let solved = match part {
            Part::One => day.part1().map(|answer| deliver(answer, show)),
            Part::Two => day.part2().map(|answer| deliver(answer, show)),
        };
        solved.map_err(|error| error as DayError)
    };
    callback(&mut batch(parse, solve, S::trace));
}
