//! The flags that choose lint rules.

use std::path::PathBuf;

use anyhow::Result;
use kapu_api::lint::{LintOptions, Severity};

use crate::commands::arguments::one_of;
use crate::input::{Source, config};

#[derive(clap::Args)]
pub struct RuleArgs {
    /// Run only these rules, or `all`
    #[arg(long, value_name = "R", value_delimiter = ',')]
    select: Option<Vec<String>>,
    /// Run these rules too
    #[arg(long, value_name = "R", value_delimiter = ',')]
    extend_select: Vec<String>,
    /// Do not run these rules
    #[arg(long, value_name = "R", value_delimiter = ',')]
    ignore: Vec<String>,
    /// Exit with 1 for a finding that is at least this bad [default: warning]
    #[arg(long, value_name = "SEVERITY", ignore_case = true)]
    #[arg(value_parser = one_of(Severity::ALL, Severity::name))]
    fail_on: Option<Severity>,
    /// Take settings from this file, instead of the nearest kapu.toml
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl RuleArgs {
    /// The flags together with the `kapu.toml` that applies to `source`, both known to be good.
    pub fn options_for(&self, source: &Source) -> Result<LintOptions> {
        let options = LintOptions {
            select: self.select.clone(),
            extend_select: self.extend_select.clone(),
            ignore: self.ignore.clone(),
            fail_on: self.fail_on,
            ..config::lint_options(source, self.config.as_deref())?
        };
        options.validate()?;
        Ok(options)
    }
}
