//! Findings for programs: JSON, SARIF and GitHub annotations.

use std::io::{self, Write};

use kapu_author::lint::{Finding, Severity, all_rules};
use serde::Serialize;
use serde_json::json;

use super::Linted;
use crate::output::{self, Safe};

fn each(linted: &[Linted]) -> impl Iterator<Item = (&str, &Finding)> {
    linted.iter().flat_map(|file| file.findings.iter().map(|finding| (file.name.as_str(), finding)))
}

#[derive(Serialize)]
struct Row<'a> {
    file: &'a str,
    rule: &'a str,
    severity: &'a str,
    line: u32,
    column: usize,
    message: String,
    help: String,
    fix: Option<&'a str>,
}

pub fn write_json(out: &mut impl Write, linted: &[Linted]) -> io::Result<()> {
    #[derive(Serialize)]
    struct Report<'a> {
        findings: Vec<Row<'a>>,
    }
    let rows = each(linted).map(
        |(file, Finding { rule, severity, line, column, message, help, fix, .. })| Row {
            file,
            rule: rule.name,
            severity: severity.name(),
            line: *line,
            column: *column,
            message: message.to_string(),
            help: help.to_string(),
            fix: fix.as_ref().map(|fix| fix.safety.name()),
        },
    );
    output::json_line(out, &Report { findings: rows.collect() })
}

pub fn write_sarif(out: &mut impl Write, linted: &[Linted]) -> io::Result<()> {
    /// The most that GitHub accepts in a run.
    const MOST_RESULTS: usize = 25_000;
    let rules = all_rules().iter().map(|rule| {
        json!({
            "id": rule.name,
            "shortDescription": { "text": rule.summary },
            "fullDescription": { "text": rule.explanation },
            "defaultConfiguration": { "level": rule.severity.name(), "enabled": rule.is_default },
        })
    });
    let results = each(linted).take(MOST_RESULTS).map(|(file, finding)| {
        // In a SARIF message, square brackets make a link.
        let text = sentence(finding).replace('[', "\\[").replace(']', "\\]");
        let region = json!({ "startLine": finding.line, "startColumn": finding.column });
        json!({
            "ruleId": finding.rule.name,
            "level": finding.severity.name(),
            "message": { "text": text },
            "locations": [{ "physicalLocation": { "artifactLocation": { "uri": uri(file) }, "region": region } }],
        })
    });
    if each(linted).nth(MOST_RESULTS).is_some() {
        output::warning("SARIF holds only the first 25,000 findings; --format json has all");
    }
    let driver = json!({ "name": "kapu", "version": env!("CARGO_PKG_VERSION"), "rules": Vec::from_iter(rules) });
    let run = json!({ "tool": { "driver": driver }, "columnKind": "unicodeCodePoints", "results": Vec::from_iter(results) });
    let schema = "https://json.schemastore.org/sarif-2.1.0.json";
    output::json_line(out, &json!({ "$schema": schema, "version": "2.1.0", "runs": [run] }))
}

pub fn write_github(out: &mut impl Write, linted: &[Linted]) -> io::Result<()> {
    let data = |text: &str| {
        Safe(text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")).to_string()
    };
    each(linted).try_for_each(|(file, finding @ Finding { rule, line, column, .. })| {
        let level =
            if finding.severity == Severity::Note { "notice" } else { finding.severity.name() };
        let file = data(file).replace(':', "%3A").replace(',', "%2C");
        writeln!(
            out,
            "::{level} file={file},line={line},col={column},title={}::{}",
            rule.name,
            data(&sentence(finding))
        )
    })
}

fn sentence(finding: &Finding) -> String {
    format!("{}; {}", finding.message, finding.help)
}

fn uri(file: &str) -> String {
    let file = file.replace(std::path::MAIN_SEPARATOR, "/");
    let is_url = file.contains("://");
    let is_kept = |byte: u8| {
        byte.is_ascii_alphanumeric()
            || b"/-._~".contains(&byte)
            || (is_url && b":?=&%".contains(&byte))
    };
    file.bytes()
        .map(|byte| if is_kept(byte) { char::from(byte).into() } else { format!("%{byte:02X}") })
        .collect()
}
