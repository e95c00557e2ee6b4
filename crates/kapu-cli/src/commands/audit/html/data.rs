//! All rows of a report, as JSON for its script.
//!
//! A URL or a message stands in many rows, so each text is written once, and a cell holds its index.

use std::collections::HashMap;

use kapu_audit::{AuditReport, FindingGroup};
use kapu_messages::{Message, message};
use maud::{Markup, PreEscaped, html};
use serde::Serialize;
use serde_json::{Value, json};

use super::pages::tone_of;
use crate::commands::audit::labels;
use crate::commands::audit::tables::{self, Cell, FINDING_COLUMNS, PAGE_COLUMNS};
use crate::output::json_for_html;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Data {
    texts: Vec<String>,
    finding_columns: &'static [&'static str],
    page_columns: &'static [&'static str],
    groups: Vec<Group>,
    mended: Vec<Row>,
    /// It is only exported.
    incomplete: Option<Row>,
    pages: Vec<Row>,
    /// The label and the tone of each, by its name.
    standings: Value,
    words: Value,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Group {
    summary: Message,
    shares_help: bool,
    rows: Vec<Row>,
}

type Row = Vec<Indexed>;

#[derive(Serialize)]
#[serde(untagged)]
enum Indexed {
    Text(u32),
    Urls(Box<[u32]>),
}

#[derive(Default)]
struct Texts {
    index_by_text: HashMap<String, u32>,
}

impl Texts {
    fn row(&mut self, cells: &[Cell<'_>]) -> Row {
        let indexed = cells.iter().map(|cell| match cell {
            Cell::Text(text) => Indexed::Text(self.index_of(text)),
            Cell::Urls(urls) => Indexed::Urls(urls.iter().map(|url| self.index_of(url)).collect()),
        });
        indexed.collect()
    }

    fn index_of(&mut self, text: &str) -> u32 {
        if let Some(&index) = self.index_by_text.get(text) {
            return index;
        }
        let index = self.index_by_text.len() as u32;
        self.index_by_text.insert(text.to_owned(), index);
        index
    }

    fn into_list(self) -> Vec<String> {
        let mut list = vec![String::new(); self.index_by_text.len()];
        for (text, index) in self.index_by_text {
            list[index as usize] = text;
        }
        list
    }
}

pub fn script<'a>(
    report: &AuditReport,
    groups: impl Iterator<Item = &'a FindingGroup<'a>>,
) -> Markup {
    let mut texts = Texts::default();
    let mended = report.baseline.iter().flat_map(|baseline| &baseline.mended);
    let data = Data {
        finding_columns: &FINDING_COLUMNS,
        page_columns: &PAGE_COLUMNS,
        groups: groups.map(|group| group_of(group, &mut texts)).collect(),
        mended: mended.map(|finding| texts.row(&tables::mended_row(finding))).collect(),
        incomplete: tables::incomplete_row(report).map(|row| texts.row(&row)),
        pages: report.pages.iter().map(|page| texts.row(&tables::page_row(report, page))).collect(),
        texts: texts.into_list(),
        standings: standings(report),
        words: words(),
    };
    html! { script #data type="application/json" { (PreEscaped(json_for_html(&data))) } }
}

fn group_of(group: &FindingGroup<'_>, texts: &mut Texts) -> Group {
    let rows = group.findings.iter().map(|finding| texts.row(&tables::finding_row(finding)));
    Group {
        summary: group.summary.clone(),
        shares_help: group.shared_help().is_some(),
        rows: rows.collect(),
    }
}

fn standings(report: &AuditReport) -> Value {
    let entries = report.standings.keys().map(|&standing| {
        let look =
            json!({"label": labels::standing(standing), "tone": tone_of(standing).to_string()});
        (<&str>::from(standing), look)
    });
    entries.collect()
}

/// The script puts numbers in the place of the names in braces.
fn words() -> Value {
    json!({
        "also": message!(audit_html_also),
        "andMore": message!(audit_html_and_more, number = "{number}"),
        "from": message!(audit_html_from),
        "help": message!(html_help_label),
        "inSitemap": message!(audit_html_in_sitemap),
        "linkedFrom": message!(audit_html_column_linked_from),
        "matches": message!(audit_html_matches, findings = "{findings}", pages = "{pages}"),
        "showMore": message!(audit_html_show_more),
    })
}
