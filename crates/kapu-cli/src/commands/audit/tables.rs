//! The findings and the pages of an audit as rows, for CSV and for the HTML report's own export.

use std::borrow::Cow;
use std::sync::Arc;

use kapu_audit::{AuditFinding, AuditReport, MendedFinding, PageReport};
use kapu_messages::message;

pub const FINDING_COLUMNS: [&str; 9] =
    ["rule", "severity", "url", "message", "help", "from", "from_count", "also", "baseline"];

pub const PAGE_COLUMNS: [&str; 11] = [
    "url",
    "standing",
    "cause",
    "status",
    "canonical",
    "redirect",
    "directives",
    "in_sitemap",
    "linked_from",
    "linked_from_count",
    "audit_is_incomplete",
];

/// It stands in the place of a rule, so that a saved table does not pass for all that is wrong.
const INCOMPLETE: &str = "incomplete-audit";

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Table {
    #[default]
    Findings,
    Pages,
}

pub enum Cell<'a> {
    Text(Cow<'a, str>),
    /// In CSV, spaces part them.
    Urls(&'a [Arc<str>]),
}

pub type FindingRow<'a> = [Cell<'a>; FINDING_COLUMNS.len()];
pub type PageRow<'a> = [Cell<'a>; PAGE_COLUMNS.len()];

impl Cell<'_> {
    pub fn to_text(&self) -> Cow<'_, str> {
        match self {
            Self::Text(text) => Cow::Borrowed(text),
            Self::Urls(urls) => Cow::Owned(urls.join(" ")),
        }
    }
}

fn text<'a>(text: impl Into<Cow<'a, str>>) -> Cell<'a> {
    Cell::Text(text.into())
}

pub fn finding_row(finding: &AuditFinding) -> FindingRow<'_> {
    let since_baseline = match finding.is_new {
        Some(true) => "new",
        Some(false) => "known",
        None => "",
    };
    [
        text(finding.rule),
        text(finding.severity.name()),
        text(&*finding.url),
        text(finding.message.to_string()),
        text(finding.help.to_string()),
        Cell::Urls(&finding.from),
        text(finding.from_count.to_string()),
        Cell::Urls(&finding.also),
        text(since_baseline),
    ]
}

pub fn mended_row(finding: &MendedFinding) -> FindingRow<'_> {
    let MendedFinding { rule, severity, url, message } = finding;
    let no_urls = || Cell::Urls(&[]);
    [
        text(rule),
        text(severity),
        text(url),
        text(message),
        text(""),
        no_urls(),
        text(""),
        no_urls(),
        text("mended"),
    ]
}

/// A row with all notes, if the audit has stopped early or has seen too little.
pub fn incomplete_row(report: &AuditReport) -> Option<FindingRow<'_>> {
    if !report.is_incomplete() {
        return None;
    }
    let notes: Vec<String> = report.notes.iter().map(ToString::to_string).collect();
    let help = message!(audit_csv_incomplete_help).to_string();
    let start = &*report.pages.first()?.url;
    let no_urls = || Cell::Urls(&[]);
    Some([
        text(INCOMPLETE),
        text("note"),
        text(start),
        text(notes.join(" ")),
        text(help),
        no_urls(),
        text(""),
        no_urls(),
        text(""),
    ])
}

pub fn page_row<'a>(report: &AuditReport, page: &'a PageReport) -> PageRow<'a> {
    [
        text(&*page.url),
        text(<&str>::from(page.standing)),
        text(page.cause.to_string()),
        text(page.status.map(|status| status.to_string()).unwrap_or_default()),
        text(page.canonical.as_deref().unwrap_or_default()),
        text(page.redirect.as_deref().unwrap_or_default()),
        text(page.directives.join(", ")),
        text(page.in_sitemap.to_string()),
        Cell::Urls(&page.linked_from),
        text(page.linked_from_count.to_string()),
        text(report.is_incomplete().to_string()),
    ]
}
