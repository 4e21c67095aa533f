aoc_core::main!({{library}});
