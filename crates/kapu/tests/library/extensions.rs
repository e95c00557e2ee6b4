//! Crawl-delay and the other lines outside the RFC.

use std::time::Duration;

use kapu::{ContentUse, Policy, Robots};

fn policy(lines: &str) -> Policy {
    Robots::parse(format!("User-agent: *\n{lines}").as_bytes()).policy("testbot")
}

fn delay(file: &str, agent: &str) -> Option<f64> {
    Robots::parse(file.as_bytes()).policy(agent).crawl_delay().map(|delay| delay.as_secs_f64())
}

#[test]
fn a_delay_is_a_plain_decimal_reported_as_written() {
    let read = |value: &str| delay(&format!("User-agent: *\nCrawl-delay: {value}"), "testbot");
    for bad in ["inf", "NaN", "-3", "slowly", "1e200", "²", "", ".", &"9".repeat(400)] {
        assert_eq!(read(bad), None, "{bad}");
    }
    assert_eq!([read("0.25"), read("0"), read("7200")], [Some(0.25), Some(0.0), Some(7200.0)]);
    assert_eq!(policy("Disallow: /").crawl_delay(), None);
}

#[test]
fn a_delay_belongs_to_the_agents_right_above_it() {
    let (star, own) = ("User-agent: *\nCrawl-delay: 30\n", "User-agent: testbot\nCrawl-delay: 1\n");
    for file in [format!("{star}\n{own}"), format!("{own}\n{star}")] {
        assert_eq!([delay(&file, "testbot"), delay(&file, "other")], [Some(1.0), Some(30.0)]);
    }
    let file = "User-agent: *\nDisallow: /a\nUser-agent: slowbot\nUser-agent: b\nCrawl-delay: 9";
    assert_eq!([delay(file, "testbot"), delay(file, "slowbot")], [None, Some(9.0)]);
    assert_eq!(delay("User-agent: otherbot\nCrawl-delay: 9", "testbot"), None);
}

#[test]
fn a_crawler_that_ignores_crawl_delay_keeps_none() {
    let google = Robots::parse(b"User-agent: *\nCrawl-delay: 5").policy("Googlebot");
    assert_eq!(google.crawl_delay(), None);
    assert_eq!(google.requested_crawl_delay(), Some(Duration::from_secs(5)));
}

#[test]
fn a_named_agent_inherits_no_setting_from_the_star_group() {
    let own =
        policy("Request-rate: 1/20\nContent-Signal: ai-train=no\n\nUser-agent: testbot\nAllow: /");
    assert_eq!((own.request_rates().next(), own.content_signal("/").ai_train()), (None, None));
}

#[test]
fn request_rates_have_units_and_hours() {
    let values = ["3/20", "1/10m 1820-0140", "0/5", "1/0", "1/5x", "1/5 soon", "fast"];
    let policy = policy(&values.map(|value| format!("Request-rate: {value}\n")).concat());
    let rates: Vec<_> = policy.request_rates().collect();
    let pace: Vec<_> =
        rates.iter().map(|rate| (rate.requests(), rate.period().as_secs())).collect();
    assert_eq!(pace, [(3, 20), (1, 600)]);
    let night = rates[1].window().unwrap();
    assert!(night.contains(23, 0) && night.contains(1, 40) && !night.contains(12, 0));
}

#[test]
fn a_visit_time_must_be_a_time_of_day() {
    let window = policy("Visit-time: 0130-0500").visit_time().unwrap();
    assert_eq!((window.start(), window.end()), ((1, 30), (5, 0)));
    assert_eq!(policy("Visit-time: 2790-0500").visit_time(), None);
}

#[test]
fn sitemaps_and_host_count_wherever_they_stand() {
    let robots = Robots::parse(
        b"SITEMAP: https://example.com/Maps/A.xml\nUser-agent: a\nSitemap:\nSite-map: /b.xml\nHost: example.com",
    );
    assert_eq!(Vec::from_iter(robots.sitemaps()), ["https://example.com/Maps/A.xml", "/b.xml"]);
    assert_eq!(robots.host(), Some("example.com"));
}

#[test]
fn clean_param_drops_parameters_under_its_path() {
    let robots =
        Robots::parse(b"Clean-param: s&ref /forum*/show\nClean-param: utm\nClean-param: a b c");
    assert_eq!(robots.clean_params().count(), 2);
    let cases = [
        ("https://example.com/forum2/show?s=1&t=2&ref#p", "https://example.com/forum2/show?t=2#p"),
        ("/other?s=1&utm=2", "/other?s=1"),
        ("/forum/show?s=1", "/forum/show"),
        ("/forum/show?S=1&sid=2#?s", "/forum/show?S=1&sid=2#?s"),
    ];
    for (url, clean) in cases {
        assert_eq!(robots.clean_url(url), clean);
    }
}

#[test]
fn the_longest_content_signal_path_wins() {
    let policy = policy(
        "Content-Signal: search=yes, ai-train=no, use=reference\nContent-Signal: /open/ ai-train=yes",
    );
    let (site, open) = (policy.content_signal("/a"), policy.content_signal("/open/a"));
    assert_eq!((site.search(), site.ai_train(), site.ai_input()), (Some(true), Some(false), None));
    assert_eq!(site.content_use(), Some(ContentUse::Reference));
    assert_eq!((open.search(), open.ai_train()), (None, Some(true)));
}

#[test]
fn content_usage_is_a_strict_dictionary() {
    let train = |lines| policy(lines).content_usage("/a").train_ai();
    assert_eq!(train("Content-Usage: tdm=n, train-ai=n, train-ai=y"), Some(true));
    assert_eq!(train("Content-Usage: train-ai=y\nContent-Usage: train-ai=n"), Some(false));
    assert_eq!(train("Content-Usage: train-ai=n\nContent-Usage: /a train-ai=y"), Some(true));
    assert_eq!(train("Content-Usage: train-ai=no"), None);
    assert_eq!(train("Content-Usage: train-ai=n, Search=y"), None);
    assert_eq!(train("Content-Usage: train-ai=n\nDisallow: /a"), None);
}

#[test]
fn a_groups_license_overrides_the_global_one() {
    let robots = Robots::parse(
        b"License: https://example.com/all.xml\nUser-agent: a\nLicense: https://example.com/a.xml",
    );
    assert_eq!(Vec::from_iter(robots.policy("a").licenses()), ["https://example.com/a.xml"]);
    assert_eq!(Vec::from_iter(robots.policy("b").licenses()), ["https://example.com/all.xml"]);
}
