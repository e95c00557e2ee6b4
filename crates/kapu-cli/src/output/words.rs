//! Phrases that several commands use.

use std::fmt::{self, Display};

use kapu::{Reason, Verdict};

use super::{BAD, GOOD};

/// `a, b and c`, or past `most` items, `a, b and 7 more`.
pub fn some_of(items: &[impl Display], most: usize) -> String {
    let mut words: Vec<_> = items.iter().take(most).map(ToString::to_string).collect();
    if items.len() > most {
        words.push(format!("{} more", items.len() - most));
    }
    match words.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

/// `1 rule`, `2,000 rules`.
pub fn count(number: usize, noun: &str) -> String {
    let mut digits = number.to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    format!("{digits} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn verdict_word(allowed: bool) -> impl Display {
    let (style, word) = if allowed { (GOOD, "allowed") } else { (BAD, "blocked") };
    fmt::from_fn(move |f| write!(f, "{style}{word}{style:#}"))
}

/// The reason for a verdict, in a few words.
pub fn because(verdict: &Verdict<'_>) -> String {
    match (verdict.rule(), verdict.reason()) {
        (Some(rule), _) => format!("line {}: {}", rule.line(), shortened(&rule.to_string())),
        (_, Reason::NoMatchingRule) => "no rule matches".into(),
        (_, Reason::NoGroup) => "no group applies to this crawler".into(),
        (_, Reason::RobotsTxtItself) => "/robots.txt itself is always allowed".into(),
        (_, Reason::Unavailable) => "no file to go by".into(),
        (_, Reason::Unreachable) => "robots.txt is unreachable".into(),
        (_, reason) => reason.to_string(),
    }
}

/// A set of tokens in a line, the best known first. `quote` dresses each name.
pub fn crawlers(tokens: &[String], quote: impl Fn(&str) -> String) -> String {
    const BEST_KNOWN: [&str; 6] = ["*", "Googlebot", "Bingbot", "YandexBot", "GPTBot", "ClaudeBot"];
    let mut tokens = Vec::from_iter(tokens);
    tokens.sort_by_key(|token| {
        BEST_KNOWN.iter().position(|known| known == token).unwrap_or(usize::MAX)
    });
    let name =
        |token: &&String| if *token == "*" { "any unnamed crawler".into() } else { quote(token) };
    some_of(&Vec::from_iter(tokens.iter().map(name)), if tokens.len() > 12 { 5 } else { 12 })
}

/// Long enough for any real rule or URL, and short enough for a screen.
pub fn shortened(text: &str) -> String {
    match text.split_at(text.floor_char_boundary(300)) {
        (text, "") => text.into(),
        (start, _) => format!("{start}…"),
    }
}
