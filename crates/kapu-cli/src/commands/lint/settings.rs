//! Which rules run, by flags and `kapu.toml`.

use std::path::PathBuf;

use anyhow::Result;
use kapu_author::lint::{Rule, Selection, Severity, UnknownRule, rules_named};
use toml::Spanned;

use crate::commands::one_of;
use crate::config::Config;
use crate::input::Source;

#[derive(clap::Args)]
pub struct RuleArgs {
    /// Run only these rules, or `all`
    #[arg(long, value_name = "R", value_delimiter = ',', value_parser = Rules::named)]
    select: Vec<Rules>,
    /// Run these rules too
    #[arg(long, value_name = "R", value_delimiter = ',', value_parser = Rules::named)]
    extend_select: Vec<Rules>,
    /// Do not run these rules
    #[arg(long, value_name = "R", value_delimiter = ',', value_parser = Rules::named)]
    ignore: Vec<Rules>,
    /// Exit with 1 for a finding that is at least this bad [default: warning]
    #[arg(long, value_name = "SEVERITY", ignore_case = true, value_parser = one_of(Severity::ALL, Severity::name))]
    fail_on: Option<Severity>,
    /// Take settings from this file, instead of the nearest kapu.toml
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

/// The rules that one name stands for.
#[derive(Clone)]
struct Rules(Vec<&'static Rule>);

impl Rules {
    fn named(name: &str) -> Result<Self, UnknownRule> {
        rules_named(name).map(Self)
    }
}

impl RuleArgs {
    /// The rules to run and the severity to fail on. Flags prevail over the file.
    pub fn for_source(&self, source: &Source) -> Result<(Selection, Severity)> {
        let (mut selection, mut fail_on) = (Selection::default(), Severity::Warning);
        let config = match &self.config {
            Some(path) => Some(Config::load(path)?),
            None => Config::nearest(source)?,
        };
        if let Some(config) = config {
            let read = |names: &[Spanned<String>]| -> Result<Vec<_>> {
                names
                    .iter()
                    .map(|name| {
                        Rules::named(name.get_ref()).map_err(|e| config.fault(name.span(), e))
                    })
                    .collect()
            };
            let lint = &config.settings.lint;
            let select = lint.select.as_deref().map(read).transpose()?;
            adjust(
                &mut selection,
                select.as_deref(),
                &read(&lint.extend_select)?,
                &read(&lint.ignore)?,
            );
            if let Some(name) = &lint.fail_on {
                let severity =
                    Severity::ALL.iter().find(|s| s.name().eq_ignore_ascii_case(name.get_ref()));
                fail_on = *severity
                    .ok_or_else(|| config.fault(name.span(), "expected error, warning or note"))?;
            }
        }
        let select = (!self.select.is_empty()).then_some(&self.select[..]);
        adjust(&mut selection, select, &self.extend_select, &self.ignore);
        Ok((selection, self.fail_on.unwrap_or(fail_on)))
    }
}

fn adjust(selection: &mut Selection, only: Option<&[Rules]>, more: &[Rules], fewer: &[Rules]) {
    if only.is_some() {
        *selection = Selection::only([]);
    }
    for (lists, is_on) in [(only.unwrap_or_default(), true), (more, true), (fewer, false)] {
        lists.iter().flat_map(|rules| &rules.0).for_each(|rule| selection.set(rule, is_on));
    }
}
