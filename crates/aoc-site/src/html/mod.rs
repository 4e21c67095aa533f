//! Reads the site's pages. All text leaves this module free of control characters.

mod page;
mod render;

use itertools::Itertools;
use scraper::{ElementRef, Html};

pub use page::Page;

/// Drops what a terminal would obey: control characters, and those that reorder text.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().filter(|&c| c == '\n' || c == '\t' || !(c.is_control() || reorders(c))).collect()
}

/// Whether this is a page as it is shown to someone who is not logged in.
pub fn is_anonymous(html: &str) -> bool {
    const LINK: &str = "[Log In]";
    // An article may quote anything, such as the answer just sent.
    html.contains(LINK)
        && Html::parse_document(html).tree.nodes().any(|node| {
            node.value().as_text().is_some_and(|text| text.trim() == LINK)
                && !node.ancestors().filter_map(ElementRef::wrap).any(|e| is(e, "article"))
        })
}

/// The number in the settings page's `ownerproof-NUMBER-…`.
pub fn account_number(html: &str) -> Option<String> {
    named(Html::parse_document(html).root_element(), "code").find_map(|code| {
        let text = text(code);
        let number = text.trim().strip_prefix("ownerproof-")?.split('-').next()?;
        number.parse::<u64>().ok().map(|number| number.to_string())
    })
}

/// The text of the first article, on one line. A verdict stands there.
pub fn article(html: &str) -> Option<String> {
    let document = Html::parse_document(html);
    let article = named(document.root_element(), "article").next()?;
    Some(text(article).split_whitespace().join(" ")).filter(|text| !text.is_empty())
}

fn is(element: ElementRef<'_>, name: &str) -> bool {
    element.value().name() == name
}

fn named<'a>(within: ElementRef<'a>, name: &'a str) -> impl Iterator<Item = ElementRef<'a>> {
    within.descendent_elements().filter(move |&element| is(element, name))
}

fn text(element: ElementRef<'_>) -> String {
    printable(&element.text().collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_link_outside_the_articles_means_logged_out() {
        assert!(is_anonymous("<nav><a href=/auth/login>[Log In]</a></nav><article>x</article>"));
        assert!(!is_anonymous("<article>You guessed <code>[Log In]</code></article>"));
    }

    #[test]
    fn an_account_is_a_number_and_never_a_path() {
        assert_eq!(account_number("<code>x</code><code>ownerproof-12-3-f</code>").unwrap(), "12");
        assert_eq!(account_number("<code>ownerproof-../x-3</code>"), None);
    }
}
