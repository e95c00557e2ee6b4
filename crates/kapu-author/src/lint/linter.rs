//! Runs the selected rules on a file.

use super::context::Context;
use super::finding::Finding;
use super::rules::not_robots_txt;
use super::selection::Selection;
use super::silence::is_silenced;
use crate::document::{Document, text_of};

/// The findings of the selected rules, in the order of the file.
pub fn lint(bytes: &[u8], selection: &Selection) -> Vec<Finding> {
    let text = text_of(bytes);
    let document = Document::new(&text);
    let context = Context::new(&document, bytes);
    let is_other_kind = document.other_kind().is_some();

    let mut findings = Vec::new();
    for rule in selection.rules() {
        // In a web page every line is a mistake, and saying so once is enough.
        if is_other_kind && *rule != not_robots_txt::RULE {
            continue;
        }
        for violation in (rule.check)(&context) {
            let line = document.line(violation.line_number);
            if !line.is_some_and(|line| is_silenced(line, rule.name)) {
                findings.push(Finding::new(rule, violation, &text));
            }
        }
    }
    findings.sort_by_key(|finding| (finding.line, finding.column));
    findings
}
