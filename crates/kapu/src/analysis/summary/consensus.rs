//! The usual kinds of rules, on which all profiles agree and which need no compiling.

use super::example::MAX_EXAMPLE_RULES;
use super::outline::{Outline, may_allow};
use crate::analysis::search::Access;
use crate::matching::compile::is_literal;
use crate::matching::path::ROBOTS_TXT;
use crate::matching::rule_filter::RuleFilter;
use crate::profile::Profile;
use crate::reading::records::Record;

/// An escape makes three bytes of one, so no rule weighs more than three times its length.
/// Yandex's empty Disallow weighs 1, but that is less than any path but `/`.
const MAX_WEIGHT_PER_BYTE: usize = 3;

/// The access that every profile gives, if that is plain to see.
///
/// With [`Access::Some`], the home page is open and the site is not closed.
pub(super) fn common_access(outline: &Outline<'_>) -> Option<Access> {
    let mut home_disallows = outline.home_rules.iter().filter(|&&rule| !may_allow(rule)).peekable();
    if home_disallows.peek().is_some() {
        let blocks_all = home_disallows.any(|rule| rule.value_bytes() == b"/");
        return if blocks_all && outline.exceptions.is_empty() { Some(Access::None) } else { None };
    }

    let mut disallows = outline.rules().filter(|&rule| !may_allow(rule)).peekable();
    if disallows.peek().is_none() {
        return Some(Access::All);
    }
    let paths = disallows.map(|rule| rule.value()).filter(|value| is_plain_path(value));
    let mut examples = paths.take(MAX_EXAMPLE_RULES);
    if examples.any(|path| beats_every_exception(path.as_bytes(), &outline.exceptions)) {
        return Some(Access::Some);
    }
    None
}

/// Whether a rule's value is itself a path that counts, and that the rule matches in every profile.
fn is_plain_path(value: &str) -> bool {
    value.starts_with('/') && is_literal(value) && value.as_bytes() != ROBOTS_TXT
}

/// Whether `Disallow: <path>` blocks `path`, since each exception is weaker or cannot match it.
fn beats_every_exception(path: &[u8], exceptions: &[Record<'_>]) -> bool {
    let may_be_as_strong =
        |rule: &&Record<'_>| MAX_WEIGHT_PER_BYTE * rule.value_bytes().len() >= path.len();
    let mut rivals = exceptions.iter().filter(may_be_as_strong).peekable();
    if rivals.peek().is_none() {
        return true;
    }
    // Google's filter lets the most rules through, because of its index pages.
    let filter = RuleFilter::new(path, Profile::Google.quirks());
    !rivals.any(|rule| filter.may_match(*rule))
}
