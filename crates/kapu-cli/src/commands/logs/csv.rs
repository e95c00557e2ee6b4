//! A log report as CSV, with a row for each crawler.

use std::io::{self, Write};

use kapu_logs::report::{CrawlerReport, LogReport};

use crate::output::csv_row;

const COLUMNS: [&str; 13] = [
    "agent",
    "known",
    "requests",
    "bytes",
    "requests_per_day",
    "fetched_robots_txt",
    "violations",
    "crawl_delay",
    "peak_per_minute",
    "minutes_too_fast",
    "outside_ranges",
    "lost",
    "gained",
];

pub fn write(out: &mut impl Write, report: &LogReport) -> io::Result<()> {
    csv_row(out, COLUMNS)?;
    for crawler in &report.crawlers {
        csv_row(out, cells(crawler).iter().map(String::as_str))?;
    }
    Ok(())
}

fn cells(crawler: &CrawlerReport) -> [String; COLUMNS.len()] {
    let draft = crawler.draft.as_ref();
    [
        crawler.agent.clone(),
        crawler.known.to_string(),
        crawler.requests.to_string(),
        crawler.bytes.to_string(),
        decimal(crawler.requests_per_day),
        crawler.fetched_robots_txt.to_string(),
        crawler.violations.to_string(),
        or_empty(crawler.crawl_delay.map(decimal)),
        crawler.peak_per_minute.to_string(),
        crawler.minutes_too_fast.to_string(),
        or_empty(crawler.outside_ranges),
        or_empty(draft.map(|draft| draft.lost)),
        or_empty(draft.map(|draft| draft.gained)),
    ]
}

/// As in the JSON: `30.0`, not `30`.
fn decimal(number: f64) -> String {
    serde_json::Value::from(number).to_string()
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
