//! A log report as tables, which the terminal and the page both show.

use std::cmp::Reverse;

use kapu_logs::report::{Count, CrawlerReport, Figure, LogReport};
use kapu_messages::{Message, message, shortened, value};

/// An unknown bot's name comes from its header, and can be of any length.
const MAX_NAME_BYTES: usize = 30;
const MAX_VIOLATED_RULES_PER_CRAWLER: usize = 3;
const BYTES_PER_MEGABYTE: f64 = 1e6;

pub struct Table {
    pub title: Message,
    pub headings: Vec<Message>,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    fn new(title: Message, headings: impl Into<Vec<Message>>) -> Self {
        Self { title, headings: headings.into(), rows: Vec::new() }
    }
}

/// The tables that have rows.
pub fn tables(report: &LogReport) -> Vec<Table> {
    let crawlers = &report.crawlers;
    let mark_if_approximate = |figure: Figure, mut table: Table| {
        if report.approximate.contains(&figure) {
            table.title = message!(logs_approximate, title = table.title);
        }
        table
    };
    let mut tables = vec![
        overview(crawlers),
        outside_ranges(crawlers),
        violations(crawlers),
        mark_if_approximate(Figure::Pace, pace(crawlers)),
        draft_totals(crawlers),
        mark_if_approximate(Figure::DraftUrls, draft_urls(crawlers)),
        mark_if_approximate(Figure::Folders, folders(report)),
        mark_if_approximate(Figure::Parameters, parameters(report)),
        mark_if_approximate(Figure::Suggestions, suggestions(report)),
        rule_hits(report),
        unused_rules(report),
    ];
    tables.retain(|table| !table.rows.is_empty());
    tables
}

fn name(crawler: &CrawlerReport) -> String {
    let agent = &crawler.agent[..crawler.agent.floor_char_boundary(MAX_NAME_BYTES)];
    if crawler.known {
        return agent.to_owned();
    }
    message!(logs_unknown_bot, agent = value(agent)).to_string()
}

fn overview(crawlers: &[CrawlerReport]) -> Table {
    let headings = [
        message!(logs_column_crawler),
        message!(logs_column_requests),
        message!(logs_column_per_day),
        message!(logs_column_megabytes),
        message!(logs_column_statuses),
        message!(logs_column_robots_txt),
        message!(logs_column_violations),
    ];
    let mut table = Table::new(message!(logs_table_crawlers), headings);
    for crawler in crawlers {
        let robots_txt = if crawler.fetched_robots_txt {
            message!(logs_fetched)
        } else {
            message!(logs_not_fetched)
        };
        table.rows.push(vec![
            name(crawler),
            crawler.requests.to_string(),
            format!("{:.1}", crawler.requests_per_day),
            format!("{:.1}", crawler.bytes as f64 / BYTES_PER_MEGABYTE),
            status_shares(crawler),
            robots_txt.to_string(),
            crawler.violations.to_string(),
        ]);
    }
    table
}

/// Such as `98% 2xx, 2% 4xx`. A class that occurs at all gets at least 1%.
fn status_shares(crawler: &CrawlerReport) -> String {
    let mut shares = Vec::new();
    for class in 2..=5_u16 {
        let in_class = crawler.statuses.iter().filter(|&(status, _)| status / 100 == class);
        let requests: u64 = in_class.map(|(_, requests)| requests).sum();
        if requests > 0 {
            let percent = (100.0 * requests as f64 / crawler.requests as f64).round() as u64;
            shares.push(message!(logs_status_share, percent = percent.max(1), class).to_string());
        }
    }
    shares.join(", ")
}

fn outside_ranges(crawlers: &[CrawlerReport]) -> Table {
    let headings = [message!(logs_column_crawler), message!(logs_column_requests)];
    let mut table = Table::new(message!(logs_table_outside_ranges), headings);
    for crawler in crawlers {
        if let Some(requests) = crawler.outside_ranges {
            table.rows.push(vec![name(crawler), requests.to_string()]);
        }
    }
    table
}

fn violations(crawlers: &[CrawlerReport]) -> Table {
    let headings = [
        message!(logs_column_crawler),
        message!(logs_column_requests),
        message!(logs_column_rule),
        message!(logs_column_example),
    ];
    let mut table = Table::new(message!(logs_table_violations), headings);
    for crawler in crawlers {
        for hits in crawler.violated_rules.iter().take(MAX_VIOLATED_RULES_PER_CRAWLER) {
            table.rows.push(vec![
                name(crawler),
                hits.requests.to_string(),
                message!(logs_rule_at_line, line = hits.line, rule = value(&hits.rule)).to_string(),
                hits.examples.first().cloned().unwrap_or_default(),
            ]);
        }
    }
    table
}

fn pace(crawlers: &[CrawlerReport]) -> Table {
    let headings = [
        message!(logs_column_crawler),
        message!(logs_column_delay),
        message!(logs_column_peak),
        message!(logs_column_minutes_too_fast),
    ];
    let mut table = Table::new(message!(logs_table_pace), headings);
    for crawler in crawlers {
        let Some(delay) = crawler.crawl_delay else { continue };
        table.rows.push(vec![
            name(crawler),
            message!(logs_seconds, seconds = delay.to_string()).to_string(),
            crawler.peak_per_minute.to_string(),
            crawler.minutes_too_fast.to_string(),
        ]);
    }
    table
}

fn draft_totals(crawlers: &[CrawlerReport]) -> Table {
    let headings =
        [message!(logs_column_crawler), message!(logs_column_loses), message!(logs_column_gains)];
    let mut table = Table::new(message!(logs_table_draft), headings);
    for crawler in crawlers {
        let Some(draft) = &crawler.draft else { continue };
        if draft.lost > 0 || draft.gained > 0 {
            table.rows.push(vec![name(crawler), draft.lost.to_string(), draft.gained.to_string()]);
        }
    }
    table
}

/// A URL whose verdict the draft changes for one crawler.
struct ChangedUrl<'a> {
    crawler: &'a CrawlerReport,
    url: &'a Count,
    new_verdict: Message,
}

/// The most visited comes first.
fn changed_urls(crawlers: &[CrawlerReport]) -> Vec<ChangedUrl<'_>> {
    let mut changes = Vec::new();
    for crawler in crawlers {
        let Some(draft) = &crawler.draft else { continue };
        for url in &draft.lost_urls {
            changes.push(ChangedUrl { crawler, url, new_verdict: message!(logs_blocked) });
        }
        for url in &draft.gained_urls {
            changes.push(ChangedUrl { crawler, url, new_verdict: message!(logs_allowed) });
        }
    }
    changes.sort_by_key(|change| Reverse(change.url.requests));
    changes
}

fn draft_urls(crawlers: &[CrawlerReport]) -> Table {
    let headings = [
        message!(logs_column_crawler),
        message!(logs_column_becomes),
        message!(logs_column_requests),
        message!(logs_column_url),
    ];
    let mut table = Table::new(message!(logs_table_draft_urls), headings);
    for change in changed_urls(crawlers) {
        table.rows.push(vec![
            name(change.crawler),
            change.new_verdict.to_string(),
            change.url.requests.to_string(),
            shortened(&change.url.name),
        ]);
    }
    table
}

fn folders(report: &LogReport) -> Table {
    let headings = [message!(logs_column_folder), message!(logs_column_requests)];
    table_of_counts(message!(logs_table_folders), headings, &report.folders)
}

fn parameters(report: &LogReport) -> Table {
    let headings = [message!(logs_column_parameter), message!(logs_column_requests)];
    table_of_counts(message!(logs_table_parameters), headings, &report.parameters)
}

fn suggestions(report: &LogReport) -> Table {
    let headings = [message!(logs_column_rule), message!(logs_column_requests_saved)];
    table_of_counts(message!(logs_table_suggestions), headings, &report.suggestions)
}

fn table_of_counts(title: Message, headings: [Message; 2], counts: &[Count]) -> Table {
    let mut table = Table::new(title, headings);
    for count in counts {
        table.rows.push(vec![shortened(&count.name), count.requests.to_string()]);
    }
    table
}

fn rule_hits(report: &LogReport) -> Table {
    let mut rules: Vec<_> = report.rules.iter().filter(|hits| hits.requests > 0).collect();
    rules.sort_by_key(|hits| Reverse(hits.requests));

    let headings =
        [message!(logs_column_line), message!(logs_column_rule), message!(logs_column_requests)];
    let mut table = Table::new(message!(logs_table_rule_hits), headings);
    for hits in rules {
        let row = vec![hits.line.to_string(), shortened(&hits.rule), hits.requests.to_string()];
        table.rows.push(row);
    }
    table
}

fn unused_rules(report: &LogReport) -> Table {
    let headings = [message!(logs_column_line), message!(logs_column_rule)];
    let mut table = Table::new(message!(logs_table_unused_rules), headings);
    for hits in &report.rules {
        if hits.requests == 0 {
            table.rows.push(vec![hits.line.to_string(), shortened(&hits.rule)]);
        }
    }
    table
}
