//! The end of what a solver printed, which is shown only if it fails.

const MOST_LINES: usize = 100;
const MOST_BYTES: usize = 32 << 10;

#[derive(Default)]
pub struct Tail(Vec<u8>);

impl Tail {
    pub fn push(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
        if self.0.len() > 2 * MOST_BYTES {
            self.0.drain(..self.0.len() - MOST_BYTES);
        }
    }

    /// The last lines under a heading, if there are any.
    pub fn text(&self) -> Option<String> {
        let all = String::from_utf8_lossy(&self.0);
        let all = all.trim_end();
        let start = all.rmatch_indices('\n').nth(MOST_LINES - 1).map_or(0, |(at, _)| at + 1);
        let what = if start > 0 || self.0.len() >= MOST_BYTES { "the end of what" } else { "what" };
        (!all.is_empty()).then(|| format!("{what} the solver printed:\n{}", &all[start..]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_end_is_held() {
        let mut tail = Tail::default();
        assert_eq!(tail.text(), None);
        tail.push(b"a\n");
        assert_eq!(tail.text().unwrap(), "what the solver printed:\na");
        (1..=100_000).for_each(|n| tail.push(format!("{n}\n").as_bytes()));
        let text = tail.text().unwrap();
        assert!(text.starts_with("the end of what the solver printed:\n99901\n"), "{text}");
        assert!(text.ends_with("\n100000") && tail.0.len() <= 2 * MOST_BYTES);
    }
}
