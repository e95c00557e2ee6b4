//! An audit as one page to send to a client.

use kapu_audit::{AuditFinding, AuditOptions, AuditReport, Page, Standing};
use kapu_author::lint::Severity;
use kapu_messages::{Message, choice, count, message};
use maud::{Markup, html};

use crate::output::html::{
    Bar, Tone, bars, filtered_table, link, page, prose, severity_badge, severity_tone, tile,
    what_to_do,
};

pub fn document(report: &AuditReport, options: &AuditOptions<'_>) -> String {
    let subtitle =
        message!(audit_html_subtitle, url = options.start.as_str(), agent = options.agent.token());
    let body = html! {
        @if !report.complete {
            p.notice { strong { (message!(audit_html_partial)) } }
        }
        @for note in &report.notes {
            p.notice { (note) }
        }
        (tiles(report))
        (standings_section(report))
        (findings_section(report))
        (pages_section(report))
    };
    page(message!(audit_html_title), subtitle, &body)
}

fn tiles(report: &AuditReport) -> Markup {
    let findings_tile =
        |severity, label| tile(report.count_findings(severity), label, severity_tone(severity));
    html! {
        .tiles {
            (tile(report.pages.len(), message!(audit_html_tile_pages), Tone::Plain))
            (findings_tile(Severity::Error, message!(audit_html_tile_errors)))
            (findings_tile(Severity::Warning, message!(audit_html_tile_warnings)))
            (findings_tile(Severity::Note, message!(audit_html_tile_notes)))
        }
    }
}

fn standings_section(report: &AuditReport) -> Markup {
    let rows = report.pages_by_standing().into_iter().map(|(standing, number)| {
        Bar::new(standing_label(standing), number as u64, standing_tone(standing))
    });
    html! {
        section {
            h2 { (message!(audit_html_standings_heading)) }
            (bars(rows))
        }
    }
}

fn findings_section(report: &AuditReport) -> Markup {
    html! {
        section {
            h2 { (message!(audit_html_findings_heading)) }
            @if report.findings.is_empty() {
                p { (message!(audit_html_no_findings)) }
            }
            @for findings in report.findings_by_rule() {
                (findings_of_one_rule(findings))
            }
        }
    }
}

/// A block that can be folded. It starts folded if the findings are only notes.
fn findings_of_one_rule(findings: &[AuditFinding]) -> Markup {
    let AuditFinding { rule, rule_summary, severity, .. } = &findings[0];
    let shared_help = AuditFinding::shared_help(findings);
    let number = message!(count_findings, number = count(findings.len()));
    html! {
        details open[*severity > Severity::Note] {
            summary {
                (severity_badge(*severity))
                " " strong { (prose(rule_summary)) }
                " " small { (number) " · " (rule) }
            }
            @if let Some(help) = shared_help {
                p { (what_to_do(help)) }
            }
            ul {
                @for finding in findings {
                    li {
                        (link(&finding.url)) br; small { (prose(&finding.message)) }
                        @if shared_help.is_none() {
                            br; small { (what_to_do(&finding.help)) }
                        }
                    }
                }
            }
        }
    }
}

fn pages_section(report: &AuditReport) -> Markup {
    let headings = [
        message!(audit_html_column_url),
        message!(audit_html_column_standing),
        message!(audit_html_column_status),
        message!(audit_html_column_sitemap),
        message!(audit_html_column_causes),
    ];
    html! {
        section {
            h2 { (message!(audit_html_pages_heading)) }
            (filtered_table(&headings, report.pages.iter().map(page_row)))
        }
    }
}

fn page_row(page: &Page) -> Markup {
    let standing = page.standing();
    html! {
        td.url { (link(page.url.as_str())) }
        td { span.badge.(standing_tone(standing)) { (standing_label(standing)) } }
        td.number { @if let Some(status) = page.status { (status) } }
        td { @if page.in_sitemap { (message!(audit_html_in_sitemap)) } }
        td.url { (causes(page).join(", ")) }
    }
}

/// Everything that bears on the standing of a page.
fn causes(page: &Page) -> Vec<String> {
    let mut causes = Vec::new();
    if let Some(obstacle) = &page.blocked_by {
        causes.push(obstacle.to_string());
    }
    causes.extend_from_slice(&page.directives);
    if let Some(target) = &page.redirect {
        causes.push(target.to_string());
    }
    if let Some(error) = &page.error {
        causes.push(error.to_string());
    }
    causes
}

fn standing_label(standing: Standing) -> Message {
    message!(audit_standing, standing = choice(standing.into()))
}

fn standing_tone(standing: Standing) -> Tone {
    match standing {
        Standing::Indexable => Tone::Good,
        Standing::Noindex => Tone::Doubtful,
        Standing::Blocked | Standing::Error => Tone::Bad,
        Standing::Redirect | Standing::NotRead => Tone::Plain,
    }
}
