//! A log report as one web page.

use std::collections::BTreeMap;

use kapu_logs::report::LogReport;
use kapu_messages::message;
use maud::{Markup, html};

use super::tables::{Table, tables};
use crate::output::html::{self, Bar, Tone, bars, tile};

const MAX_CHARTED_CRAWLERS: usize = 12;
const MAX_CHARTED_DAYS: usize = 31;

/// A longer table gets a search box.
const MAX_ROWS_WITHOUT_FILTER: usize = 20;

/// A shorter cell stays on one line, like a number. A longer one may break anywhere, like a URL.
const LONG_CELL_BYTES: usize = 20;

/// The requests of all crawlers together, by date.
type RequestsByDay<'a> = BTreeMap<&'a str, u64>;

pub fn page(report: &LogReport) -> String {
    let days = requests_by_day(report);
    let subtitle = match (days.keys().next(), days.keys().next_back()) {
        (Some(&first), Some(&last)) => message!(logs_dates, first, last),
        _ => message!(logs_no_crawler),
    };
    let body = html! {
        p.notice { (message!(logs_caveat)) }
        (totals(report))
        (busiest_crawlers(report))
        (latest_days(&days))
        @for table in tables(report) {
            (table_section(&table))
        }
    };
    html::page(message!(logs_title), subtitle, &body)
}

fn requests_by_day(report: &LogReport) -> RequestsByDay<'_> {
    let mut days = RequestsByDay::new();
    for crawler in &report.crawlers {
        for (day, requests) in &crawler.days {
            *days.entry(day).or_default() += requests;
        }
    }
    days
}

fn totals(report: &LogReport) -> Markup {
    let violations: u64 = report.crawlers.iter().map(|crawler| crawler.violations).sum();
    html! {
        .tiles {
            (tile(report.lines, message!(logs_tile_lines), Tone::Plain))
            (tile(report.crawler_requests(), message!(logs_tile_requests), Tone::Plain))
            (tile(report.crawlers.len(), message!(logs_tile_crawlers), Tone::Plain))
            (tile(violations, message!(logs_tile_violations), Tone::Bad))
        }
    }
}

fn busiest_crawlers(report: &LogReport) -> Markup {
    let chart = bars(report.crawlers.iter().take(MAX_CHARTED_CRAWLERS).map(|crawler| {
        let tone = if crawler.violations > 0 { Tone::Doubtful } else { Tone::Plain };
        Bar::new(&crawler.agent, crawler.requests, tone)
    }));
    html! {
        section {
            h2 { (message!(logs_chart_busiest)) }
            (chart)
            p { small { (message!(logs_chart_busiest_legend)) } }
        }
    }
}

fn latest_days(days: &RequestsByDay<'_>) -> Markup {
    let latest = days.iter().skip(days.len().saturating_sub(MAX_CHARTED_DAYS));
    let chart = bars(latest.map(|(day, &requests)| Bar::new(day, requests, Tone::Plain)));
    html! {
        section {
            h2 { (message!(logs_chart_days)) }
            (chart)
        }
    }
}

fn table_section(table: &Table) -> Markup {
    let rows = table.rows.iter().map(|row| cells(row));
    html! {
        section {
            h2 { (table.title) }
            @if table.rows.len() > MAX_ROWS_WITHOUT_FILTER {
                (html::filtered_table(&table.headings, rows))
            } @else {
                (html::table(&table.headings, rows))
            }
        }
    }
}

fn cells(row: &[String]) -> Markup {
    html! {
        @for cell in row {
            @let class = if cell.len() < LONG_CELL_BYTES { "number" } else { "url" };
            td class=(class) { (cell) }
        }
    }
}
