//! Puts the caller's choice of rules together with the `[audit]` table of `kapu.toml`.

use kapu_api::config::{Config, Setting};
use kapu_author::lint::{Severity, all_rules, unknown_rule_message};
use kapu_messages::{Message, message};

use crate::rules::ALL_RULES;
use crate::selection::Selection;

/// Each name is that of an audit rule or a lint rule, or `all`.
#[derive(Default)]
pub struct RuleChoice {
    /// Report only these.
    pub select: Option<Vec<String>>,
    /// Do not report these.
    pub ignore: Vec<String>,
    /// The least severity that makes the site fail.
    pub fail_on: Option<Severity>,
}

/// What a [`RuleChoice`] and a `kapu.toml` come to.
pub struct Settings {
    /// For [`AuditOptions`](crate::AuditOptions).
    pub selection: Selection,
    /// For [`AuditReport::outcome`](crate::AuditReport::outcome).
    pub fail_on: Severity,
}

/// A name that is no rule's, or no severity's.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct UnknownName(Message);

#[derive(Clone, Copy)]
struct KnownRule {
    name: &'static str,
    is_usual: bool,
}

impl RuleChoice {
    /// `config` applies first, so that this choice prevails.
    pub fn settle(&self, config: Option<&Config>) -> Result<Settings, UnknownName> {
        let mut settings = Settings { selection: Selection::default(), fail_on: Severity::Warning };
        if let Some(config) = config {
            let table = config.audit();
            let selected = table.select.as_deref().map(rules_in_config).transpose()?;
            apply(&mut settings.selection, selected, rules_in_config(&table.ignore)?);
            if let Some(setting) = &table.fail_on {
                let unknown = |_| at(setting, &message!(config_unknown_severity));
                settings.fail_on = setting.value.parse().map_err(unknown)?;
            }
        }
        let selected = self.select.as_deref().map(rules_named).transpose()?;
        apply(&mut settings.selection, selected, rules_named(&self.ignore)?);
        settings.fail_on = self.fail_on.unwrap_or(settings.fail_on);
        Ok(settings)
    }
}

fn apply(selection: &mut Selection, selected: Option<Vec<KnownRule>>, ignored: Vec<KnownRule>) {
    if let Some(selected) = selected {
        known_rules().for_each(|rule| turn_off(selection, rule));
        for rule in selected {
            selection.turned_off.remove(rule.name);
            if !rule.is_usual {
                selection.turned_on.insert(rule.name);
            }
        }
    }
    for rule in ignored {
        turn_off(selection, rule);
    }
}

fn turn_off(selection: &mut Selection, rule: KnownRule) {
    selection.turned_on.remove(rule.name);
    if rule.is_usual {
        selection.turned_off.insert(rule.name);
    }
}

fn known_rules() -> impl Iterator<Item = KnownRule> {
    let audit_rules = ALL_RULES.iter().map(|rule| KnownRule { name: rule.name, is_usual: true });
    let lint_rules =
        all_rules().iter().map(|rule| KnownRule { name: rule.name, is_usual: rule.is_default });
    audit_rules.chain(lint_rules)
}

fn rules_named(names: &[String]) -> Result<Vec<KnownRule>, UnknownName> {
    let mut rules = Vec::new();
    for name in names {
        rules.extend(look_up(name)?);
    }
    Ok(rules)
}

fn rules_in_config(names: &[Setting]) -> Result<Vec<KnownRule>, UnknownName> {
    let mut rules = Vec::new();
    for name in names {
        rules.extend(look_up(&name.value).map_err(|unknown| at(name, &unknown.0))?);
    }
    Ok(rules)
}

fn look_up(name: &str) -> Result<Vec<KnownRule>, UnknownName> {
    let name = name.trim();
    if name.eq_ignore_ascii_case("all") {
        return Ok(known_rules().collect());
    }
    if let Some(rule) = known_rules().find(|rule| rule.name.eq_ignore_ascii_case(name)) {
        return Ok(vec![rule]);
    }
    Err(UnknownName(unknown_rule_message(name, known_rules().map(|rule| rule.name))))
}

fn at(setting: &Setting, what: &Message) -> UnknownName {
    UnknownName(message!(about, subject = &setting.position, what))
}
