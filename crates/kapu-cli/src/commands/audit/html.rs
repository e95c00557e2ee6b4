//! An audit as one page to send to a client.

use kapu_audit::{Audit, Finding, Options};
use kapu_author::lint::{Severity, find_rule};
use maud::{Markup, html};

use super::{kinds, standing, tally};
use crate::output::count;
use crate::output::html::{self, Bar, Tone, bars, link, prose, tile};

pub fn report(audit: &Audit, options: &Options<'_>) -> String {
    let of =
        |severity| audit.findings.iter().filter(|finding| finding.severity == severity).count();
    let pages =
        tally(audit).into_iter().map(|(name, number)| Bar::new(name, number as u64, tone(name)));
    let subtitle = format!("{}, as {} sees it", options.start, options.agent.token());
    let body = html! {
        @if !audit.complete { p.notice { strong { "This audit is partial." } } }
        @for note in &audit.notes { p.notice { (note) } }
        .tiles {
            (tile(audit.pages.len(), "pages", Tone::Plain))
            (tile(of(Severity::Error), "errors", Tone::Bad))
            (tile(of(Severity::Warning), "warnings", Tone::Doubtful))
            (tile(of(Severity::Note), "notes", Tone::Plain))
        }
        section { h2 { "What the crawler can do" } (bars(pages)) }
        section {
            h2 { "Findings" }
            @if audit.findings.is_empty() { p { "None. robots.txt, the sitemaps and the pages' own directives agree." } }
            @for kind in kinds(audit) { (findings(kind)) }
        }
        section { h2 { "Pages" } (pages_table(audit)) }
    };
    html::page("Crawl audit", &subtitle, &body)
}

fn tone(name: &str) -> Tone {
    match name {
        "indexable" => Tone::Good,
        "noindex" | "warning" => Tone::Doubtful,
        "blocked" | "error" => Tone::Bad,
        _ => Tone::Plain,
    }
}

fn title(rule: &'static str) -> String {
    let title = match rule {
        "hidden-noindex" => "A noindex that crawlers cannot see",
        "blocked-in-sitemap" => "Blocked pages in a sitemap",
        "noindex-in-sitemap" => "Pages with noindex in a sitemap",
        "blocked-asset" => "Blocked styles, scripts or images",
        "blocked-but-linked" => "Links to blocked pages",
        "broken-sitemap" => "A faulty sitemap",
        "conflicting-directives" => "Directives that contradict each other",
        "obsolete-directive" => "Obsolete directives",
        "missing-comma" => "Directives without a comma",
        "misplaced-file" => "robots.txt is in the wrong place",
        "unreachable-file" => "robots.txt cannot be fetched",
        "wrong-content-type" => "robots.txt is not served as plain text",
        "origin-without-file" => "A related origin has no robots.txt",
        "staging-open" => "The staging site is open to search engines",
        _ => return find_rule(rule).map_or(rule.into(), |rule| rule.summary.to_string()),
    };
    title.into()
}

fn findings(kind: &[Finding]) -> Markup {
    let Finding { rule, severity, help, .. } = &kind[0];
    html! {
        details open[*severity > Severity::Note] {
            summary {
                span.badge.(tone(severity.name())) { (severity) } " " strong { (prose(&title(rule))) }
                " " small { (count(kind.len(), "finding")) " · " (rule) }
            }
            p { strong { "What to do: " } (prose(help)) "." }
            ul { @for finding in kind { li { (link(&finding.url)) br; small { (prose(&finding.message)) } } } }
        }
    }
}

fn pages_table(audit: &Audit) -> Markup {
    let rows = audit.pages.iter().map(|page| {
        let detail =
            page.blocked_by.iter().chain(&page.directives).chain(&page.redirect).chain(&page.error);
        html! {
            td.url { (link(&page.url)) }
            td { span.badge.(tone(standing(page))) { (standing(page)) } }
            td.number { @if let Some(status) = page.status { (status) } }
            td { @if page.in_sitemap { "listed" } }
            td.url { (Vec::from_iter(detail.cloned()).join(", ")) }
        }
    });
    html::filtered_table(&["URL", "Standing", "Status", "Sitemap", "Because of"], rows)
}
