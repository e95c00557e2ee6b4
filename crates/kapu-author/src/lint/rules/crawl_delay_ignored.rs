//! Says for each Crawl-delay who ignores it, or how many pages a day it leaves. It goes by the
//! list of User-agent lines above the delay, and by the catalogue of crawlers.

use kapu::syntax::{Key, is_well_formed};
use kapu::{Claim, Crawler};
use kapu_messages::{Argument, code, count, message};

use crate::document::{Group, Line};
use crate::lint::context::Context;
use crate::lint::rule::Rule;
use crate::lint::severity::Severity;
use crate::lint::violation::Violation;

pub static RULE: Rule = Rule {
    name: "crawl-delay-ignored",
    severity: Severity::Note,
    is_default: true,
    fix: None,
    summary: message!(crawl_delay_ignored_summary),
    explanation: message!(crawl_delay_ignored_explanation),
    bad: "User-agent: Googlebot\nCrawl-delay: 10\nDisallow:",
    good: "User-agent: Googlebot\nDisallow:",
    check,
};

const SECONDS_PER_DAY: f64 = 86_400.0;

/// Whom a list of User-agent lines addresses, as far as a delay is concerned.
enum Addressee {
    /// A crawler that is known to ignore Crawl-delay.
    Ignoring(Argument),
    Everyone,
    /// The first name of the list.
    Other(Argument),
}

fn check(file: &Context<'_>) -> Vec<Violation> {
    let mut violations = Vec::new();
    let has_delay = |group: &Group<'_>| group.lines.iter().any(|line| line.is(Key::CrawlDelay));
    for agent_list in file.groups().filter(has_delay).flat_map(|group| group.agent_lists()) {
        let Some(addressee) = addressee_of(agent_list) else { continue };
        for line in agent_list {
            if let Some(seconds) = delay_in_seconds(line) {
                violations.push(describe(line, seconds, &addressee));
            }
        }
    }
    violations
}

fn addressee_of(agent_list: &[Line<'_>]) -> Option<Addressee> {
    let agent_lines = agent_list.iter().filter(|line| line.is(Key::UserAgent));
    let names: Vec<_> = agent_lines.map(Line::agent_name).collect();
    if let Some(&name) = names.iter().find(|name| ignores_delay(name)) {
        return Some(Addressee::Ignoring(name.into()));
    }
    if names.contains(&"*") {
        return Some(Addressee::Everyone);
    }
    Some(Addressee::Other(code(names.first()?)))
}

fn ignores_delay(name: &str) -> bool {
    Crawler::find(name).is_some_and(|crawler| crawler.obeys_crawl_delay() == Claim::No)
}

/// The value of a valid Crawl-delay line, unless it is zero.
fn delay_in_seconds(line: &Line<'_>) -> Option<f64> {
    if !line.is(Key::CrawlDelay) || !is_well_formed(Key::CrawlDelay, &line.value) {
        return None;
    }
    line.value.parse().ok().filter(|&seconds| seconds > 0.0)
}

fn describe(line: &Line<'_>, seconds: f64, addressee: &Addressee) -> Violation {
    let pages = count((SECONDS_PER_DAY / seconds) as u64);
    let message = match addressee {
        Addressee::Ignoring(name) => {
            message!(crawl_delay_ignored_by_crawler, crawler = name.clone())
        }
        Addressee::Everyone => message!(crawl_delay_ignored_for_everyone, pages),
        Addressee::Other(name) => {
            message!(crawl_delay_ignored_if_obeyed, crawler = name.clone(), pages)
        }
    };
    let help = match addressee {
        Addressee::Ignoring(_) => message!(crawl_delay_ignored_help_status),
        Addressee::Everyone | Addressee::Other(_) => message!(crawl_delay_ignored_help_enough),
    };
    Violation::on_line(line, message, help)
}
