//! A scan's summary as one web page, with a chart.

use std::cmp::Reverse;

use kapu_messages::{Message, count, message};
use kapu_scan::AgentTally;
use maud::{Markup, html};

use super::report::{Report, share};
use crate::output::html::{self, Bar, Section, Tone, bars, prose, tile};

const STYLE: &str = include_str!("scan.css");

pub fn page(report: &Report<'_>) -> String {
    let tally = report.tally();
    let failed = report.summary.failed;
    let body = html! {
        @if failed > 0 { p.notice { (message!(scan_html_incomplete, number = count(failed))) } }
        .tiles {
            (tile(count(tally.records), message!(scan_tile_responses), Tone::Plain))
            (tile(count(tally.parsed), message!(scan_tile_files), Tone::Plain))
            (tile(count(tally.revisits), message!(scan_tile_revisits), Tone::Doubtful))
            (tile(count(tally.damaged), message!(scan_tile_damaged), Tone::Bad))
        }
        (remarks(report))
        @if tally.parsed > 0 { (shares(report)) }
        @if let Some(section) = left_out(report) { (section) }
    };
    let responses = message!(scan_responses, number = count(tally.records));
    html::page_with(
        message!(scan_html_title),
        report.headline(responses.to_string()),
        &body,
        STYLE,
        "",
    )
}

fn shares(report: &Report<'_>) -> Section {
    let rows = report.agents().map(|(agent, counts)| {
        html! { td { (agent) } @for share in report.shares(counts) { td.number { (share) } } }
    });
    let content = html! {
        (chart(report))
        (html::table(&report.headings(), rows))
        p { small { (message!(scan_columns_explained)) } }
    };
    Section { id: "shares", heading: report.shares_title(), content }
}

/// One stretch of a crawler's bar.
struct Stretch {
    class: &'static str,
    label: Message,
    files: u64,
}

/// From closed to open. Together they are all files.
fn stretches(counts: &AgentTally) -> [Stretch; 5] {
    let exceptions = counts.closed_but_for_exceptions;
    let stretch = |class, label, files| Stretch { class, label, files };
    [
        stretch("none", message!(scan_chart_none), counts.none),
        stretch("exceptions", message!(scan_chart_exceptions), exceptions),
        stretch("some", message!(scan_chart_some), counts.some - exceptions),
        stretch("all", message!(scan_chart_all), counts.all),
        stretch("undecided", message!(scan_chart_undecided), counts.undecided),
    ]
}

/// A bar for each crawler. The one that is shut out most comes first.
fn chart(report: &Report<'_>) -> Markup {
    let files = report.tally().parsed;
    let mut agents: Vec<_> = report.agents().collect();
    agents.sort_by_key(|(_, counts)| Reverse(counts.none));
    html! {
        ul.legend {
            @for stretch in stretches(&AgentTally::default()) {
                li { span class=(stretch.class) {} (stretch.label) }
            }
        }
        .bars {
            @for (agent, counts) in agents {
                span.url { (agent) }
                (stacked_bar(&stretches(counts), files))
                span.number { (message!(scan_chart_shut_out, share = share(counts.none, files))) }
            }
        }
    }
}

fn stacked_bar(stretches: &[Stretch], files: u64) -> Markup {
    let percent = |part: u64| format!("{:.3}%", 100.0 * part as f64 / files as f64);
    let mut files_before = 0;
    let mut captions = Vec::new();
    let mut rectangles = Vec::new();
    for stretch in stretches.iter().filter(|stretch| stretch.files > 0) {
        let caption = format!("{}: {}", stretch.label, share(stretch.files, files));
        let (x, width) = (percent(files_before), percent(stretch.files));
        rectangles.push(html! {
            rect class=(stretch.class) x=(x) width=(width) height="100%" { title { (caption) } }
        });
        captions.push(caption);
        files_before += stretch.files;
    }
    html! {
        svg role="img" aria-label=(captions.join("; ")) { @for rectangle in rectangles { (rectangle) } }
    }
}

fn remarks(report: &Report<'_>) -> Section {
    let content = html! {
        ul {
            @for remark in report.remarks() { li { (prose(&remark)) } }
            @if let Some(advice) = report.how_to_count_sites() { li { (prose(&advice)) } }
            @for warning in report.warnings.messages() { li { (prose(&warning)) } }
        }
    };
    Section { id: "remarks", heading: message!(scan_html_remarks), content }
}

fn left_out(report: &Report<'_>) -> Option<Section> {
    let kinds = report.left_out();
    if kinds.is_empty() {
        return None;
    }
    let content = bars(kinds.iter().map(|kind| Bar::new(&kind.label, kind.number, Tone::Plain)));
    Some(Section { id: "left-out", heading: message!(scan_left_out_title), content })
}
