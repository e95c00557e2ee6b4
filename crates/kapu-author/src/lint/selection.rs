//! Which lint rules run.

use super::rule::Rule;
use super::rules::ALL_RULES;

/// The rules to run. By default, those that are [on by default](Rule::is_default).
#[derive(Clone, Debug)]
pub struct Selection {
    chosen: Vec<&'static Rule>,
    /// Whether fixes may delete the rules that a closed site would need if it opened.
    pub(crate) takes_closed_site_as_meant: bool,
}

impl Default for Selection {
    fn default() -> Self {
        Self::only(ALL_RULES.iter().copied().filter(|rule| rule.is_default))
    }
}

impl Selection {
    /// These rules and no others.
    pub fn only(rules: impl IntoIterator<Item = &'static Rule>) -> Self {
        Self { chosen: rules.into_iter().collect(), takes_closed_site_as_meant: false }
    }

    /// Turns a rule on or off.
    pub fn set(&mut self, rule: &'static Rule, is_on: bool) {
        self.chosen.retain(|&other| other != rule);
        if is_on {
            self.chosen.push(rule);
        }
    }

    /// Whether no rule would run.
    pub fn is_empty(&self) -> bool {
        self.chosen.is_empty()
    }

    pub(super) fn has(&self, rule: &Rule) -> bool {
        self.chosen.contains(&rule)
    }

    /// The chosen rules in their fixed order, whatever the order in which they were chosen.
    pub fn rules(&self) -> impl Iterator<Item = &'static Rule> {
        ALL_RULES.iter().copied().filter(|rule| self.chosen.contains(rule))
    }
}
