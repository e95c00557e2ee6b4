//! Finds mistakes, and mends those that it can.
//!
//! Each file in `rules/` has one [`Rule`]. Its check looks at a `Context` and returns `Violation`s,
//! which [`lint`] turns into [`Finding`]s. `review` tries out the edits that those carry, and
//! [`fix()`] applies them.

mod blocked_pages;
mod context;
mod finding;
mod fix;
mod fixer;
mod full_url;
mod linter;
mod lookup;
mod removal;
mod review;
mod rule;
mod rules;
mod selection;
mod severity;
mod silence;
mod site_closure;
mod violation;
mod wrapped;
mod yandex_gap;

pub use finding::{Excerpt, Finding};
pub use fix::{Fix, Safety};
pub(crate) use fixer::fix_safely;
pub use fixer::{Fixed, fix, fix_one};
pub use lookup::{
    UnknownRule, all_rules, find_rule, rule_named, rules_named, unknown_rule_message,
};
pub use review::lint;
pub use rule::{FixKind, Rule};
pub use rules::file_type::{extension_of, is_download};
pub use rules::unreachable_sitemap::is_unreachable;
pub(crate) use rules::unrendered_template::has_conditions;
pub use selection::Selection;
pub use severity::Severity;
pub(crate) use yandex_gap::names_yandex;

pub use crate::text_edit::Edit;
