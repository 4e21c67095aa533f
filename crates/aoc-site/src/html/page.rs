//! A puzzle's page: its title, its text, the accepted answers, and what may be examples.

use aoc_core::Part;
use aoc_workspace::{Failure, Result};
use itertools::Itertools;
use scraper::{ElementRef, Html};

use super::{is, is_anonymous, named, render, text};

pub struct Page {
    pub title: Option<String>,
    /// One for each unlocked part.
    pub articles: Vec<Article>,
    /// The accepted answers, in part order.
    pub answers: Vec<String>,
    pub anonymous: bool,
}

pub struct Article {
    pub part: Part,
    /// Ready for the terminal.
    pub text: String,
    /// What may be an example's input, each with a final newline.
    pub blocks: Vec<String>,
    /// What may be an example's answer. The last is the likeliest.
    pub candidates: Vec<String>,
}

impl Page {
    pub fn parse(html: &str) -> Result<Self> {
        let document = Html::parse_document(html);
        let root = document.root_element();
        let has_blocks = named(root, "pre").next().is_some();
        let articles = named(root, "article").zip(Part::BOTH).map(|(article, part)| Article {
            part,
            text: render::article(article),
            blocks: blocks(article, has_blocks),
            candidates: candidates(article),
        });
        let articles = articles.collect_vec();
        if articles.is_empty() {
            return Err(Failure::failed("the site's reply is not a puzzle page"));
        }
        let answers = named(root, "p")
            .filter(|&p| text(p).trim_start().starts_with("Your puzzle answer was"))
            .filter_map(|p| named(p, "code").next())
            .map(|code| text(code).trim().to_owned())
            .collect();
        let title = named(root, "h2").find_map(|heading| title(&text(heading)));
        Ok(Self { title, articles, answers, anonymous: is_anonymous(html) })
    }

    pub fn answer(&self, part: Part) -> Option<&str> {
        self.answers.get(part as usize).map(String::as_str)
    }

    pub fn article(&self, part: Part) -> Option<&Article> {
        self.articles.get(part as usize)
    }
}

/// From `--- Day 3: Title ---`.
fn title(heading: &str) -> Option<String> {
    let (_, title) =
        heading.trim().strip_prefix("--- Day ")?.strip_suffix("---")?.split_once(':')?;
    Some(title.split_whitespace().join(" ")).filter(|title| !title.is_empty())
}

/// A page without blocks gives its examples within sentences.
fn blocks(article: ElementRef<'_>, has_blocks: bool) -> Vec<String> {
    let found = if has_blocks {
        named(article, "pre").collect_vec()
    } else {
        inline_code(article).filter(|&code| !is_stressed(code)).collect()
    };
    let ended = |block: String| if block.ends_with('\n') { block } else { block + "\n" };
    found.into_iter().map(text).filter(|b| !b.trim().is_empty()).map(ended).unique().collect()
}

/// The site stresses an example's result. Where it has not, the last code is the usual guess.
fn candidates(article: ElementRef<'_>) -> Vec<String> {
    let mut found = inline_code(article).filter(|&code| is_stressed(code)).collect_vec();
    if found.is_empty() {
        found.extend(inline_code(article).last());
    }
    let texts = found.into_iter().rev().map(|code| text(code).trim().to_owned());
    let mut texts = texts.filter(|text| !text.is_empty()).unique().collect_vec();
    texts.reverse();
    texts
}

fn inline_code(article: ElementRef<'_>) -> impl Iterator<Item = ElementRef<'_>> {
    named(article, "code").filter(|&code| !is_within(code, "pre"))
}

fn is_stressed(code: ElementRef<'_>) -> bool {
    is_within(code, "em") || named(code, "em").next().is_some()
}

fn is_within(element: ElementRef<'_>, name: &str) -> bool {
    element.ancestors().filter_map(ElementRef::wrap).any(|outer| is(outer, name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_keeps_its_own_colons_and_dashes() {
        assert_eq!(title("--- Day 3: Re: Up-Down ---").unwrap(), "Re: Up-Down");
        assert_eq!(title("--- Part Two ---"), None);
    }

    #[test]
    fn examples_within_sentences_are_offered() {
        let html = "<article><code>a&lt;b</code> gives <code><em>4</em></code>, <code>c</code> \
            <em><code>5</code></em> and <code>c</code> again <code><em>4</em></code></article>";
        let article = &Page::parse(html).unwrap().articles[0];
        assert_eq!(article.blocks, ["a<b\n", "c\n"]);
        assert_eq!(article.candidates, ["5", "4"]);
    }
}
