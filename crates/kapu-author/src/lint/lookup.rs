//! Looks up lint rules by name.

use kapu_messages::{Message, code, message};

use super::rule::Rule;
use super::rules::ALL_RULES;

/// Every rule: errors, then warnings, then notes.
pub fn all_rules() -> &'static [&'static Rule] {
    ALL_RULES
}

/// The rule of that name, in any letter case.
pub fn find_rule(name: &str) -> Option<&'static Rule> {
    ALL_RULES.iter().copied().find(|rule| rule.name.eq_ignore_ascii_case(name.trim()))
}

/// Like [`find_rule`], with an error that suggests the nearest name.
pub fn rule_named(name: &str) -> Result<&'static Rule, UnknownRule> {
    find_rule(name).ok_or_else(|| UnknownRule { name: name.to_owned() })
}

/// The rules that a name in a selection stands for: one, or every rule for `all`.
pub fn rules_named(name: &str) -> Result<Vec<&'static Rule>, UnknownRule> {
    if name.eq_ignore_ascii_case("all") {
        return Ok(ALL_RULES.to_vec());
    }
    Ok(vec![rule_named(name)?])
}

/// No lint rule has the name that was given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct UnknownRule {
    name: String,
}

impl UnknownRule {
    /// Says so, and suggests the nearest name.
    pub fn message(&self) -> Message {
        unknown_rule_message(&self.name, ALL_RULES.iter().map(|rule| rule.name))
    }
}

/// Says that no rule has this name, and suggests the nearest of `known_names`.
pub fn unknown_rule_message<'a>(name: &str, known_names: impl Iterator<Item = &'a str>) -> Message {
    let nearest = known_names.min_by_key(|known| strsim::osa_distance(known, name));
    message!(lint_unknown_rule, name = code(name), nearest = code(nearest.unwrap_or_default()))
}
