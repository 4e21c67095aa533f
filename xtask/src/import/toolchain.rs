//! What to do about a toolchain that the original pins.

use toml_edit::DocumentMut;

/// The oldest Rust that builds the tools, and the day on which the nightlies had reached it.
const OLDEST_MINOR: u32 = 89;
const OLDEST_NIGHTLY: &str = "2025-06-21";

/// The advice for a toolchain file whose pin is too old to copy.
pub fn advice(file: &str) -> Option<String> {
    // The older form of the file holds just the channel.
    let document = file.parse::<DocumentMut>().unwrap_or_default();
    let in_toml = document.get("toolchain").and_then(|table| table.get("channel")?.as_str());
    let channel = in_toml.unwrap_or(file).trim();
    let too_old = format!("it pins {channel}, and the tools need Rust 1.{OLDEST_MINOR} or later");
    if let Some(date) = channel.strip_prefix("nightly-").filter(|date| date.starts_with("20")) {
        let what_to_do =
            "If the days need nightly, use a recent one: `rustup override set nightly`";
        return (date < OLDEST_NIGHTLY).then(|| format!("{too_old}. {what_to_do}"));
    }
    let minor: u32 = channel.strip_prefix("1.")?.split(['.', '-']).next()?.parse().ok()?;
    (minor < OLDEST_MINOR).then(|| format!("{too_old}, so do not copy it"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_pin_that_is_too_old_is_not_to_be_copied() {
        let advice = |file| advice(file).unwrap_or_default();
        for file in ["[toolchain]\r\nchannel = 'nightly-2023-11-30'", "nightly-2025-01-01\n"] {
            assert!(advice(file).contains("use a recent one"), "{file}");
        }
        for file in ["toolchain.channel = '1.75'", "1.88.0"] {
            assert!(advice(file).ends_with("do not copy it"), "{file}");
        }
        for file in ["nightly", "nightly-2025-11-30", "nightly-x86_64-apple-darwin", "1.100", ""] {
            assert_eq!(advice(file), "", "{file}");
        }
        assert_eq!(env!("CARGO_PKG_RUST_VERSION"), format!("1.{OLDEST_MINOR}"));
    }
}
