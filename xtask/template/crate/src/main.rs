fn main() -> std::process::ExitCode {
    aoc_core::main::<{{library}}::Puzzle>(include_str!("../Cargo.toml"))
}
