//! Findings as SARIF 2.1.0, which code scanning services read.

use std::io::{self, Write};
use std::path::MAIN_SEPARATOR;

use kapu_api::lint::{LintFinding, Rule, all_rules};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::linted::{LintedFile, all_findings, sentence};
use crate::output;

/// The most that GitHub accepts in a run.
const MAX_RESULTS: usize = 25_000;

const ESCAPED_IN_A_PATH: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// A URL keeps its scheme, its query and its own escapes.
const ESCAPED_IN_A_URL: &AsciiSet =
    &ESCAPED_IN_A_PATH.remove(b':').remove(b'?').remove(b'=').remove(b'&').remove(b'%');

pub fn write(out: &mut impl Write, files: &[LintedFile]) -> io::Result<()> {
    if all_findings(files).count() > MAX_RESULTS {
        output::warning("SARIF holds only the first 25,000 findings; --format json has all");
    }
    let findings = all_findings(files).take(MAX_RESULTS);
    let results: Vec<_> = findings.map(|(file, finding)| result(file, finding)).collect();
    let rules: Vec<_> = all_rules().iter().map(|rule| rule_descriptor(rule)).collect();

    let log = json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": {
                "driver": { "name": "kapu", "version": env!("CARGO_PKG_VERSION"), "rules": rules },
            },
            "columnKind": "unicodeCodePoints",
            "results": results,
        }],
    });
    output::json_line(out, &log)
}

fn rule_descriptor(rule: &Rule) -> Value {
    json!({
        "id": rule.name,
        "shortDescription": { "text": rule.summary },
        "fullDescription": { "text": rule.explanation },
        "defaultConfiguration": { "level": rule.severity, "enabled": rule.is_default },
    })
}

fn result(file: &str, finding: &LintFinding) -> Value {
    // In a SARIF message, square brackets make a link.
    let text = sentence(finding).to_string().replace('[', "\\[").replace(']', "\\]");
    json!({
        "ruleId": finding.rule,
        "level": finding.severity,
        "message": { "text": text },
        "locations": [{
            "physicalLocation": {
                "artifactLocation": { "uri": uri_of(file) },
                "region": { "startLine": finding.line, "startColumn": finding.column },
            },
        }],
    })
}

fn uri_of(file: &str) -> String {
    let file = file.replace(MAIN_SEPARATOR, "/");
    let escaped = if file.contains("://") { ESCAPED_IN_A_URL } else { ESCAPED_IN_A_PATH };
    utf8_percent_encode(&file, escaped).to_string()
}
