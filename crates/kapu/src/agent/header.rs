//! Finds the crawler's own token in a User-Agent header.

use super::Crawler;
use crate::selection::is_token_byte;

pub(super) fn product_token(header: &str) -> &str {
    let header = header.trim();
    let is_bare_name = !header.contains(['/', '(', ';']);
    let leading = words(header).next().map(|word| word.text);

    // `MyBot/1.0 Scrapy/2.0` is MyBot, but a phone called CUBOT must not hide Googlebot.
    (leading.filter(|word| !is_bare_name && sounds_like_a_crawler(word)))
        .or_else(|| words(header).find_map(|word| word.catalogued()))
        .or_else(|| is_bare_name.then_some(header))
        .or_else(|| words(header).find(Word::is_declared_compatible).map(|word| word.text))
        .or_else(|| words(header).map(|word| word.text).find(|word| sounds_like_a_crawler(word)))
        .or(leading)
        .unwrap_or(header)
}

/// The products in a header, except those that browsers name and crawlers only imitate.
pub fn header_products(header: &str) -> impl Iterator<Item = &str> {
    const BROWSER: [&str; 9] = [
        "Mozilla",
        "compatible",
        "AppleWebKit",
        "KHTML",
        "Gecko",
        "Chrome",
        "Safari",
        "Firefox",
        "MSIE",
    ];
    words(header).map(|word| word.text).filter(|word| !BROWSER.contains(word))
}

struct Word<'a> {
    previous: &'a str,
    text: &'a str,
    /// The header from this word on, since a few tokens have spaces.
    onward: &'a str,
}

impl Word<'_> {
    fn catalogued(&self) -> Option<&'static str> {
        let name = self.onward.split(['/', ';', '(', ')']).next().unwrap_or_default().trim_end();
        Crawler::find(name).or_else(|| Crawler::find(self.text)).map(Crawler::token)
    }

    fn is_declared_compatible(&self) -> bool {
        self.previous.eq_ignore_ascii_case("compatible") && self.text != "MSIE"
    }
}

/// The words of a header without versions, addresses, and whom it merely claims to be "like".
fn words(header: &str) -> impl Iterator<Item = Word<'_>> {
    // Longer than any real header; it bounds the work for a hostile one.
    let header = &header[..header.floor_char_boundary(2048)];
    let (mut offset, mut previous) = (0, "");
    header.split([' ', '\t', ';', ',', '(', ')', '[', ']', '+']).filter_map(move |chunk| {
        let onward = &header[offset..];
        offset += chunk.len() + 1;
        if chunk.contains("://") || chunk.contains('@') || chunk.starts_with("www.") {
            return None;
        }
        let length = chunk.bytes().take_while(|&b| is_token_byte(b) || b == b'.').count();
        let text = chunk[..length].trim_end_matches('.');
        if text.is_empty() {
            return None;
        }
        let previous = std::mem::replace(&mut previous, text);
        (!previous.eq_ignore_ascii_case("like")).then_some(Word { previous, text, onward })
    })
}

fn sounds_like_a_crawler(word: &str) -> bool {
    ["bot", "crawl", "spider"].iter().any(|part| {
        word.as_bytes().windows(part.len()).any(|at| at.eq_ignore_ascii_case(part.as_bytes()))
    })
}
