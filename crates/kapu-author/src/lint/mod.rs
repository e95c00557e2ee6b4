//! Finds mistakes, and mends those that it can.
//!
//! Each file in `rules/` has one [`Rule`]. Its check looks at a `Context` and returns `Violation`s,
//! which [`lint`] turns into [`Finding`]s. [`fix()`] applies the edits that those carry.

mod context;
mod finding;
mod fix;
mod fixer;
mod linter;
mod lookup;
mod rule;
mod rules;
mod sample_url;
mod selection;
mod severity;
mod silence;
mod violation;

pub use finding::{Excerpt, Finding};
pub use fix::{Fix, Safety};
pub(crate) use fixer::fix_safely;
pub use fixer::{Fixed, fix, fix_one};
pub use linter::lint;
pub use lookup::{UnknownRule, all_rules, find_rule, rule_named, rules_named};
pub use rule::{FixKind, Rule};
pub use selection::Selection;
pub use severity::Severity;

pub use crate::text_edit::Edit;
