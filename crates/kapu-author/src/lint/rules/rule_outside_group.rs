//! Finds rules and delays above the first User-agent line, and offers to put them under `*`.

use kapu::syntax::Key;
use kapu_messages::message;

use crate::document::Line;
use crate::lint::context::Context;
use crate::lint::fix::{Fix, Safety};
use crate::lint::rule::{FixKind, Rule};
use crate::lint::severity::Severity;
use crate::lint::violation::Violation;
use crate::text_edit::Edit;

pub static RULE: Rule = Rule {
    name: "rule-outside-group",
    severity: Severity::Error,
    is_default: true,
    fix: Some(FixKind::Unsafe),
    summary: message!(rule_outside_group_summary),
    explanation: message!(rule_outside_group_explanation),
    bad: "Disallow: /admin/",
    good: "User-agent: *\nDisallow: /admin/",
    check,
};

fn check(file: &Context<'_>) -> Vec<Violation> {
    let orphans: Vec<_> = file
        .lines
        .iter()
        // If a User-agent line is there but faulty, that is the mistake to report.
        .take_while(|line| line.meant_key != Some(Key::UserAgent))
        .filter(|line| line.is_legible && (line.is_rule() || line.is(Key::CrawlDelay)))
        .collect();
    let restricts_nothing = orphans.iter().all(|line| line.is(Key::Allow) || line.value.is_empty());

    // One new line mends them all, so only the first finding has the fix.
    let mut fix = add_star_above(&orphans, file.newline);
    let mut violations = Vec::new();
    for line in orphans {
        let message = message!(rule_outside_group_finding);
        let violation = Violation::on_line(line, message, message!(rule_outside_group_help));
        violations.push(violation.only_a_note_if(restricts_nothing).with_fix(fix.take()));
    }
    violations
}

fn add_star_above(orphans: &[&Line<'_>], newline: &str) -> Option<Fix> {
    // A group without a rule would run on into the next one.
    if !orphans.iter().any(|line| line.is_rule()) {
        return None;
    }
    let edit = Edit::insert(orphans.first()?.start, format!("User-agent: *{newline}"));
    Some(Fix::new(Safety::Unsafe, [edit]))
}
