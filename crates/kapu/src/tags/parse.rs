//! Reads a list of directives, such as `noindex, max-snippet:20`.
//!
//! An *item* is what stands between two commas. It should be a single word.

use super::date;
use super::directive::{Directive, NO_LIMIT};

const WORD_SEPARATORS: [char; 5] = [' ', '\t', '\n', '\r', ';'];

/// What people put into a directive by mistake, as in `no-index`.
const STRAY_SEPARATORS: [char; 3] = [' ', '-', '_'];

/// Whether a word before a colon names a crawler, and not a directive with a value.
pub(super) fn is_agent(word: &str) -> bool {
    if word == "*" {
        return true;
    }
    let word = word.to_ascii_lowercase();
    let takes_a_value = word.starts_with("max-")
        || word.starts_with("unavailable")
        || matches!(word.as_str(), "ai-training" | "ai-grounding");
    let is_name_byte =
        |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_' | b'.');
    !word.is_empty() && !takes_a_value && word.bytes().all(is_name_byte)
}

/// Splits at commas, except the one after the weekday or the day of a date.
pub(super) fn items(mut list: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        if list.is_empty() {
            return None;
        }
        let (item, from_comma) = list.split_at(first_item_length(list));
        list = from_comma.strip_prefix(',').unwrap_or_default();
        Some(item)
    })
}

fn first_item_length(list: &str) -> usize {
    let Some((before, after)) = list.split_once(',') else { return list.len() };
    if !is_comma_within_date(before, after) {
        return before.len();
    }
    match after.find(',') {
        Some(next_comma) => before.len() + ",".len() + next_comma,
        None => list.len(),
    }
}

/// Whether the comma between `before` and `after` is like that in `unavailable_after: Fri, 25 Jun`.
fn is_comma_within_date(before: &str, after: &str) -> bool {
    let Some((key, _)) = before.rsplit_once(':') else { return false };
    let is_date = key.to_ascii_lowercase().trim_end().ends_with("unavailable_after");
    is_date && after.trim_start().starts_with(|c: char| c.is_ascii_digit())
}

/// Whether `item` is evidently meant as a directive, but is none: `no-index`, or `max-snippet:x`.
pub(super) fn is_garbled(item: &str) -> bool {
    let item = item.trim().to_ascii_lowercase();
    let Some((name, _value)) = item.split_once(':') else {
        let joined = item.replace(STRAY_SEPARATORS, "");
        return joined != item && !read_word(&joined).is_empty();
    };
    match name.trim_end() {
        "unavailable_after" | "max-snippet" | "max-video-preview" | "max-image-preview" => {
            directives_by_word(&item).first().is_none_or(Vec::is_empty)
        }
        _ => false,
    }
}

/// For each word of `item`, the directives that it stands for.
pub(super) fn directives_by_word(item: &str) -> Vec<Vec<Directive>> {
    let item = item.trim().to_ascii_lowercase();
    // A date may hold spaces.
    if let Some((name, value)) = item.split_once(':')
        && name.trim_end() == "unavailable_after"
    {
        return match date::parse(value) {
            Some(time) => vec![vec![Directive::UnavailableAfter(time)]],
            None => Vec::new(),
        };
    }
    // `max-snippet: 20` is one word.
    let parts: Vec<_> = item.split(':').map(str::trim).collect();
    let item = parts.join(":");
    let words = item.split(WORD_SEPARATORS).filter(|word| !word.is_empty());
    words.map(read_word).collect()
}

fn read_word(word: &str) -> Vec<Directive> {
    let (name, value) = word.split_once(':').unwrap_or((word, ""));
    let directive = match (name, value) {
        ("none", "") => return vec![Directive::NoIndex, Directive::NoFollow],
        ("all", "") => return vec![Directive::Index, Directive::Follow],
        ("max-snippet", _) => with_limit(Directive::MaxSnippet, value),
        ("max-video-preview", _) => with_limit(Directive::MaxVideoPreview, value),
        _ => Directive::from_spelling(word),
    };
    directive.into_iter().collect()
}

fn with_limit(directive: fn(Option<u32>) -> Directive, value: &str) -> Option<Directive> {
    if value == NO_LIMIT {
        return Some(directive(None));
    }
    let limit = value.parse().ok()?;
    Some(directive(Some(limit)))
}
