//! Knows the pages that a firewall sends in place of the real one, to test for a browser.

use crate::site::{CHALLENGE_HEADERS, Resource};

/// How the text of such a page begins, in lower case.
const CHALLENGE_TITLES: [&str; 9] = [
    "just a moment...",
    "one moment, please...",
    "attention required! | cloudflare",
    "checking your browser",
    "making sure you're not a bot",
    "vercel security checkpoint",
    "pardon our interruption",
    "ddos-guard",
    "request unsuccessful. incapsula",
];

/// A longer page with such a title is an article.
const MAX_CHALLENGE_TEXT_BYTES: usize = 1_500;

/// `text` is that of the page, if it has one.
pub fn is_challenge(response: &Resource, text: &str) -> bool {
    if CHALLENGE_HEADERS.iter().any(|name| response.header(name).is_some()) {
        return true;
    }
    if text.len() > MAX_CHALLENGE_TEXT_BYTES {
        return false;
    }
    let text = text.trim_start().to_ascii_lowercase();
    CHALLENGE_TITLES.iter().any(|title| text.starts_with(title))
}
