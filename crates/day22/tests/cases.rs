//! One test for each answer recorded in `inputs/2020/22`.

fn main() -> std::process::ExitCode {
    aoc_test::main::<day22::CrabCombat>(include_str!("../Cargo.toml"))
}
