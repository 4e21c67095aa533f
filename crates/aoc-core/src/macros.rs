//! The macros that tie a day's files together.

/// Makes a day of ordinary functions. It goes in `src/lib.rs`.
///
/// ```
/// aoc_core::solution!(part1, part2); // or solution!(part1)
///
/// pub fn part1(input: &str) -> usize { input.lines().count() }
/// pub fn part2(input: &str) -> Option<u64> { None }
/// # fn main() {}
/// ```
///
/// With a `parse`, which is timed apart, each part takes a reference to what that returns:
///
/// ```
/// use aoc_core::{Input, Result, Setting};
///
/// const TOP: Setting = Setting::new("top", "3", "How many lines count");
///
/// aoc_core::solution!(parse => part1, part2; settings = [TOP]);
///
/// pub fn parse(input: &Input) -> Result<Vec<&str>> {
///     Ok(input.lines().take(input.setting(TOP)?).collect())
/// }
/// pub fn part1(lines: &[&str]) -> usize { lines.len() }
/// pub fn part2(lines: &[&str]) -> Result<String> { todo!() }
/// # fn main() {}
/// ```
///
/// - The functions have any names. Those that get the text take `&str`, or
///   [`&Input`](crate::Input) for its settings.
/// - A part returns anything that displays, or an `Option` or `Result` of it. `None` and `todo!()`
///   are unsolved.
/// - `parse` returns its value or a `Result` of it, or is a nom parser of the whole text. The value
///   may borrow from the input.
/// - Other ways to solve a part follow a `|`: `solution!(part1, part2 | brute_force)`. The first
///   gives the answer, and the tests, `check` and `bench` compare the others with it.
/// - A last `; trace = f` offers `--trace`. That function takes what the parts take, a
///   [`Part`](crate::Part) and a `&mut` [`Trace`](crate::Trace), and returns `aoc_core::Result<()>`.
#[macro_export]
macro_rules! solution {
    ($parse:path => $($one:path)|+ $(, $($two:path)|+)? $(,)? $(; settings = $settings:expr)? $(; trace = $trace:path)?) => {
        $crate::solution!(@day true, [$($settings)?], [$($one),+], [$($($two),+)?], input => $crate::harness::functions::batch(
            move || {
                $crate::harness::functions::takes_text($parse);
                $crate::harness::functions::Returned($parse(input)).whole_text(input).or_fail()
            },
            |parsed, part, variant, show| match part {
                $crate::Part::One => $crate::solution!(@part variant, show, takes_parsed, parsed, $($one),+),
                $crate::Part::Two => $crate::solution!(@part variant, show, takes_parsed, parsed, $($($two),+)?),
            },
            |parsed, part, out| $crate::solution!(@trace parsed, part, out $(, $trace)?),
        ));
    };
    ($($one:path)|+ $(, $($two:path)|+)? $(,)? $(; settings = $settings:expr)? $(; trace = $trace:path)?) => {
        $crate::solution!(@day false, [$($settings)?], [$($one),+], [$($($two),+)?], input => $crate::harness::functions::batch(
            move || ::core::result::Result::Ok(input),
            |input, part, variant, show| match part {
                $crate::Part::One => $crate::solution!(@part variant, show, takes_text, *input, $($one),+),
                $crate::Part::Two => $crate::solution!(@part variant, show, takes_text, *input, $($($two),+)?),
            },
            |input, part, out| $crate::solution!(@trace *input, part, out $(, $trace)?),
        ));
    };

    (@day $has_parse:expr, [$($settings:expr)?], [$($one:path),*], [$($two:path),*], $input:ident => $batch:expr) => {
        /// Where `main!` finds this day. A module keeps the name `Puzzle` free for the day's own use.
        #[doc(hidden)]
        pub mod aoc_entry {
            pub struct Puzzle;
        }

        impl $crate::harness::running::Solvable for aoc_entry::Puzzle {
            #[allow(unused_imports, clippy::all)]
            fn solver() -> $crate::harness::running::Solver {
                use $crate::harness::functions::Otherwise as _;
                $crate::harness::running::Solver {
                    settings: const { $crate::solution!(@settings $($settings)?) },
                    variants: [&[$(::core::stringify!($one)),*], &[$(::core::stringify!($two)),*]],
                    has_parse: $has_parse,
                    with_batch: |$input, callback| callback(&mut $batch),
                }
            }
        }
    };
    (@trace $argument:expr, $part:ident, $out:ident) => { $crate::harness::functions::no_trace($argument, $part, $out) };
    (@trace $argument:expr, $part:ident, $out:ident, $trace:path) => { $trace($argument, $part, $out) };
    (@settings) => { &[] };
    (@settings $settings:expr) => { &$settings };
    (@part $variant:expr, $show:ident, $check:ident, $argument:expr, $part:path $(, $later:path)*) => {
        if $variant == 0 {
            $crate::harness::functions::$check($part);
            let value = $crate::harness::functions::call($part, $argument);
            let value = $crate::harness::functions::Returned(value).or_fail()?;
            $crate::harness::functions::show($crate::harness::functions::Returned(value).or_unsolved()?, $show)
        } else {
            $crate::solution!(@part $variant - 1, $show, $check, $argument, $($later),*)
        }
    };
    (@part $variant:expr, $show:ident, $check:ident, $argument:expr,) => { $crate::harness::functions::unsolved() };
    ($($other:tt)*) => {
        ::core::compile_error!(
            "write `solution!(part1, part2)` or `solution!(parse => part1, part2)`; part 2 may be \
             left out. `; settings = [A, B]` may follow, and then `; trace = f`. Another way to \
             solve a part goes after one `|`, as in `solution!(part1, part2 | brute_force)`"
        );
    };
}

/// Prints as `eprintln!` does, but only on an example and in the day's own `#[test]`s. On any other
/// case it evaluates nothing without `--verbose`, and `bench` does not even compile it.
///
/// ```
/// let state = [1, 2, 3];
/// aoc_core::debug!("after the first round: {state:?}");
/// ```
#[macro_export]
macro_rules! debug {
    () => { $crate::debug!("") };
    ($($words:tt)*) => {
        if ::core::option_env!("AOC_TIMING").is_none() && $crate::harness::running::is_debugging() {
            $crate::harness::running::debug(::core::format_args!($($words)*));
        }
    };
}

/// The whole of a day's `src/main.rs`: `aoc_core::main!(day23);`.
///
/// That library holds either a [`solution!`], or a [`Solution`](crate::Solution) named `Puzzle`.
#[macro_export]
macro_rules! main {
    ($library:ident) => {
        $crate::main!($library, $crate);
    };
    ($library:ident, $runner:tt) => {
        #[allow(unused_imports)]
        fn main() -> ::std::process::ExitCode {
            use $library as aoc_entry;
            {
                // The module that `solution!` makes, if there is one, shadows the name above.
                use $library::*;
                $runner::main::<aoc_entry::Puzzle>(::core::include_str!("../Cargo.toml"))
            }
        }
    };
}
