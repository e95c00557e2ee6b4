//! Finds mistakes, and mends those that it can.

mod context;
mod finding;
mod fix;
mod rule;
mod rules;
mod silence;

pub(crate) use context::token_for_google;
pub use finding::{Finding, Safety, Severity};
pub(crate) use fix::fix_safely;
pub use fix::{Fixed, fix, fix_one};
pub use rule::{Rule, Selection, reference};

use crate::document::{Document, text_of};
use context::Context;

/// The findings of the selected rules, in the order of the file.
pub fn lint(bytes: &[u8], selection: &Selection) -> Vec<Finding> {
    run(bytes, selection, false)
}

fn run(bytes: &[u8], selection: &Selection, wants_fixes: bool) -> Vec<Finding> {
    let text = text_of(bytes);
    let document = Document::new(&text);
    let context = Context::new(&document, bytes);
    let is_robots_txt = document.what_else_it_is().is_none();

    let mut findings = Vec::new();
    for rule in selection.rules().filter(|rule| is_robots_txt || rule.name == "not-robots-txt") {
        (rule.check)(
            &context,
            &mut finding::Report::new(rule, &document, &mut findings, wants_fixes),
        );
    }
    findings.retain(|finding| {
        !document.line(finding.line).is_some_and(|l| silence::covers(l, finding.rule))
    });
    findings.sort_by_key(|finding| (finding.line, finding.column));
    findings
}
