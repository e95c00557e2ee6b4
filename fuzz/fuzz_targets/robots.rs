//! Any bytes parse, and every way of asking about them gives one verdict.
#![no_main]

use kapu::{Agent, Profile, Robots};
use kapu_author::lint::{Selection, lint};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let robots = Robots::parse(file);
    let rules = robots.groups(Profile::Rfc9309).flat_map(|group| group.rules());
    let near_rules = rules.take(8).map(|rule| rule.pattern().replace('*', "a").replace('$', ""));
    let urls = Vec::from_iter(near_rules.chain(["/", "/a/", "/robots.txt"].map(String::from)));

    for agent in ["a", "Googlebot-News", "Bingbot", "YandexBot"] {
        let policy = robots.policy(agent);
        for url in &urls {
            let allowed = policy.check(url).is_allowed();
            assert_eq!(policy.is_allowed(url), allowed, "{agent} {url}");
            assert_eq!(robots.is_allowed(agent, url), allowed, "{agent} {url}");
            let _ = (policy.content_signal(url), policy.content_usage(url), robots.clean_url(url));
        }
        let _ = (policy.crawl_delay(), policy.visit_time(), policy.request_rates().count());
    }
    robots.policy_for(Agent::new("a").with_profile(Profile::Legacy)).access();

    let breaks = file.iter().filter(|byte| matches!(byte, b'\r' | b'\n')).count();
    for finding in lint(file, &Selection::default()) {
        assert!((1..=breaks + 1).contains(&(finding.line as usize)), "{}", finding.message);
    }
});
