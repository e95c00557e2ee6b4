//! Which rules run, and which findings make a file fail: `kapu.toml` first, and then the request.

use kapu_author::lint::{self as linter, Rule, Selection, Severity};
use kapu_messages::{Message, list, message};
use serde::Deserialize;

use crate::config::{Config, Located};
use crate::error::{ConfigFault, Error};

/// Of the rules that are turned off, this many are named.
const MAX_SKIPPED_RULES: usize = 5;

/// Which rules run. Each name is a rule's, or `all`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
pub struct LintOptions {
    /// Run only these, instead of the default ones.
    pub select: Option<Vec<String>>,
    /// Run these too.
    pub extend_select: Vec<String>,
    /// Do not run these.
    pub ignore: Vec<String>,
    /// The least severity that makes the file fail; otherwise `warning`.
    #[serde(skip)]
    pub fail_on: Option<Severity>,
    /// A `kapu.toml` whose `[lint]` table applies first, so that the fields above prevail.
    #[serde(skip)]
    pub config: Option<Config>,
    /// Where the file was fetched from. It tells which sitemaps are on the file's own host.
    #[serde(skip)]
    pub url: Option<String>,
}

impl LintOptions {
    /// Fails as [`run`](super::run) would, for a front end that wants to know before it reads the file.
    pub fn validate(&self) -> Result<(), Error> {
        self.selection()?;
        self.least_failing_severity()?;
        Ok(())
    }

    /// Names the usual rules that are turned off, for a reader who has not seen the settings.
    pub(crate) fn warning_on_skipped_rules(&self) -> Result<Option<Message>, Error> {
        let selected: Vec<_> = self.selection()?.rules().collect();
        let usual = Selection::default();
        let skipped: Vec<_> = usual.rules().filter(|rule| !selected.contains(rule)).collect();
        if skipped.is_empty() {
            return Ok(None);
        }
        let rules = list(skipped.iter().map(|rule| rule.name), MAX_SKIPPED_RULES);
        Ok(Some(message!(lint_rules_skipped, rules)))
    }

    pub(crate) fn selection(&self) -> Result<Selection, Error> {
        let mut selection = Selection::default();
        if let Some(config) = &self.config {
            let table = config.lint();
            let rules_of = |names| rules_in_config(config, names);
            let choice = RuleChoice {
                select: table.select.as_deref().map(rules_of).transpose()?,
                extend_select: rules_of(&table.extend_select)?,
                ignore: rules_of(&table.ignore)?,
            };
            choice.apply(&mut selection);
        }
        let choice = RuleChoice {
            select: self.select.as_deref().map(rules_named).transpose()?,
            extend_select: rules_named(&self.extend_select)?,
            ignore: rules_named(&self.ignore)?,
        };
        choice.apply(&mut selection);
        Ok(selection)
    }

    pub(super) fn least_failing_severity(&self) -> Result<Severity, Error> {
        let mut severity = Severity::Warning;
        if let Some(config) = &self.config
            && let Some(name) = &config.lint().fail_on
        {
            let unknown = |_| config.fault(name.span(), ConfigFault::UnknownSeverity);
            severity = name.get_ref().parse().map_err(unknown)?;
        }
        Ok(self.fail_on.unwrap_or(severity))
    }
}

type Rules = Vec<&'static Rule>;

/// The choice of a request or of `kapu.toml`, with the names of its rules looked up.
struct RuleChoice {
    select: Option<Rules>,
    extend_select: Rules,
    ignore: Rules,
}

impl RuleChoice {
    fn apply(self, selection: &mut Selection) {
        if let Some(rules) = self.select {
            *selection = Selection::only(rules);
        }
        for rule in self.extend_select {
            selection.set(rule, true);
        }
        for rule in self.ignore {
            selection.set(rule, false);
        }
    }
}

pub(super) fn rules_named(names: &[String]) -> Result<Rules, Error> {
    let mut rules = Vec::new();
    for name in names {
        rules.extend(linter::rules_named(name)?);
    }
    Ok(rules)
}

fn rules_in_config(config: &Config, names: &[Located]) -> Result<Rules, Error> {
    let mut rules = Vec::new();
    for name in names {
        match linter::rules_named(name.get_ref()) {
            Ok(named) => rules.extend(named),
            Err(unknown) => return Err(config.fault(name.span(), Error::from(unknown).into())),
        }
    }
    Ok(rules)
}
