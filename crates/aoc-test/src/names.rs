//! Names the tests, such as `example::part1` and `example::part1_brute_force`.
//!
//! Every name has exactly one `::`. So no test is the parent of another in an editor's tree of
//! tests, which would hide one of the two.

use aoc_core::Part;
use aoc_core::harness::cases::short_name;

/// The names that are taken. A test is found by its name, so no two may share one.
#[derive(Default)]
pub struct Names(Vec<String>);

impl Names {
    /// If the name is taken, it gets a number: `more#1::part1_2`.
    pub fn next(&mut self, case: &str, part: Part, variant: Option<&str>) -> String {
        let mut usual = format!("{}::part{part}", short_name(case).replace("::", "_"));
        if let Some(variant) = variant {
            usual += &format!("_{}", variant.replace("::", "_"));
        }
        let (mut name, mut number) = (usual.clone(), 1);
        while self.0.contains(&name) {
            number += 1;
            name = format!("{usual}_{number}");
        }
        self.0.push(name.clone());
        name
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_is_another_or_the_parent_of_another() {
        let mut names = Names::default();
        for (case, variant, expected) in [
            ("inputs/example.txt", None, "example::part1"),
            ("inputs/example.txt", Some("brute_force"), "example::part1_brute_force"),
            ("inputs/example.txt", Some("brute::force"), "example::part1_brute_force_2"),
            ("inputs/more.toml#1", None, "more#1::part1"),
            ("inputs/more#1.txt", None, "more#1::part1_2"),
            ("inputs/more.toml#1::part1", None, "more#1_part1::part1"),
        ] {
            assert_eq!(names.next(case, Part::One, variant), expected);
        }
    }
}
