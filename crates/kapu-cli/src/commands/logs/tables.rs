//! A report as tables, which the terminal and the page both show.

use kapu_logs::report::{Count, Crawler, Report};

use crate::output::shortened;

pub const CAVEAT: &str = "A User-Agent can be forged (see --ranges), and old lines are judged by today's file (see --since).";

pub struct Table {
    pub title: String,
    pub headings: &'static [&'static str],
    pub rows: Vec<Vec<String>>,
}

/// Those that have rows.
pub fn tables(report: &Report) -> Vec<Table> {
    let table = |title: &str, figure: &str, headings, rows: Vec<_>| {
        let mark = if report.approximate.contains(&figure) { " (approximate)" } else { "" };
        Table { title: format!("{title}{mark}"), headings, rows }
    };
    let each =
        |rows: fn(&Crawler) -> Vec<Vec<String>>| report.crawlers.iter().flat_map(rows).collect();
    let counts = |counts: &[Count]| {
        counts
            .iter()
            .map(|count| vec![shortened(&count.name), count.requests.to_string()])
            .collect()
    };
    let mut rules = Vec::from_iter(&report.rules);
    rules.sort_by_key(|rule| std::cmp::Reverse(rule.requests));
    let (hit, unused) = rules.split_at(rules.partition_point(|rule| rule.requests > 0));
    let hit = hit
        .iter()
        .map(|rule| vec![rule.line.to_string(), shortened(&rule.rule), rule.requests.to_string()]);
    let unused = unused.iter().map(|rule| vec![rule.line.to_string(), shortened(&rule.rule)]);

    let tables = [
        table(
            "Crawlers",
            "",
            &["crawler", "requests", "a day", "MB", "statuses", "robots.txt", "violations"],
            each(overview),
        ),
        table("Outside the published ranges", "", &["crawler", "requests"], each(impostors)),
        table("Violations", "", &["crawler", "requests", "rule", "example"], each(violations)),
        table(
            "Pace against Crawl-delay",
            "pace",
            &["crawler", "delay", "peak a minute", "minutes too fast"],
            each(pace),
        ),
        table("Under the draft", "", &["crawler", "loses", "gains"], each(draft_totals)),
        table(
            "Most visited URLs that the draft changes",
            "draft URLs",
            &["crawler", "becomes", "requests", "URL"],
            draft_urls(report),
        ),
        table("Folders", "folders", &["folder", "requests"], counts(&report.folders)),
        table(
            "Query parameters",
            "parameters",
            &["parameter", "requests"],
            counts(&report.parameters),
        ),
        table(
            "Suggested rules",
            "suggestions",
            &["rule", "requests saved"],
            counts(&report.suggestions),
        ),
        table("Hits for each rule", "", &["line", "rule", "requests"], hit.collect()),
        table(
            "Rules never hit; an obeyed Disallow is one",
            "",
            &["line", "rule"],
            unused.collect(),
        ),
    ];
    tables.into_iter().filter(|table| !table.rows.is_empty()).collect()
}

fn name(crawler: &Crawler) -> String {
    format!(
        "{}{}",
        &crawler.agent[..crawler.agent.floor_char_boundary(30)],
        if crawler.known { "" } else { " (unknown)" }
    )
}

fn overview(crawler: &Crawler) -> Vec<Vec<String>> {
    let share = |class: u16| {
        let requests: u64 = crawler
            .statuses
            .range(class * 100..class * 100 + 100)
            .map(|(_, requests)| requests)
            .sum();
        (requests > 0).then(|| {
            format!(
                "{}% {class}xx",
                (100.0 * requests as f64 / crawler.requests as f64).round().max(1.0)
            )
        })
    };
    vec![vec![
        name(crawler),
        crawler.requests.to_string(),
        format!("{:.1}", crawler.requests_per_day),
        format!("{:.1}", crawler.bytes as f64 / 1e6),
        Vec::from_iter((2..=5).filter_map(share)).join(", "),
        if crawler.fetched_robots_txt { "fetched" } else { "not seen" }.into(),
        crawler.violations.to_string(),
    ]]
}

fn impostors(crawler: &Crawler) -> Vec<Vec<String>> {
    Vec::from_iter(crawler.outside_ranges.map(|requests| vec![name(crawler), requests.to_string()]))
}

fn violations(crawler: &Crawler) -> Vec<Vec<String>> {
    let rules = crawler.violated_rules.iter().take(3);
    let example = |urls: &[String]| urls.first().cloned().unwrap_or_default();
    rules
        .map(|r| {
            vec![
                name(crawler),
                r.requests.to_string(),
                format!("line {}: {}", r.line, shortened(&r.rule)),
                example(&r.examples),
            ]
        })
        .collect()
}

fn pace(crawler: &Crawler) -> Vec<Vec<String>> {
    let row = |delay| {
        vec![
            name(crawler),
            format!("{delay} s"),
            crawler.peak_per_minute.to_string(),
            crawler.minutes_too_fast.to_string(),
        ]
    };
    Vec::from_iter(crawler.crawl_delay.map(row))
}

fn draft_totals(crawler: &Crawler) -> Vec<Vec<String>> {
    let changed = crawler.draft.iter().filter(|draft| draft.lost + draft.gained > 0);
    changed
        .map(|draft| vec![name(crawler), draft.lost.to_string(), draft.gained.to_string()])
        .collect()
}

fn draft_urls(report: &Report) -> Vec<Vec<String>> {
    let mut urls = Vec::new();
    for (crawler, draft) in
        report.crawlers.iter().filter_map(|crawler| Some((crawler, crawler.draft.as_ref()?)))
    {
        urls.extend(draft.lost_urls.iter().map(|url| (crawler, "blocked", url)));
        urls.extend(draft.gained_urls.iter().map(|url| (crawler, "allowed", url)));
    }
    urls.sort_by_key(|(_, _, url)| std::cmp::Reverse(url.requests));
    urls.into_iter()
        .map(|(crawler, now, url)| {
            vec![name(crawler), now.into(), url.requests.to_string(), shortened(&url.name)]
        })
        .collect()
}
