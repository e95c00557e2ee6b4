//! Finds the expectations that a file does not meet.

use kapu::{Policy, Undecided};
use kapu_messages::{Message, count, message, value};
use toml::Spanned;

use super::expectation::read_tables;
use crate::agent;
use crate::config::{Config, ExpectTable};
use crate::error::Error;
use crate::file::RobotsFile;
use crate::phrases::{allowed_or_blocked, cause_of};

/// A file, and what is expected of it.
#[derive(Debug)]
pub struct ExpectRequest {
    /// The file.
    pub text: RobotsFile,
    /// The `kapu.toml` with the expectations.
    pub config: Config,
}

/// The expectations that are not known to be met. If there are none, the file passes.
#[derive(Debug)]
pub struct ExpectResponse {
    /// In the order of their tables.
    pub unmet: Vec<Unmet>,
    /// Such as "robots.txt meets 9 of 11 expectations".
    pub summary: Message,
    /// What is wrong with the form of the file, and names that look mistyped.
    pub warnings: Vec<Message>,
}

/// Whether a file meets its expectations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExpectResult {
    /// All are proved.
    Passed,
    /// At least one is shown to be broken.
    Failed,
    /// None is shown to be broken, but the work limit left some undecided.
    Undecided,
}

impl ExpectResponse {
    /// The answer for the file as a whole.
    pub fn result(&self) -> ExpectResult {
        if self.unmet.is_empty() {
            ExpectResult::Passed
        } else if self.unmet.iter().all(|unmet| unmet.is_undecided) {
            ExpectResult::Undecided
        } else {
            ExpectResult::Failed
        }
    }
}

/// One expectation that failed for one agent, or could not be settled.
#[derive(Debug)]
pub struct Unmet {
    /// What was expected.
    pub expectation: Message,
    /// Tells it from other expectations, also after `kapu.toml` is edited.
    pub key: String,
    /// The token of the crawler.
    pub agent: String,
    /// The URL or path that shows the failure.
    pub url: Option<String>,
    /// Where that is written, as `kapu.toml:3:7`.
    pub position: String,
    /// False if it failed, and true if the work limit was reached first.
    pub is_undecided: bool,
    /// The URL that shows the failure and the line that decides it, or why nothing is known.
    pub evidence: Message,
}

/// Fails as [`run`] would, for a front end that wants to know before it reads the file.
pub fn validate(config: &Config) -> Result<(), Error> {
    validate_tables(config, own_tables(config)?)?;
    Ok(())
}

/// Fails as [`run_tables`] would, and warns of names that look mistyped.
pub fn validate_tables(
    config: &Config,
    tables: &[Spanned<ExpectTable>],
) -> Result<Vec<Message>, Error> {
    let tables = read_tables(config, tables)?;
    let agents: Vec<_> = tables.into_iter().flat_map(|table| table.agents).collect();
    Ok(agent::lookalike_warnings(&agents))
}

/// Tests each expectation for each agent of its table. Patterns are proved for all their URLs.
pub fn run(request: &ExpectRequest) -> Result<ExpectResponse, Error> {
    run_tables(&request.text, &request.config, own_tables(&request.config)?)
}

/// Those at the top of the file. Without any, a test would pass for nothing.
fn own_tables(config: &Config) -> Result<&[Spanned<ExpectTable>], Error> {
    match config.expect_tables() {
        [] => Err(Error::NoExpectations { file: config.name().to_owned() }),
        tables => Ok(tables),
    }
}

/// Like [`run`], for any `tables` of `config`, such as those of one watched site.
pub fn run_tables(
    file: &RobotsFile,
    config: &Config,
    tables: &[Spanned<ExpectTable>],
) -> Result<ExpectResponse, Error> {
    let tables = read_tables(config, tables)?;

    let mut total = 0;
    let mut unmet = Vec::new();
    for table in &tables {
        for agent in &table.agents {
            let policy = file.robots().policy_for(*agent);
            for expectation in &table.expectations {
                total += 1;
                let counterexample = expectation.counterexample(&policy);
                let evidence = match &counterexample {
                    Ok(None) => continue,
                    Ok(Some(url)) => describe_verdict(url, &policy),
                    Err(Undecided) => message!(expect_undecided),
                };
                unmet.push(Unmet {
                    expectation: expectation.describe(agent),
                    key: expectation.key(agent),
                    agent: agent.token().to_owned(),
                    position: config.position(expectation.text.span()),
                    is_undecided: counterexample.is_err(),
                    url: counterexample.ok().flatten(),
                    evidence,
                });
            }
        }
    }

    let met = count(total - unmet.len());
    let summary = message!(expect_summary, file = file.name(), met, total = count(total));
    let agents: Vec<_> = tables.into_iter().flat_map(|table| table.agents).collect();
    let mut warnings = agent::lookalike_warnings(&agents);
    warnings.extend(file.warnings(&agents));
    Ok(ExpectResponse { unmet, summary, warnings })
}

/// Such as "/cart/1 is blocked (line 3: Disallow: /cart/)".
fn describe_verdict(url: &str, policy: &Policy) -> Message {
    let verdict = policy.check(url);
    message!(
        expect_counterexample,
        url = value(url),
        verdict = allowed_or_blocked(verdict.is_allowed()),
        cause = cause_of(&verdict),
    )
}
