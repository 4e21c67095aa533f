//! What any page of the site tells: who is logged in, and the verdict on an answer.

use aoc_core::harness::terminal::console::unpainted;

use super::dom::{is_within, named, parse, text};
use super::render;

/// Whether this is a page as it is shown to someone who is not logged in.
pub fn is_anonymous(html: &str) -> bool {
    const LINK: &str = "[Log In]";
    // An article may quote anything, such as the answer just sent.
    html.contains(LINK)
        && named(&parse(html), "a").any(|a| text(&a).trim() == LINK && !is_within(&a, "article"))
}

/// The number in the settings page's `ownerproof-NUMBER-…`.
pub fn account_number(html: &str) -> Option<String> {
    named(&parse(html), "code").find_map(|code| {
        let text = text(&code);
        let number = text.trim().strip_prefix("ownerproof-")?.split('-').next()?;
        number.parse::<u64>().ok().map(|number| number.to_string())
    })
}

/// The first article, as wrapped text. A verdict stands there.
pub fn first_article(html: &str) -> Option<String> {
    let root = parse(html);
    let article = named(&root, "article").next()?;
    Some(unpainted(&render::article(&article)?)).filter(|text| !text.trim().is_empty())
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
    fn paragraphs_do_not_run_together() {
        let html = "<article><p>Well <em>done</em>.</p><p>Go<span class=\"share-content\">on.</span></p></article>";
        assert_eq!(first_article(html).unwrap(), "Well done.\n\nGo on.");
    }

    #[test]
    fn an_account_is_a_number_and_never_a_path() {
        assert_eq!(account_number("<code>x</code><code>ownerproof-12-3-f</code>").unwrap(), "12");
        assert_eq!(account_number("<code>ownerproof-../x-3</code>"), None);
    }
}
