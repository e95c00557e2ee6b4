//! Finds the mistakes in a file.

mod options;

use std::cmp::Reverse;

use kapu_author::lint::{self as linter, Finding, Selection};
pub use kapu_author::lint::{Excerpt, Rule, Safety, Severity, all_rules};
use kapu_messages::{Message, code, count, list, message};
use serde::{Deserialize, Serialize};

pub use options::LintOptions;
use options::rules_named;

use crate::error::Error;
use crate::file::RobotsFile;

/// These say that crawlers cannot read the file, or a part of it.
const RULES_FOR_UNREAD_CONTENT: [&str; 2] = ["not-robots-txt", "too-large"];

/// A file, and the rules to run on it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
pub struct LintRequest {
    /// The file.
    pub text: RobotsFile,
    /// The rules to run.
    #[serde(flatten)]
    pub options: LintOptions,
}

/// The mistakes.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
pub struct LintResponse {
    /// In the order of the file. Where their number is limited, the worst come first.
    pub findings: Vec<LintFinding>,
    /// How many there are, those that are left out included.
    pub total: usize,
    /// Why a lack of findings would be no all-clear.
    pub warnings: Vec<Message>,
    /// Whether one of them is bad enough to make the file fail.
    #[serde(skip)]
    pub fails: bool,
}

/// One mistake.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
pub struct LintFinding {
    /// The name of the rule that found it.
    pub rule: &'static str,
    /// How bad it is.
    pub severity: Severity,
    /// Counts from 1.
    pub line: u32,
    /// In characters, counting from 1.
    pub column: usize,
    /// How many characters are at fault.
    pub length: usize,
    /// What will happen.
    pub message: Message,
    /// What to do instead.
    pub help: Message,
    /// Set if kapu can mend it.
    pub fix: Option<Safety>,
    /// The text of the line, to underline the fault in.
    #[serde(skip)]
    pub excerpt: Excerpt,
}

/// Runs the chosen rules.
pub fn run(request: &LintRequest) -> Result<LintResponse, Error> {
    let mut response = run_on(&request.text, &request.options)?;
    if response.warnings.is_empty() {
        response.warnings = warnings_on_unread_content(&request.text, &request.options)?;
    }
    Ok(response)
}

/// `select` may leave out the rules that tell of an error page, in which no other rule finds anything.
/// They then warn, unless `ignore` names them.
fn warnings_on_unread_content(
    file: &RobotsFile,
    options: &LintOptions,
) -> Result<Vec<Message>, Error> {
    if options.select.is_none() {
        return Ok(Vec::new());
    }
    let mut left_out = Selection::only(rules_named(&RULES_FOR_UNREAD_CONTENT.map(String::from))?);
    for rule in options.selection()?.rules().chain(rules_named(&options.ignore)?) {
        left_out.set(rule, false);
    }
    let findings = linter::lint(file.bytes(), &left_out);
    let warnings = findings.into_iter().map(|finding| {
        message!(lint_unread_content, rule = code(finding.rule.name), finding = finding.message)
    });
    Ok(warnings.collect())
}

pub(crate) fn run_on(file: &RobotsFile, options: &LintOptions) -> Result<LintResponse, Error> {
    let selection = options.selection()?;
    let fail_on = options.least_failing_severity()?;

    let mut found = linter::lint(file.bytes(), &selection);
    if let Some(url) = &options.url {
        found.retain(|finding| finding.holds_for_file_at(url));
    }
    let findings: Vec<_> = found.into_iter().map(LintFinding::from).collect();
    let fails = findings.iter().any(|finding| finding.severity >= fail_on);
    let warnings = if selection.is_empty() { vec![message!(lint_no_rules)] } else { Vec::new() };
    Ok(LintResponse { total: findings.len(), findings, warnings, fails })
}

/// Such as "Found 1 error and 2 notes."
pub fn totals<'a>(findings: impl IntoIterator<Item = &'a LintFinding>) -> Message {
    let severities: Vec<_> = findings.into_iter().map(|finding| finding.severity).collect();
    let mut totals = Vec::new();
    for &severity in Severity::ALL {
        let number = severities.iter().filter(|&&found| found == severity).count();
        if number == 0 {
            continue;
        }
        let number = count(number);
        totals.push(match severity {
            Severity::Error => message!(totals_errors, number),
            Severity::Warning => message!(totals_warnings, number),
            Severity::Note => message!(totals_notes, number),
        });
    }
    message!(totals_found, totals = list(totals, Severity::ALL.len()))
}

impl LintResponse {
    /// Puts the worst findings first, and leaves out all after the first `max_findings`.
    pub(crate) fn keep_worst(&mut self, max_findings: usize) {
        self.findings.sort_by_key(|finding| Reverse(finding.severity));
        self.findings.truncate(max_findings);
    }
}

impl From<Finding> for LintFinding {
    fn from(finding: Finding) -> Self {
        Self {
            rule: finding.rule.name,
            severity: finding.severity,
            line: finding.line,
            column: finding.column,
            length: finding.length,
            message: finding.message,
            help: finding.help,
            fix: finding.fix.map(|fix| fix.safety),
            excerpt: finding.excerpt,
        }
    }
}
