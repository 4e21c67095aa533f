//! Advent of Code {{year}}, day {{day}}.

use aoc_core::parse::{self, IResult};
use nom::Parser;
use nom::character::complete::not_line_ending;

aoc_core::solution!(parse => part1{{#part2}}, part2{{/part2}});

pub fn parse(input: &str) -> IResult<'_, Vec<&str>> {
    parse::lines(not_line_ending).parse(input)
}

pub fn part1(_lines: &[&str]) -> Option<u64> {
    None
}{{#part2}}

pub fn part2(_lines: &[&str]) -> Option<u64> {
    None
}{{/part2}}
