//! One test for each answer recorded in `{{inputs}}`.

fn main() -> std::process::ExitCode {
    aoc_test::main::<{{library}}::Puzzle>(include_str!("../Cargo.toml"))
}
