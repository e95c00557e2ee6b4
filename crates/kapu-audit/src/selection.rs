//! Which findings an audit reports.

use std::collections::BTreeSet;

use kapu_author::lint::find_rule;

/// The audit rules and lint rules that are turned off or on. By default the usual ones run.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// Usual rules that are off.
    pub(crate) turned_off: BTreeSet<&'static str>,
    /// Lint rules that are off by default, but on here.
    pub(crate) turned_on: BTreeSet<&'static str>,
}

impl Selection {
    /// False too for a lint rule that is off by default, and has not been chosen.
    pub(crate) fn runs(&self, rule: &str) -> bool {
        let is_optional = find_rule(rule).is_some_and(|rule| !rule.is_default);
        if is_optional { self.turned_on.contains(rule) } else { !self.is_off(rule) }
    }

    pub(crate) fn is_off(&self, rule: &str) -> bool {
        self.turned_off.contains(rule)
    }
}
