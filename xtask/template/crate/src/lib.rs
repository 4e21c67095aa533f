//! Advent of Code {{year}}, day {{day}}.

use std::fmt::Display;

use aoc_core::parse::{self, IResult};
use aoc_core::{Input, Result, Solution};
use nom::Parser;
use nom::character::complete::not_line_ending;

/// The parsed input.
#[derive(Debug)]
pub struct Puzzle {
    pub lines: Vec<String>,
}

fn line(input: &str) -> IResult<'_, String> {
    not_line_ending.map(String::from).parse(input)
}

impl Solution for Puzzle {
    fn parse(input: &Input) -> Result<Self> {
        Ok(Self { lines: input.parse(parse::lines(line))? })
    }

    fn part1(&self) -> Result<impl Display> {
        aoc_core::unsolved()
    }

    fn part2(&self) -> Result<impl Display> {
        aoc_core::unsolved()
    }
}
