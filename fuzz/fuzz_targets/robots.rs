//! Any bytes parse, and every way of asking about them gives one verdict.
#![no_main]

use kapu::{Agent, Profile, Robots};
use kapu_author::lint::{Selection, lint};

/// URLs are made from only the first rules, to keep each run short.
const MAX_RULES: usize = 8;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let robots = Robots::parse(file);
    let urls = urls_to_try(&robots);
    for agent in ["a", "Googlebot-News", "Bingbot", "YandexBot"] {
        check_verdicts_agree(&robots, agent, &urls);
        check_nothing_panics(&robots, agent, &urls);
    }
    let legacy_agent = Agent::new("a").with_profile(Profile::Legacy);
    let _ = robots.policy_for(legacy_agent).access();
    check_findings_are_within(file);
});

fn urls_to_try(robots: &Robots) -> Vec<String> {
    let rules = robots.groups(Profile::Rfc9309).flat_map(|group| group.rules());
    let mut urls = Vec::new();
    for rule in rules.take(MAX_RULES) {
        urls.push(rule.pattern().replace('*', "a").replace('$', ""));
    }
    urls.extend(["/", "/a/", "/robots.txt"].map(String::from));
    urls
}

fn check_verdicts_agree(robots: &Robots, agent: &str, urls: &[String]) {
    let policy = robots.policy(agent);
    for url in urls {
        let allowed = policy.check(url).is_allowed();
        assert_eq!(policy.is_allowed(url), allowed, "{agent} {url}");
        assert_eq!(robots.is_allowed(agent, url), allowed, "{agent} {url}");
    }
}

/// Asks the questions whose answers there is nothing to compare with.
fn check_nothing_panics(robots: &Robots, agent: &str, urls: &[String]) {
    let policy = robots.policy(agent);
    for url in urls {
        let _ = policy.content_signal(url);
        let _ = policy.content_usage(url);
        let _ = robots.clean_url(url);
    }
    let _ = policy.crawl_delay();
    let _ = policy.visit_time();
    let _ = policy.request_rates().count();
}

fn check_findings_are_within(file: &[u8]) {
    let line_breaks = file.iter().filter(|byte| matches!(byte, b'\r' | b'\n')).count();
    let possible_lines = 1..=line_breaks + 1;
    for finding in lint(file, &Selection::default()) {
        let line = finding.line as usize;
        assert!(possible_lines.contains(&line), "{}", finding.message);
    }
}
