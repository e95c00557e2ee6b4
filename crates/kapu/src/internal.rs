//! What the other kapu crates share with this one. It may change in any release.

pub use crate::analysis::differ::diff_outside;
pub use crate::analysis::effects::Effect;
pub use crate::analysis::rule_analysis::RuleAnalysis;
pub use crate::analysis::summary::AgentSummary;
pub use crate::matching::compiled_rule::CompiledRule;
pub use crate::matching::policy::memory_size;
pub use crate::reading::drop_in::drop_in_agent;
#[cfg(feature = "tags")]
pub use crate::tags::{html::HtmlVisitor, tag::Tag};
