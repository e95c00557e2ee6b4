//! Which findings an audit reports.

use std::collections::BTreeSet;

/// The audit rules and lint rules that are turned off or on. By default the usual ones run.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// Usual rules that are off.
    pub(crate) turned_off: BTreeSet<&'static str>,
    /// Lint rules that are off by default, but on here.
    pub(crate) turned_on: BTreeSet<&'static str>,
}

impl Selection {
    pub(crate) fn is_off(&self, rule: &str) -> bool {
        self.turned_off.contains(rule)
    }
}
