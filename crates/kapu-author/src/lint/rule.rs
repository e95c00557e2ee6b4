//! What a lint rule is, and which ones run.

use std::fmt::{self, Write};

use super::context::Context;
use super::finding::Report;
use super::{Severity, rules};

/// A kind of mistake.
pub struct Rule {
    /// The name used on the command line, in `kapu.toml` and in JSON.
    pub name: &'static str,
    /// The usual severity.
    pub severity: Severity,
    /// Whether it runs unless rules are chosen.
    pub is_default: bool,
    /// `safe`, `unsafe`, or a few words where it depends; empty if there is no fix.
    pub fix: &'static str,
    /// One line.
    pub summary: &'static str,
    /// What goes wrong, and what to do.
    pub explanation: &'static str,
    /// A file with the mistake. `<…>` describes what cannot be shown.
    pub bad: &'static str,
    /// The same file without it.
    pub good: &'static str,
    pub(super) check: fn(&Context<'_>, &mut Report<'_>),
}

impl Rule {
    /// Every rule: errors, then warnings, then notes.
    pub fn all() -> &'static [&'static Self] {
        rules::ALL
    }

    /// The rule of that name, in any letter case.
    pub fn find(name: &str) -> Option<&'static Self> {
        Self::all().iter().copied().find(|rule| rule.name.eq_ignore_ascii_case(name.trim()))
    }

    /// Like [`find`](Self::find), with a message for a wrong name.
    pub fn named(name: &str) -> Result<&'static Self, String> {
        Self::find(name).ok_or_else(|| {
            let nearest =
                Self::all().iter().min_by_key(|rule| strsim::osa_distance(rule.name, name));
            let nearest = nearest.map_or("", |rule| rule.name);
            format!(
                "no rule is called `{name}`; the nearest is `{nearest}`, and `kapu rule` lists all"
            )
        })
    }

    /// The rules that a name in a selection stands for: one, or `all`.
    pub fn all_named(name: &str) -> Result<Vec<&'static Self>, String> {
        Ok(if name.eq_ignore_ascii_case("all") {
            Self::all().into()
        } else {
            vec![Self::named(name)?]
        })
    }

    /// Severity, fix and default, in a line.
    pub fn traits(&self) -> String {
        let fix = if self.fix.is_empty() { String::new() } else { format!("; fix: {}", self.fix) };
        format!("{}{fix}{}", self.severity, if self.is_default { "" } else { "; off by default" })
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// The rules to run.
#[derive(Clone, Debug)]
pub struct Selection(Vec<&'static str>);

impl Default for Selection {
    fn default() -> Self {
        Self::only(Rule::all().iter().copied().filter(|rule| rule.is_default))
    }
}

impl Selection {
    /// These rules and no others.
    pub fn only(rules: impl IntoIterator<Item = &'static Rule>) -> Self {
        Self(rules.into_iter().map(|rule| rule.name).collect())
    }

    /// Turns a rule on or off.
    pub fn set(&mut self, rule: &Rule, is_on: bool) {
        self.0.retain(|&name| name != rule.name);
        self.0.extend(is_on.then_some(rule.name));
    }

    pub(super) fn rules(&self) -> impl Iterator<Item = &'static Rule> {
        Rule::all().iter().copied().filter(|rule| self.0.contains(&rule.name))
    }
}

/// The reference page, in Markdown.
pub fn reference() -> String {
    let mut page =
        "# Lint rules\n\n<!-- Made by `kapu rule --markdown`; edit the rule's own file. -->\n\n"
            .to_owned();
    page += "[Linting](lint.md) tells how to run, choose and silence them.\n\n| Rule | Kind | Finds |\n|---|---|---|\n";
    for rule @ Rule { name, summary, .. } in Rule::all() {
        let _ = writeln!(page, "| [`{name}`](#{name}) | {} | {summary} |", rule.traits());
    }
    for Rule { name, explanation, bad, good, .. } in Rule::all() {
        let _ = write!(
            page,
            "\n## {name}\n\n{explanation}\n\n```text\n{bad}\n```\n\nBetter:\n\n```text\n{good}\n```\n"
        );
    }
    page
}
