//! The last paragraph: whether the file has mistakes, and the worst of them.

use std::cmp::Reverse;
use std::collections::HashSet;

use kapu::syntax::FileKind;
use kapu_messages::{Message, count, id, message};

use super::paragraph::{Paragraph, ParagraphRow, Topic};
use crate::file::RobotsFile;
use crate::lint::{LintFinding, LintResponse, Severity, totals};

const MAX_ROWS: usize = 3;

/// These are only notes where the owner may have meant it. One who did not needs to see them.
const SURPRISING_RULES: [&str; 3] = ["blocks-everything", "group-hides-star", "merged-groups"];

/// `has_raised_alarm` tells that a paragraph above has bad news, which lint may not report.
pub(super) fn paragraph(
    file: &RobotsFile,
    linted: &LintResponse,
    has_raised_alarm: bool,
) -> Paragraph {
    let findings = &linted.findings;
    let has_mistakes = findings.iter().any(|finding| finding.severity > Severity::Note);
    let text =
        if has_mistakes { totals(findings) } else { without_mistakes(linted, has_raised_alarm) };

    let is_shown = |it: &&LintFinding| {
        it.severity > Severity::Note || (!has_mistakes && SURPRISING_RULES.contains(&it.rule))
    };
    let mut shown: Vec<_> = findings.iter().filter(is_shown).collect();
    // The other findings are about the file as it would be in UTF-8, and would contradict the summary.
    if matches!(FileKind::of(file.bytes()), FileKind::Utf16 { .. }) {
        shown.retain(|finding| finding.rule == "bad-encoding");
    }
    shown.sort_by_key(|finding| Reverse(finding.severity));
    let mut seen_rules = HashSet::new();
    shown.retain(|finding| seen_rules.insert(finding.rule));

    let rows: Vec<_> = shown.into_iter().take(MAX_ROWS).map(row).collect();
    let folded = rows.len() < findings.len();
    Paragraph { topic: Topic::Findings, text, rows, alarming: has_mistakes, folded }
}

fn without_mistakes(linted: &LintResponse, has_raised_alarm: bool) -> Message {
    let notes = &linted.findings;
    let has_stopped_early = notes.iter().any(|note| note.message.id() == id!(lint_unfinished));
    if has_stopped_early || !linted.warnings.is_empty() {
        message!(explain_not_all_checked)
    } else if !notes.is_empty() {
        message!(explain_only_notes, notes = count(notes.len()))
    } else if has_raised_alarm {
        message!(explain_nothing_else)
    } else {
        message!(explain_no_mistakes)
    }
}

fn row(finding: &LintFinding) -> ParagraphRow {
    let subject = message!(explain_row_line, line = finding.line);
    ParagraphRow { subject, meaning: finding.message.clone() }
}
