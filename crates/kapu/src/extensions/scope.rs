//! The optional path that limits an extension line to a part of the site, called its *scope*.

use crate::matching::compile::Compiler;
use crate::matching::{path, pattern};
use crate::profile::Profile;

/// Splits a value such as `/blog/ ai-train=no` into its scope and its statement.
pub(crate) fn split(value: &str) -> (Option<&str>, &str) {
    if !value.starts_with('/') {
        return (None, value);
    }
    let (scope, statement) = value.split_once([' ', '\t']).unwrap_or((value, ""));
    (Some(scope), statement.trim_start())
}

/// The weight that `scope` would have as a rule, if it matches `url`. A line without a scope
/// matches every URL, with weight zero.
pub(crate) fn weight(scope: Option<&str>, url: &str) -> Option<u32> {
    let Some(scope) = scope else { return Some(0) };
    let quirks = Profile::Rfc9309.quirks();
    let path = path::of_url(url, quirks.escapes);
    let is_allow = true;
    let mut weight = None;
    Compiler::new(quirks).compile(is_allow, scope, |compiled| {
        if pattern::matches(compiled.pattern, &path) {
            weight = Some(compiled.weight);
        }
    });
    weight
}

/// The statements of those `values` that have the longest scope which matches `url`.
pub(super) fn most_specific<'a>(values: impl Iterator<Item = &'a str>, url: &str) -> Vec<&'a str> {
    let mut statements = Vec::new();
    let mut best_weight = 0;
    for value in values {
        let (scope, statement) = split(value);
        let Some(weight) = weight(scope, url) else { continue };
        if weight > best_weight {
            best_weight = weight;
            statements.clear();
        }
        if weight == best_weight {
            statements.push(statement);
        }
    }
    statements
}

/// What holds when two lines of one scope answer the same question: "no" beats "yes", a narrow use
/// beats a wide one, and any answer beats none.
pub(super) fn stricter<T: Ord>(a: Option<T>, b: Option<T>) -> Option<T> {
    match (a, b) {
        (Some(a), Some(b)) => Some(a.min(b)),
        (answer, None) | (None, answer) => answer,
    }
}
