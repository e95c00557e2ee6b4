//! Crawl-delay and the other lines outside the RFC.

use std::time::Duration;

use kapu::{ContentUse, Policy, Robots};

fn policy(file: &str, agent: &str) -> Policy {
    Robots::parse(file.as_bytes()).policy(agent)
}

/// The policy of a `User-agent: *` group with these lines.
fn star_policy(lines: &str) -> Policy {
    policy(&format!("User-agent: *\n{lines}"), "testbot")
}

fn delay_in_seconds(file: &str, agent: &str) -> Option<f64> {
    policy(file, agent).crawl_delay().map(|delay| delay.as_secs_f64())
}

#[test]
fn a_delay_is_a_plain_decimal_reported_as_written() {
    let usual = [("0.25", 0.25), ("0", 0.0), ("7200", 7200.0)];
    let odd = [(".5", 0.5), ("5.", 5.0), ("007", 7.0), ("1.5000000000001", 1.5)];
    let rounded = [("0.6666666667", 0.666_666_667), ("1.9999999999", 2.0)];
    for (value, seconds) in usual.into_iter().chain(odd).chain(rounded) {
        let file = format!("User-agent: *\nCrawl-delay: {value}");
        assert_eq!(delay_in_seconds(&file, "testbot"), Some(seconds));
    }
    for value in
        ["inf", "NaN", "-3", "slowly", "1e200", "²", "", ".", "+3", "1.2.1", &"9".repeat(400)]
    {
        let file = format!("User-agent: *\nCrawl-delay: {value}");
        assert_eq!(delay_in_seconds(&file, "testbot"), None, "{value}");
    }
    assert_eq!(star_policy("Disallow: /").crawl_delay(), None);
}

#[test]
fn two_agents_of_one_group_keep_their_own_delays() {
    let star_first = "\
User-agent: *
Crawl-delay: 30

User-agent: testbot
Crawl-delay: 1
";
    let star_last = "\
User-agent: testbot
Crawl-delay: 1

User-agent: *
Crawl-delay: 30
";
    for file in [star_first, star_last] {
        assert_eq!(delay_in_seconds(file, "testbot"), Some(1.0));
        assert_eq!(delay_in_seconds(file, "other"), Some(30.0));
    }
}

#[test]
fn a_delay_belongs_to_the_agents_right_above_it() {
    let file = "\
User-agent: *
Disallow: /a
User-agent: slowbot
User-agent: b
Crawl-delay: 9
";
    assert_eq!(delay_in_seconds(file, "testbot"), None);
    assert_eq!(delay_in_seconds(file, "slowbot"), Some(9.0));
    assert_eq!(delay_in_seconds("User-agent: otherbot\nCrawl-delay: 9", "testbot"), None);
}

#[test]
fn a_crawler_that_ignores_crawl_delay_keeps_none() {
    let google = policy("User-agent: *\nCrawl-delay: 5", "Googlebot");
    assert_eq!(google.crawl_delay(), None);
    assert_eq!(google.requested_crawl_delay(), Some(Duration::from_secs(5)));
}

#[test]
fn a_named_agent_inherits_no_setting_from_the_star_group() {
    let file = "\
User-agent: *
Request-rate: 1/20
Content-Signal: ai-train=no

User-agent: testbot
Allow: /
";
    let policy = policy(file, "testbot");
    assert_eq!(policy.request_rates().next(), None);
    assert_eq!(policy.content_signal("/").ai_train(), None);
}

#[test]
fn request_rates_have_units_and_hours() {
    let lines = "\
Request-rate: 3/20
Request-rate: 1/10m 1820-0140
Request-rate: 0/5
Request-rate: 1/0
Request-rate: 1/5x
Request-rate: 1/5 soon
Request-rate: fast
";
    let rates: Vec<_> = star_policy(lines).request_rates().collect();
    let [always, at_night] = rates[..] else { panic!("{rates:?}") };
    assert_eq!((always.requests(), always.period()), (3, Duration::from_secs(20)));
    assert_eq!((at_night.requests(), at_night.period()), (1, Duration::from_secs(600)));

    let night = at_night.window().unwrap();
    assert!(night.contains(23, 0));
    assert!(night.contains(1, 40));
    assert!(!night.contains(12, 0));
}

#[test]
fn a_visit_time_must_be_a_time_of_day() {
    let window = star_policy("Visit-time: 0130-0500").visit_time().unwrap();
    assert_eq!(window.start(), (1, 30));
    assert_eq!(window.end(), (5, 0));
    assert_eq!(star_policy("Visit-time: 2790-0500").visit_time(), None);
    assert_eq!(star_policy("Visit-time: 0130 0500").visit_time(), Some(window));
    assert_eq!(star_policy("Visit-time: 0130 0500 0700").visit_time(), None);
}

#[test]
fn sitemaps_and_host_count_wherever_they_stand() {
    let file = b"\
SITEMAP: https://example.com/Maps/A.xml
User-agent: a
Sitemap:
Site-map: /b.xml
Host: example.com";
    let robots = Robots::parse(file);
    let sitemaps: Vec<_> = robots.sitemaps().collect();
    assert_eq!(sitemaps, ["https://example.com/Maps/A.xml", "/b.xml"]);
    assert_eq!(robots.host(), Some("example.com"));
}

#[test]
fn clean_param_drops_parameters_under_its_path() {
    let file = b"\
Clean-param: s&ref /forum*/show
Clean-param: utm
Clean-param: a b c
";
    let robots = Robots::parse(file);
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
    let lines = "\
Content-Signal: search=yes, ai-train=no, use=reference
Content-Signal: /open/ ai-train=yes
";
    let policy = star_policy(lines);

    let elsewhere = policy.content_signal("/a");
    assert_eq!(elsewhere.search(), Some(true));
    assert_eq!(elsewhere.ai_train(), Some(false));
    assert_eq!(elsewhere.ai_input(), None);
    assert_eq!(elsewhere.content_use(), Some(ContentUse::Reference));

    let in_open = policy.content_signal("/open/a");
    assert_eq!(in_open.search(), None);
    assert_eq!(in_open.ai_train(), Some(true));
}

#[test]
fn content_usage_is_a_strict_dictionary() {
    let cases = [
        // Within a line, the last value of a key counts.
        ("Content-Usage: tdm=n, train-ai=n, train-ai=y", Some(true)),
        // Between lines, the longer path wins, and then the stricter answer.
        ("Content-Usage: train-ai=n\nContent-Usage: /a train-ai=y", Some(true)),
        ("Content-Usage: train-ai=y\nContent-Usage: train-ai=n", Some(false)),
        // Only `y` and `n` are answers, and an upper-case key voids the line.
        ("Content-Usage: train-ai=no", None),
        ("Content-Usage: train-ai=n, Search=y", None),
        // Nothing is said of a blocked URL.
        ("Content-Usage: train-ai=n\nDisallow: /a", None),
    ];
    for (lines, may_train) in cases {
        assert_eq!(star_policy(lines).content_usage("/a").train_ai(), may_train, "{lines}");
    }
}

/// RFC 9651 §4.2.
#[test]
fn content_usage_counts_only_if_every_member_is_valid() {
    let valid = [
        r#"a="b, c; \"d\\""#,
        r#"a="b, train-ai=y, c=""#,
        "a=(1 b;c=2 \"d e\");f, g=()",
        "a; b=-1.5;c",
        "a=?0,\tb=@1700000000",
        "a=:aGk=:, b=*c/d:e",
        r#"a=%"caf%c3%a9""#,
    ];
    let invalid = [
        "",
        "a=",
        "a=b;C",
        "a=b;",
        "a=é",
        r#"a="b"#,
        r#"a="\b""#,
        "a=(1",
        "a=1b",
        "a=1.2345",
        "a=1234567890123456",
        "a=@1.5",
        "a=?2",
        "a=:a!:",
        r#"a=%"%c3""#,
    ];
    let may_train = |member| {
        star_policy(&format!("Content-Usage: train-ai=n, {member}")).content_usage("/").train_ai()
    };
    for member in valid {
        assert_eq!(may_train(member), Some(false), "{member}");
    }
    for member in invalid {
        assert_eq!(may_train(member), None, "{member}");
    }
}

/// The Content Signals Policy, clause (b).
#[test]
fn a_later_pair_does_not_take_back_a_content_signals_no() {
    for later in ["yes", "maybe"] {
        let policy = star_policy(&format!("Content-Signal: ai-train=no, ai-train={later}"));
        assert_eq!(policy.content_signal("/").ai_train(), Some(false));
    }
}

#[test]
fn a_groups_license_overrides_the_global_one() {
    let file = "\
License: https://example.com/all.xml
User-agent: a
License: https://example.com/a.xml
";
    let named = policy(file, "a");
    assert_eq!(named.licenses().collect::<Vec<_>>(), ["https://example.com/a.xml"]);
    let unnamed = policy(file, "b");
    assert_eq!(unnamed.licenses().collect::<Vec<_>>(), ["https://example.com/all.xml"]);
}
