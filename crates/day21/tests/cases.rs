//! One test for each answer recorded in `inputs/2021/21`.

fn main() -> std::process::ExitCode {
    aoc_test::main::<day21::DiracDice>(include_str!("../Cargo.toml"))
}
