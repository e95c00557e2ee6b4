//! Counts and lists in English, for the reports that do not yet use messages.

use std::fmt::Display;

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
