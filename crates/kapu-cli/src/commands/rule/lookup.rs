//! Looks up a name among both the lint rules and the audit rules.

use anyhow::{Result, bail};
use kapu_audit::AuditRule;
use kapu_author::lint::{Rule, all_rules};
use kapu_messages::{code, message};

#[derive(Clone, Copy)]
pub enum AnyRule {
    Lint(&'static Rule),
    Audit(&'static AuditRule),
}

impl AnyRule {
    /// The rule of that name, in any letter case. The error suggests the nearest name.
    pub fn named(name: &str) -> Result<Self> {
        if let Some(rule) = Self::all().find(|rule| rule.name().eq_ignore_ascii_case(name.trim())) {
            return Ok(rule);
        }
        let names = Self::all().map(Self::name);
        let nearest = names.min_by_key(|known| strsim::osa_distance(known, name));
        let nearest = code(nearest.unwrap_or_default());
        let what = message!(lint_unknown_rule, name = code(name), nearest);
        bail!(message!(reference_lists_all, what, command = code("kapu rule")))
    }

    fn all() -> impl Iterator<Item = Self> {
        let lint_rules = all_rules().iter().copied().map(Self::Lint);
        let audit_rules = kapu_audit::ALL_RULES.iter().copied().map(Self::Audit);
        lint_rules.chain(audit_rules)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Lint(rule) => rule.name,
            Self::Audit(rule) => rule.name,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::AnyRule;

    #[test]
    fn no_two_rules_share_a_name() {
        let mut seen = HashSet::new();
        for name in AnyRule::all().map(AnyRule::name) {
            assert!(seen.insert(name), "two rules are called {name}");
        }
    }
}
