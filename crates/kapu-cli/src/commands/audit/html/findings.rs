//! The findings, folded by their rule.

use kapu_audit::{AuditFinding, FindingGroup, MendedFinding};
use kapu_messages::{Message, count, message};
use maud::{Markup, html};

use super::parts::{and_more, readable_link, url_list};
use crate::output::html::{link, prose, severity_badge, what_to_do};

/// This many of a list are in the markup.
const MAX_FINDINGS_SHOWN: usize = 20;
const MAX_URLS_SHOWN: usize = 5;

/// The id of the group at this place in the report's data.
pub fn anchor(index: usize) -> String {
    format!("group-{index}")
}

pub fn size_of(group: &FindingGroup<'_>) -> Message {
    message!(audit_count_urls, number = count(group.count_urls()))
}

/// `first_index` is the place of the first of `groups` in the report's data.
pub fn groups(groups: &[FindingGroup<'_>], first_index: usize) -> Markup {
    html! {
        @if groups.is_empty() { p { (message!(audit_html_no_findings)) } }
        @for (index, group) in (first_index..).zip(groups) {
            details.group id=(anchor(index)) {
                summary {
                    (severity_badge(group.severity))
                    " " strong { (prose(group.summary)) }
                    " " small { (size_of(group)) }
                }
                (body_of(group))
            }
        }
    }
}

fn body_of(group: &FindingGroup<'_>) -> Markup {
    let shared_help = group.shared_help();
    html! {
        @if let Some(help) = shared_help { p.advice { (what_to_do(help)) } }
        p.explanation { (prose(group.explanation)) }
        p.explanation {
            code { (group.rule) }
            @if let Some(source) = group.source {
                " · " (message!(audit_html_source)) ": " (link(source))
            }
        }
        ul.entries {
            @for finding in group.findings.iter().take(MAX_FINDINGS_SHOWN) {
                (entry(finding, shared_help.is_none()))
            }
            (rest_of(group.findings.len()))
        }
    }
}

fn entry(finding: &AuditFinding, shows_help: bool) -> Markup {
    html! {
        li {
            p.subject { (readable_link(&finding.url)) }
            p { (prose(&finding.message)) }
            @if shows_help { p { (what_to_do(&finding.help)) } }
            dl {
                @if !finding.also.is_empty() {
                    dt { (message!(audit_html_also)) }
                    dd { (url_list(&finding.also, finding.also.len(), MAX_URLS_SHOWN)) }
                }
                @if !finding.from.is_empty() {
                    dt { (message!(audit_html_from)) }
                    dd { (url_list(&finding.from, finding.from_count, MAX_URLS_SHOWN)) }
                }
            }
        }
    }
}

pub fn mended(findings: &[MendedFinding]) -> Markup {
    html! {
        @if findings.is_empty() { p { (message!(audit_html_no_findings)) } }
        ul.entries {
            @for finding in findings.iter().take(MAX_FINDINGS_SHOWN) {
                li { p.subject { (readable_link(&finding.url)) } p { (finding.message) } }
            }
            (rest_of(findings.len()))
        }
    }
}

fn rest_of(findings: usize) -> Markup {
    html! {
        @if findings > MAX_FINDINGS_SHOWN { li { (and_more(findings - MAX_FINDINGS_SHOWN)) } }
    }
}
