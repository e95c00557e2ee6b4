//! The verdict, and the few things to do first.

use kapu_audit::{AuditFinding, AuditReport, FindingGroup, Standing, Verdict};
use kapu_author::lint::Severity;
use kapu_messages::{count, message};
use maud::{Markup, html};

use super::findings::{anchor, size_of};
use super::parts::readable_link;
use crate::commands::audit::labels;
use crate::output::html::{Tone, prose, severity_badge, what_to_do};

/// A longer list would be the findings again.
const MAX_FIRST_STEPS: usize = 3;

pub fn verdict(report: &AuditReport, agent: &str, is_site: bool) -> Markup {
    let tone = if is_site { tone_of_site(report) } else { tone_of_page(report) };
    let number = count(report.standings.get(&Standing::Indexable).copied().unwrap_or(0));
    html! {
        section.verdict.(tone) {
            h2 { (prose(&report.headline)) }
            @if is_site && report.verdict != Verdict::Closed {
                p { (message!(audit_indexable_share, agent, number, total = count(report.pages.len()))) }
            }
            @if let Some(doubt) = &report.doubt { p { strong { (prose(doubt)) } } }
            @if !report.complete { p { strong { (message!(audit_partial)) } } }
            @if let Some(baseline) = &report.baseline { p { (labels::baseline_summary(baseline)) } }
            @if !report.notes.is_empty() {
                p { a href="#notes" { (message!(audit_html_see_notes)) } }
            }
        }
    }
}

fn tone_of_site(report: &AuditReport) -> Tone {
    match report.verdict {
        Verdict::Closed | Verdict::Errors => Tone::Bad,
        Verdict::Undecided | Verdict::Warnings => Tone::Doubtful,
        Verdict::Sound if report.complete => Tone::Good,
        Verdict::Sound => Tone::Plain,
    }
}

fn tone_of_page(report: &AuditReport) -> Tone {
    match report.standing_of_start {
        Standing::Indexable => tone_of_site(report),
        Standing::Unread => Tone::Doubtful,
        _ => Tone::Bad,
    }
}

pub fn first_steps(groups: &[FindingGroup<'_>]) -> Markup {
    let urgent = groups.iter().enumerate().filter(|(_, group)| group.severity > Severity::Note);
    let steps: Vec<_> = urgent.take(MAX_FIRST_STEPS).collect();
    html! {
        @if !steps.is_empty() {
            section #first {
                h2 { (message!(audit_html_first_heading)) }
                ol {
                    @for (index, group) in steps {
                        li {
                            a href={ "#" (anchor(index)) } { strong { (prose(group.summary)) } }
                            " " (severity_badge(group.severity)) " " small { (size_of(group)) }
                            (example(group.findings[0]))
                        }
                    }
                }
            }
        }
    }
}

/// The advice may speak of "this page", so it comes with that page.
fn example(finding: &AuditFinding) -> Markup {
    html! {
        p.explanation { (readable_link(&finding.url)) ": " (prose(&finding.message)) }
        p { (what_to_do(&finding.help)) }
    }
}
