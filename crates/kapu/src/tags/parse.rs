//! Reads a list of directives, such as `noindex, max-snippet:20`.
//!
//! An *item* is what stands between two commas. It should be a single word.

use super::date;
use super::directive::{Directive, NO_LIMIT};

const WORD_SEPARATORS: [char; 5] = [' ', '\t', '\n', '\r', ';'];

/// What people put into a directive by mistake, as in `no-index`.
const STRAY_SEPARATORS: [char; 3] = [' ', '-', '_'];

/// How the directives that take a value begin, without separators.
const NAMES_WITH_VALUES: [&str; 6] =
    ["maxsnippet", "maximage", "maxvideo", "unavailable", "aitraining", "aigrounding"];

/// Longer than any directive with its date. It bounds the work for a hostile tag.
const MAX_WORD_LENGTH: usize = 100;

/// Whether a word before a colon names a crawler, and not a directive with a value.
pub(crate) fn is_agent(word: &str) -> bool {
    if word == "*" {
        return true;
    }
    let is_name_byte =
        |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_' | b'.');
    !word.is_empty() && !names_a_directive(word) && word.bytes().all(is_name_byte)
}

/// Whether a word before a colon is meant as a directive, as in `max_snippet:20` or `noindex:true`.
fn names_a_directive(name: &str) -> bool {
    takes_a_value(name) || name.trim_end().eq_ignore_ascii_case("noindex")
}

/// It allows for stray or missing separators.
fn takes_a_value(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let letters = name.replace(STRAY_SEPARATORS, "");
    name.starts_with("max-") || NAMES_WITH_VALUES.iter().any(|start| letters.starts_with(start))
}

/// Splits at commas, except the one after the weekday or the day of a date.
pub(crate) fn items(mut list: &str) -> impl Iterator<Item = &str> {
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

/// The words of `item`. A directive and its value are one word, as in `max-snippet: 20`.
pub(crate) fn words(item: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for piece in item.split(WORD_SEPARATORS).filter(|piece| !piece.is_empty()) {
        match words.last_mut() {
            Some(word) if word.len() < MAX_WORD_LENGTH && continues(word, piece) => {
                word.push(' ');
                word.push_str(piece);
            }
            _ => words.push(piece.to_owned()),
        }
    }
    words
}

/// Whether `piece` belongs to the `word` before it.
fn continues(word: &str, piece: &str) -> bool {
    if piece.starts_with(':') {
        return true;
    }
    let Some((name, value)) = word.split_once(':') else {
        let is_split_directive = !directives(&format!("{word}{piece}")).is_empty();
        return is_split_directive;
    };
    // A missing or bad value must not take a `noindex` with it.
    if takes_a_value(name) && is_no_value(piece) {
        return false;
    }
    let is_date = name.trim_end().eq_ignore_ascii_case("unavailable_after");
    is_date || value.is_empty()
}

/// Whether `piece` starts another directive. `none` and `all` could be meant as values.
fn is_no_value(piece: &str) -> bool {
    if piece.eq_ignore_ascii_case("none") || piece.eq_ignore_ascii_case("all") {
        return false;
    }
    !directives(piece).is_empty() || is_garbled(piece)
}

/// Whether `word` is evidently meant as a directive, but is none: `no-index`, or `max-snippet:x`.
pub(super) fn is_garbled(word: &str) -> bool {
    if !directives(word).is_empty() {
        return false;
    }
    match word.split_once(':') {
        Some((name, _value)) => names_a_directive(name),
        None => !directives(&word.replace(STRAY_SEPARATORS, "")).is_empty(),
    }
}

/// The directives that `word` stands for. There are none if it is not understood.
pub(crate) fn directives(word: &str) -> Vec<Directive> {
    let word = word.to_ascii_lowercase();
    let directive = match word.split_once(':') {
        Some((name, value)) => directive_with_value(name.trim(), value.trim()),
        None if word == "none" => return vec![Directive::NoIndex, Directive::NoFollow],
        None if word == "all" => return vec![Directive::Index, Directive::Follow],
        None => Directive::from_spelling(&word),
    };
    directive.into_iter().collect()
}

fn directive_with_value(name: &str, value: &str) -> Option<Directive> {
    match name {
        "max-snippet" => with_limit(Directive::MaxSnippet, value),
        "max-video-preview" => with_limit(Directive::MaxVideoPreview, value),
        "unavailable_after" => date::parse(value).map(Directive::UnavailableAfter),
        _ => Directive::from_spelling(&format!("{name}:{value}")),
    }
}

fn with_limit(directive: fn(Option<u32>) -> Directive, value: &str) -> Option<Directive> {
    if value == NO_LIMIT {
        return Some(directive(None));
    }
    let limit = value.parse().ok()?;
    Some(directive(Some(limit)))
}
