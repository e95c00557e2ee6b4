//! Mends lint findings: one of them, or all that can be.

use std::collections::BTreeSet;

use kapu_author::lint::{self as linter, Safety};
use kapu_messages::{Message, count, list, message};
use serde::Deserialize;

use crate::error::Error;
use crate::file::RobotsFile;
use crate::lint::LintRequest;
use crate::rewritten::Rewritten;

const MAX_RULES_IN_A_SUMMARY: usize = 8;

/// One finding to mend.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FixRequest {
    /// The file.
    pub text: RobotsFile,
    /// The name of the finding's rule.
    pub rule: String,
    /// The finding's line.
    pub line: u32,
}

/// Applies the fix of one finding. A safe fix is first proved to change no verdict.
pub fn run(request: &FixRequest) -> Result<Rewritten, Error> {
    let file = &request.text;
    let rule = linter::rule_named(&request.rule)?;
    match linter::fix_one(file.bytes(), rule, request.line) {
        Ok(bytes) => Ok(Rewritten::from(bytes)),
        Err(refusal) => Err(file.refused(refusal)),
    }
}

/// The result of [`run_all`].
#[derive(Debug)]
pub struct FixAllResponse {
    /// The content, which is unchanged if there was nothing to mend.
    pub text: Vec<u8>,
    /// Such as "robots.txt: fixed 2 findings (dead-rule)".
    pub summary: Message,
}

/// Applies the safe fixes of the chosen rules, and with [`Safety::Unsafe`] the others too.
pub fn run_all(request: &LintRequest, safety: Safety) -> Result<FixAllResponse, Error> {
    let file = &request.text;
    let selection = request.options.selection()?;
    let fixed = linter::fix(file.bytes(), &selection, safety);
    let fixed = fixed.map_err(|refusal| file.refused(refusal))?;

    let rule_names: BTreeSet<_> = fixed.mended.iter().map(|finding| finding.rule.name).collect();
    let summary = message!(
        fix_summary,
        file = file.name(),
        findings = count(fixed.mended.len()),
        rules = list(rule_names, MAX_RULES_IN_A_SUMMARY),
    );
    Ok(FixAllResponse { text: fixed.bytes, summary })
}
