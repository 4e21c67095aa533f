fn main() -> std::process::ExitCode {
    aoc_site::main()
}
