//! Some pages wrap the long lines of their examples. The real input has those lines whole.

use super::prose::says;
use crate::html::{Page, Shape};

/// Whether a page says that it wraps lines.
pub struct Wrapping(bool);

impl Wrapping {
    pub fn of(page: &Page) -> Self {
        let says_so = |text: &str| says(text, &["wrapped "]) && says(text, &["line ", "lines "]);
        let mut passages = page.articles.iter().flat_map(|article| &article.passages);
        Self(passages.any(|passage| passage.shape == Shape::Paragraph && says_so(&passage.text)))
    }

    /// The block with its lines whole, or `None` if it is wrapped and nothing shows where.
    ///
    /// A line that ends in a separator goes on in the next. Only the page's word makes that so, as
    /// a row of a map may end in `|` too.
    pub fn undo(&self, block: &str) -> Option<String> {
        let text = block.trim_end_matches('\n');
        if !self.0 || !text.contains('\n') {
            return Some(block.to_owned());
        }
        let mut joined = text.to_owned();
        for mark in [',', '|'] {
            let is_spaced =
                text.contains(&format!("{mark} ")) || text.contains(&format!(" {mark}"));
            let space = if is_spaced { " " } else { "" };
            joined = joined.replace(&format!("{mark}\n"), &format!("{mark}{space}"));
        }
        (joined != text).then_some(joined)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WRAPPED: &str = "(The list is wrapped to fit. Yours is one line.)";

    #[track_caller]
    fn check(remark: &str, block: &str, expected: Option<&str>) {
        let page = Page::parse(&format!("<article><p>{remark}</p></article>")).unwrap();
        assert_eq!(Wrapping::of(&page).undo(block).as_deref(), expected);
    }

    #[test]
    fn a_line_goes_on_after_a_separator() {
        check(WRAPPED, "1-2,3-4,\n5-6,7-8\n", Some("1-2,3-4,5-6,7-8"));
        check(WRAPPED, "1, 2,\n3", Some("1, 2, 3"));
        check(WRAPPED, "a b |\nc\nd e |\nf\n", Some("a b | c\nd e | f"));
    }

    #[test]
    fn without_a_separator_only_a_single_line_is_known_to_be_whole() {
        check(WRAPPED, "#..#\n.#\n", None);
        check(WRAPPED, "#..#\n", Some("#..#\n"));
    }

    #[test]
    fn nothing_is_joined_unless_the_page_speaks_of_wrapped_lines() {
        check("Each line is a row.", ".|\n|.\n", Some(".|\n|.\n"));
        check("The gifts are wrapped.", ".|\n|.\n", Some(".|\n|.\n"));
    }
}
