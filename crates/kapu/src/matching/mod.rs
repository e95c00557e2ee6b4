//! From the groups that a crawler obeys to its verdict on a URL.
//!
//! Most rules are matched [as written](as_written). [`compile`] turns the others into
//! [patterns](pattern). Either kind is a [`glob`].
//!
//! A [`policy`] checks URLs with a [`matcher`], whose [`finder`] names the few globs that are worth
//! trying. [`one_off`] checks a single URL without one. For proofs, all rules are
//! compiled and sorted into a [decision list](list), in which the first match decides.

mod as_written;
mod candidate;
pub(crate) mod compile;
pub(crate) mod compiled_rule;
mod contest;
pub(crate) mod entry;
pub(crate) mod explanation;
mod finder;
mod glob;
pub(crate) mod group_choice;
pub(crate) mod list;
mod matcher;
pub(crate) mod one_off;
pub(crate) mod path;
pub(crate) mod pattern;
pub(crate) mod policy;
mod respelled;
pub(crate) mod rule_filter;
pub(crate) mod strength;
mod typed_url;
pub(crate) mod url_pattern;
pub(crate) mod verdict;
