//! Findings for the terminal, with the source line underlined.

use std::cmp::Reverse;
use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use kapu_author::lint::{Excerpt, Finding, Safety, Severity};

use super::Linted;
use crate::output::{BOLD, GOOD, Safe, count, some_of};

pub fn write(out: &mut impl Write, linted: &[Linted], unfold: bool) -> io::Result<()> {
    for Linted { name, findings } in linted {
        let mut kinds = Vec::from_iter(findings);
        kinds.sort_by_key(|finding| {
            (Reverse(finding.severity), (!unfold).then_some(finding.rule.name))
        });
        let is_alike = |a: &&Finding, b: &&Finding| {
            !unfold && a.rule.name == b.rule.name && a.severity == b.severity
        };
        let mut kinds = Vec::from_iter(kinds.chunk_by(is_alike));
        kinds.sort_by_key(|kind| (Reverse(kind[0].severity), kind[0].line));
        for kind in kinds {
            writeln!(out, "{}\n", render(&Safe(name).to_string(), kind[0], &kind[1..]))?;
        }
    }
    write_totals(out, linted)
}

fn render(file: &str, finding: &Finding, alike: &[&Finding]) -> String {
    let level = match finding.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let title = level.primary_title(Safe(&finding.message).to_string()).id(finding.rule.name);
    let Excerpt { before, marked, after } = &finding.excerpt;
    let [before, at, after] =
        [before, marked, after].map(|part| Safe(part.replace('\t', " ")).to_string());
    let line = finding.line as usize;
    let mut group = match format!("{before}{at}{after}") {
        source if source.is_empty() => title.element(Origin::path(file).line(line)),
        source => {
            let underline = AnnotationKind::Primary.span(before.len()..before.len() + at.len());
            title.element(Snippet::source(source).path(file).line_start(line).annotation(underline))
        }
    };
    group = group.element(Level::HELP.message(Safe(&finding.help).to_string()));
    if !alike.is_empty() {
        let lines = Vec::from_iter(alike.iter().map(|finding| finding.line));
        let plural = if lines.len() == 1 { "" } else { "s" };
        group = group.element(
            Level::NOTE.message(format!("likewise on line{plural} {}", some_of(&lines, 8))),
        );
    }
    Renderer::styled().render(&[group])
}

fn write_totals(out: &mut impl Write, linted: &[Linted]) -> io::Result<()> {
    let findings = || linted.iter().flat_map(|linted| &linted.findings);
    let totals =
        Severity::ALL.iter().map(|&s| (findings().filter(|f| f.severity == s).count(), s.name()));
    let totals = Vec::from_iter(
        totals.filter(|&(number, _)| number > 0).map(|(number, name)| count(number, name)),
    );
    if totals.is_empty() {
        return writeln!(out, "{GOOD}No findings.{GOOD:#}");
    }
    write!(out, "{BOLD}Found {}.{BOLD:#}", some_of(&totals, 3))?;
    match [Safety::Safe, Safety::Unsafe].map(|safety| {
        findings().filter(|f| f.fix.as_ref().is_some_and(|fix| fix.safety == safety)).count()
    }) {
        [0, 0] => writeln!(out),
        [safe, 0] => writeln!(out, " --fix can mend {safe}."),
        [0, daring] => writeln!(out, " --unsafe-fixes can mend {daring}."),
        [safe, daring] => {
            writeln!(out, " --fix can mend {safe}, and --unsafe-fixes {daring} more.")
        }
    }
}
