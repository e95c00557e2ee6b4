//! An explanation as one page to send to a client.

use std::cmp::Reverse;

use kapu::Access;
use kapu_api::explain::{Audience, DecidingRule, ExplainResponse, ExplainedLine, Paragraph, Topic};
use kapu_api::lint::{Excerpt, LintFinding, Severity, all_rules};
use kapu_api::{crawler_list, crawler_name};
use kapu_messages::{Message, choice, code, count, message, shortened};
use maud::{Markup, html};

use crate::output::html::{
    Tone, filtered_table, page, prose, prose_with_paths, severity_badge, table, what_to_do,
};

pub fn document(name: &str, response: &ExplainResponse, with_lines: bool) -> String {
    let body = html! {
        @for warning in &response.warnings {
            p.notice { (prose(warning)) }
        }
        (summary_section(&response.summary))
        (findings_section(response))
        (audiences_section(&response.audiences))
        @if with_lines {
            (lines_section(&response.lines))
        }
    };
    page(message!(explain_title), name, &body)
}

fn summary_section(summary: &[Paragraph]) -> Markup {
    let (labelled, leading): (Vec<_>, Vec<_>) = summary
        .iter()
        .filter(|paragraph| paragraph.topic != Topic::Findings)
        .partition(|paragraph| paragraph.topic.label().is_some());
    html! {
        section {
            @for paragraph in leading {
                p.lead.alarming[paragraph.alarming] { (prose(&paragraph.text)) }
                @if !paragraph.rows.is_empty() {
                    dl.rules {
                        @for row in &paragraph.rows {
                            dt { (prose_with_paths(&row.subject)) }
                            dd { (prose_with_paths(&row.meaning)) }
                        }
                    }
                }
            }
            dl.topics {
                @for paragraph in labelled {
                    dt { @if let Some(label) = paragraph.topic.label() { (label) } }
                    dd { (prose(&paragraph.text)) }
                }
            }
        }
    }
}

fn findings_section(response: &ExplainResponse) -> Markup {
    let mut findings: Vec<_> = response.findings.iter().collect();
    findings.sort_by_key(|finding| (Reverse(finding.severity), finding.rule));
    let kinds = findings.chunk_by(|a, b| (a.severity, a.rule) == (b.severity, b.rule));
    let totals = response.summary.iter().find(|paragraph| paragraph.topic == Topic::Findings);
    html! {
        section {
            h2 { (message!(explain_heading_findings)) }
            @if let Some(totals) = totals {
                p { (prose(&totals.text)) }
            }
            @for findings in kinds {
                (findings_of_one_kind(findings))
            }
        }
    }
}

/// A block that can be folded. It starts folded if the findings are only notes.
fn findings_of_one_kind(findings: &[&LintFinding]) -> Markup {
    let first = findings[0];
    let rule = all_rules().iter().find(|rule| rule.name == first.rule);
    html! {
        details open[first.severity > Severity::Note] {
            summary {
                (severity_badge(first.severity))
                @if let Some(rule) = rule { " " strong { (prose(&rule.summary)) } }
                " " small { (message!(count_findings, number = count(findings.len()))) }
            }
            ul {
                @for finding in findings {
                    li {
                        (prose(&with_its_line(finding)))
                        br; small { (what_to_do(&finding.help)) }
                    }
                }
            }
        }
    }
}

/// A client may not have the file at hand.
fn with_its_line(finding: &LintFinding) -> Message {
    let Excerpt { before, marked, after, .. } = &finding.excerpt;
    let text = format!("{before}{marked}{after}");
    if text.trim().is_empty() {
        return finding.message.clone();
    }
    message!(
        explain_finding,
        line = finding.line,
        text = code(text.trim()),
        what = &finding.message
    )
}

fn audiences_section(audiences: &[Audience]) -> Markup {
    let with_access = |access| audiences.iter().filter(move |audience| audience.access == access);
    html! {
        section {
            h2 { (message!(explain_heading_audiences)) }
            @for audience in with_access(Access::Some) {
                (crawlers_block(Access::Some, &audience.agents, &rules_table(audience)))
            }
            // A file may shut out hundreds of crawlers, each by a line of its own.
            @for access in [Access::None, Access::All, Access::Undecided] {
                @let agents: Vec<_> = with_access(access).flat_map(|it| it.agents.clone()).collect();
                @if !agents.is_empty() {
                    (crawlers_block(access, &agents, &html! {}))
                }
            }
        }
    }
}

fn crawlers_block(access: Access, agents: &[String], rules: &Markup) -> Markup {
    let tone = match access {
        Access::All => Tone::Good,
        Access::Undecided => Tone::Doubtful,
        _ => Tone::Plain,
    };
    let names: Vec<_> = agents.iter().map(|agent| crawler_name(agent).to_string()).collect();
    html! {
        details {
            summary {
                span.badge.(tone) { (message!(access_label, access = choice(access.name()))) }
                " " (crawler_list(agents))
            }
            (rules)
            p { small { (names.join(", ")) } }
        }
    }
}

fn rules_table(audience: &Audience) -> Markup {
    let mut rules: Vec<_> = audience.blocked.iter().chain(&audience.exceptions).collect();
    rules.sort_by_key(|rule| rule.line);
    let headings = [
        message!(explain_column_line),
        message!(explain_column_verdict),
        message!(explain_column_rule),
        message!(explain_column_urls),
    ];
    table(&headings, rules.into_iter().map(rule_row))
}

fn rule_row(rule: &DecidingRule) -> Markup {
    let verdict = if rule.allows { message!(verdict_allowed) } else { message!(verdict_blocked) };
    html! {
        td.number { (rule.line) }
        td { (verdict) }
        td.url { code { (shortened(&rule.pattern)) } }
        td.url { (prose_with_paths(&rule.meaning)) }
    }
}

fn lines_section(lines: &[ExplainedLine]) -> Markup {
    let headings = [
        message!(explain_column_line),
        message!(explain_column_text),
        message!(explain_column_meaning),
    ];
    let rows = lines.iter().map(|line| {
        html! {
            td.number { (line.line) }
            td.url { code { (shortened(&line.text)) } }
            td.url.idle[line.does_nothing] { (prose_with_paths(&line.meaning)) }
        }
    });
    html! {
        section {
            h2 { (message!(explain_heading_lines)) }
            (filtered_table(&headings, rows))
        }
    }
}
