//! Finds the crawler's own token in a User-Agent header.

use super::crawler::Crawler;
use crate::profile::naming::is_token_byte;

/// Longer than any real header. It bounds the work for a hostile one.
const MAX_HEADER_LENGTH: usize = 2048;

/// Each must be one byte long, which [`words`] relies on to count offsets.
const WORD_SEPARATORS: [char; 9] = [' ', '\t', ';', ',', '(', ')', '[', ']', '+'];

/// The words that browsers send and crawlers only imitate.
const BROWSER_WORDS: [&str; 9] = [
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

/// The crawler's token: `Bingbot` for `Mozilla/5.0 (compatible; bingbot/2.0)`.
pub(super) fn product_token(header: &str) -> &str {
    let header = header.trim();
    let is_bare_name = !header.contains(['/', '(', ';']);
    let Some(first_word) = words(header).next() else { return header };

    // `MyBot/1.0 Googlebot/2.1` is MyBot, although the catalogue knows Googlebot.
    if !is_bare_name && first_word.sounds_like_a_crawler() {
        return first_word.text;
    }
    // This comes before any guess, so that a phone called CUBOT does not hide Googlebot.
    if let Some(crawler) = words(header).find_map(|word| word.known_crawler()) {
        return crawler.token();
    }
    if is_bare_name {
        return header;
    }
    if let Some(word) = words(header).find(Word::is_declared_compatible) {
        return word.text;
    }
    if let Some(word) = words(header).find(Word::sounds_like_a_crawler) {
        return word.text;
    }
    first_word.text
}

/// The products in a header, except those that browsers name and crawlers only imitate.
///
/// A product runs to the end of its name: `Sogou inst spider`, since `Sogou` alone would also answer
/// to a group for `Sogou web spider`.
pub(crate) fn header_products(header: &str) -> impl Iterator<Item = &str> {
    let products = words(header).filter(|word| !BROWSER_WORDS.contains(&word.text));
    products.map(|word| leading_name(word.rest_of_header))
}

/// Whether `text` is a name of one or more words, with no version, comment or address.
///
/// `Bücherbot` is one, although a product in a header ends at its first byte above ASCII.
pub(crate) fn is_one_name(text: &str) -> bool {
    // This spares most headers the copy below.
    if text.contains('/') {
        return false;
    }
    let as_letter = |byte: u8| if byte.is_ascii() { char::from(byte) } else { 'x' };
    let in_ascii: String = text.trim().bytes().map(as_letter).collect();
    leading_name(&in_ascii).len() == in_ascii.len()
}

/// The words with which `text` starts: `Sogou inst spider` for `Sogou inst spider/4.0 (Linux)`.
fn leading_name(text: &str) -> &str {
    let mut name_end = 0;
    let mut offset = 0;
    for chunk in text.split(' ') {
        let first_part = chunk.split(WORD_SEPARATORS).next().unwrap_or_default();
        let Some(word) = product_name(first_part) else { break };
        let is_version = word.starts_with(|initial: char| initial.is_ascii_digit());
        if is_version && offset > 0 {
            break;
        }
        name_end = offset + word.len();
        if word.len() < chunk.len() {
            break;
        }
        offset += chunk.len() + 1;
    }
    &text[..name_end]
}

struct Word<'a> {
    text: &'a str,
    previous: &'a str,
    /// The header from this word on, since a few tokens have spaces.
    rest_of_header: &'a str,
}

impl Word<'_> {
    /// The catalogue's crawler whose token starts here, such as `Sogou web spider`. A generic token
    /// does not count: `Acme/1.0 Scrapy/2.0` is Acme.
    fn known_crawler(&self) -> Option<&'static Crawler> {
        let phrase = self.rest_of_header.split(['/', ';', '(', ')']).next().unwrap_or_default();
        let crawler = Crawler::find(phrase.trim_end()).or_else(|| Crawler::find(self.text))?;
        if crawler.has_generic_token { None } else { Some(crawler) }
    }

    /// As `Zebra` is in `(compatible; Zebra/1.0)`.
    fn is_declared_compatible(&self) -> bool {
        self.previous.eq_ignore_ascii_case("compatible") && self.text != "MSIE"
    }

    fn sounds_like_a_crawler(&self) -> bool {
        ["bot", "crawl", "spider"].iter().any(|hint| contains_in_any_case(self.text, hint))
    }
}

/// The words of a header, without versions and addresses. The word after `like` is left out too:
/// `Zebra (like Googlebot)` is not Googlebot.
fn words(header: &str) -> impl Iterator<Item = Word<'_>> {
    let header = &header[..header.floor_char_boundary(MAX_HEADER_LENGTH)];
    let mut offset = 0;
    let mut previous = "";
    header.split(WORD_SEPARATORS).filter_map(move |chunk| {
        let rest_of_header = &header[offset..];
        offset += chunk.len() + 1;

        let text = product_name(chunk)?;
        let word = Word { text, previous, rest_of_header };
        previous = text;
        if word.previous.eq_ignore_ascii_case("like") { None } else { Some(word) }
    })
}

/// `Googlebot` for `Googlebot/2.1`, and `None` for a web or mail address.
fn product_name(chunk: &str) -> Option<&str> {
    if chunk.contains("://") || chunk.contains('@') || chunk.starts_with("www.") {
        return None;
    }
    let length = chunk.bytes().take_while(|&byte| is_token_byte(byte) || byte == b'.').count();
    let name = chunk[..length].trim_end_matches('.');
    if name.is_empty() { None } else { Some(name) }
}

fn contains_in_any_case(text: &str, part: &str) -> bool {
    let mut windows = text.as_bytes().windows(part.len());
    windows.any(|window| window.eq_ignore_ascii_case(part.as_bytes()))
}
