fn main() -> std::process::ExitCode {
    aoc_core::main::<day21::DiracDice>(include_str!("../Cargo.toml"))
}
