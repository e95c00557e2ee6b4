//! A log report as one page.

use std::collections::BTreeMap;

use kapu_logs::report::{Crawler, Report};
use maud::html;

use super::tables::{CAVEAT, Table, tables};
use crate::output::html::{self, Bar, Tone, bars, tile};

const MOST_DAYS: usize = 31;

pub fn report(report: &Report) -> String {
    let total = |figure: fn(&Crawler) -> u64| report.crawlers.iter().map(figure).sum::<u64>();
    let tone =
        |crawler: &Crawler| if crawler.violations > 0 { Tone::Doubtful } else { Tone::Plain };
    let busiest = report
        .crawlers
        .iter()
        .take(12)
        .map(|crawler| Bar::new(&crawler.agent, crawler.requests, tone(crawler)));
    let mut days = BTreeMap::<&String, u64>::new();
    report
        .crawlers
        .iter()
        .flat_map(|crawler| &crawler.days)
        .for_each(|(day, requests)| *days.entry(day).or_default() += requests);
    let latest = days
        .iter()
        .skip(days.len().saturating_sub(MOST_DAYS))
        .map(|(&day, &requests)| Bar::new(day, requests, Tone::Plain));
    let span = days
        .keys()
        .next()
        .zip(days.keys().next_back())
        .map_or("No crawler was seen".into(), |(first, last)| format!("{first} to {last}"));

    let body = html! {
        p.notice { (CAVEAT) }
        .tiles {
            (tile(report.lines, "lines", Tone::Plain))
            (tile(total(|crawler| crawler.requests), "crawler requests", Tone::Plain))
            (tile(report.crawlers.len(), "crawlers", Tone::Plain))
            (tile(total(|crawler| crawler.violations), "violations", Tone::Bad))
        }
        section { h2 { "The busiest crawlers" } (bars(busiest)) p { small { "Amber: it fetched something that is blocked." } } }
        section { h2 { "Crawler requests on the latest days" } (bars(latest)) }
        @for Table { title, headings, rows } in tables(report) {
            @let cells = rows.iter().map(|row| html! { @for cell in row { td.(if cell.len() < 20 { "number" } else { "url" }) { (cell) } } });
            section { h2 { (title) } (if rows.len() > 20 { html::filtered_table(headings, cells) } else { html::table(headings, cells) }) }
        }
    };
    html::page("Crawl log report", &span, &body)
}
