use kapu::Claim;
use kapu::internal::is_well_formed;

use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "crawl-delay-ignored",
    severity: Severity::Note,
    is_default: true,
    fix: "",
    summary: "Who ignores a Crawl-delay, and what it costs with the others",
    explanation: "Google, Yandex, Apple and Amazon ignore Crawl-delay. For crawlers that obey \
        it, it caps the pages that they can fetch in a day, which may be fewer than the site \
        has.",
    bad: "User-agent: Googlebot\nCrawl-delay: 10\nDisallow:",
    good: "User-agent: Googlebot\nDisallow:",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    let (mut names, mut is_in_list) = (Vec::new(), false);
    for line in file
        .lines
        .iter()
        .filter(|line| line.is(Key::UserAgent) || line.is_rule() || line.is_setting())
    {
        if line.is(Key::UserAgent) {
            names.truncate(if is_in_list { MOST_NAMES } else { 0 });
            names.push(line.agent_name());
        }
        is_in_list = line.is(Key::UserAgent);
        if !line.is(Key::CrawlDelay)
            || names.is_empty()
            || !is_well_formed(Key::CrawlDelay, &line.value)
        {
            continue;
        }
        let Some(seconds) = line.value.parse::<f64>().ok().filter(|&seconds| seconds > 0.0) else {
            continue;
        };
        let pages = count((86_400.0 / seconds) as usize, "page");
        let ignores = |name: &&&str| {
            Crawler::find(name).is_some_and(|crawler| crawler.obeys_crawl_delay() == Claim::No)
        };
        let (message, help) = match names.iter().find(ignores) {
            Some(name) => (
                format!("{name} ignores Crawl-delay"),
                "to slow it down, answer 429 or 503 when the server is busy",
            ),
            None if names.contains(&"*") => (
                format!(
                    "Google and Yandex ignore Crawl-delay; it holds other crawlers to {pages} a day"
                ),
                ENOUGH,
            ),
            None => (
                format!("if it obeys Crawl-delay, {} can fetch {pages} a day", quoted(names[0])),
                ENOUGH,
            ),
        };
        report.line(line, message).help(help);
    }
}

const MOST_NAMES: usize = 100;
const ENOUGH: &str = "make sure that this is enough for the site";
