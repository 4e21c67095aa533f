aoc_core::main!(day22);
