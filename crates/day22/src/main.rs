fn main() -> std::process::ExitCode {
    aoc_core::main::<day22::CrabCombat>(include_str!("../Cargo.toml"))
}
