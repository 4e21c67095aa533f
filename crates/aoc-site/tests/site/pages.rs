//! The mock's pages. The markup and the verdicts' key words are the site's; the puzzle is made up.

pub const INPUT: &str = "  20\r\n22 \n\n";
pub const ANSWERS: [&str; 2] = ["42", "440"];

pub const RIGHT: &str = "That's the right answer! You are <em>one gold star</em> closer.";
pub const WRONG_LEVEL: &str =
    "You don't seem to be solving the right level.  Did you already complete it?";
pub const LOCKED: &str = "Please don't repeatedly request this endpoint before it unlocks!\n";
pub const LOG_IN: &str = "Puzzle inputs differ by user.  Please log in to get your puzzle input.\n";

const ARTICLES: [&str; 2] = [
    "<h2>--- Day 1: Tinsel &amp; \"Twine\" ---</h2>
     <p>Each line gives the length of a reel.\x1b]0;title\x07 For example:</p>
     <pre><code>3\n<em>4</em>\n</code></pre>
     <p>They are <code>3</code> and <code><em>4</em></code> long, for a total of <code><em>7</em></code>:</p>
     <pre><code> &lt;==&gt;</code></pre>
     <p><em>How long are your reels?</em></p>",
    "<h2 id=\"part2\">--- Part Two ---</h2>
     <p>Multiply the lengths instead, which gives <em><code>12</code></em>.</p>",
];

pub fn page(logged_in: bool, main: &str) -> String {
    let link = if logged_in { "[Log Out]" } else { "[Log In]" };
    format!(
        "<!DOCTYPE html>\n<html><head><title>Advent of Code</title></head><body>\
         <header><nav><a href=\"/auth\">{link}</a></nav></header>\n<main>\n{main}\n</main></body></html>"
    )
}

/// The page with so many parts solved, or with `None` the one that anyone can see.
pub fn puzzle(solved: Option<usize>) -> String {
    let mut main = String::new();
    for (index, article) in ARTICLES.iter().enumerate().take(solved.unwrap_or(0) + 1) {
        main += &format!("<article class=\"day-desc\">{article}</article>\n");
        if Some(index) < solved {
            main += &format!("<p>Your puzzle answer was <code>{}</code>.</p>", ANSWERS[index]);
        }
    }
    page(solved.is_some(), &main)
}

pub fn verdict(words: &str) -> String {
    page(true, &format!("<article><p>{words} <a href=\"/\">[Return to Day 1]</a></p></article>"))
}

pub fn wrong(hint: &str) -> String {
    format!("That's not the right answer{hint}.  Please wait one minute before trying again.")
}
