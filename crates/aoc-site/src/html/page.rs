//! A puzzle's page: its title, its articles and the accepted answers.

use aoc_core::Part;
use aoc_workspace::{Failure, Result};
use itertools::Itertools;

use super::article::Article;
use super::dom::{self, named, text};
use super::signs::is_anonymous;

pub struct Page {
    pub title: Option<String>,
    /// One for each unlocked part.
    pub articles: Vec<Article>,
    /// The accepted answers, in part order.
    pub answers: Vec<String>,
    pub anonymous: bool,
}

impl Page {
    pub fn parse(html: &str) -> Result<Self> {
        let root = &dom::parse(html);
        let articles = named(root, "article").zip(Part::BOTH);
        let articles =
            articles.map_while(|(article, part)| Article::read(&article, part)).collect_vec();
        if articles.is_empty() {
            return Err(Failure::failed("the site's reply is not a puzzle page"));
        }
        let answers = named(root, "p")
            .filter(|p| text(p).trim_start().starts_with("Your puzzle answer was"))
            .filter_map(|p| named(&p, "code").next())
            .map(|code| text(&code).trim().to_owned())
            .collect();
        let title = named(root, "h2").find_map(|heading| title(&text(&heading)));
        Ok(Self { title, articles, answers, anonymous: is_anonymous(html) })
    }

    pub fn answer(&self, part: Part) -> Option<&str> {
        self.answers.get(part as usize).map(String::as_str)
    }
}

/// From `--- Day 3: Title ---`.
fn title(heading: &str) -> Option<String> {
    let (_, title) =
        heading.trim().strip_prefix("--- Day ")?.strip_suffix("---")?.split_once(':')?;
    Some(title.split_whitespace().join(" ")).filter(|title| !title.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_keeps_its_own_colons_and_dashes() {
        assert_eq!(title("--- Day 3: Re: Up-Down ---").unwrap(), "Re: Up-Down");
        assert_eq!(title("--- Part Two ---"), None);
    }
}
