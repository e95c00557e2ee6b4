//! `kapu logs`: the report in each format, and what is said of logs and flags that do not fit.

use insta::assert_snapshot;
use serde_json::json;

use crate::support::Folder;

const ROBOTS: &str = "\
User-agent: *
Crawl-delay: 30
Disallow: /cart/
Disallow: /old/
";

const DRAFT: &str = "\
User-agent: *
Disallow: /shop/
";

/// Googlebot, then an impostor outside its ranges, an unknown bot, a browser and a broken line.
const ACCESS_LOG: &str = concat!(
    r#"
192.0.2.1 - - [01/Jan/2026:10:00:00 +0000] "GET /robots.txt HTTP/1.1" 200 500000 "-" "Googlebot/2.1"
192.0.2.1 - - [01/Jan/2026:10:00:00 +0000] "GET /shop/a?sort=up&size=2 HTTP/1.1" 200 500000 "-" "Googlebot/2.1"
192.0.2.1 - - [01/Jan/2026:10:00:00 +0000] "GET /shop/a?sort=up&size=2 HTTP/1.1" 200 500000 "-" "Googlebot/2.1"
192.0.2.1 - - [01/Jan/2026:10:00:00 +0000] "GET /shop/a?sort=up&size=2 HTTP/1.1" 200 500000 "-" "Googlebot/2.1"
192.0.2.200 - - [02/Jan/2026:10:00:00 +0000] "GET /cart/1 HTTP/1.1" 200 500000 "-" "Googlebot/2.1"
192.0.2.9 - - [03/Jan/2026:10:00:00 +0000] "GET /cart/<script> HTTP/1.1" 200 500000 "-" "ZebraBot/1.0"
192.0.2.9 - - [03/Jan/2026:10:00:00 +0000] "GET /cart/<script> HTTP/1.1" 200 500000 "-" "ZebraBot/1.0"
192.0.2.9 - - [03/Jan/2026:10:00:00 +0000] "GET /cart/<script> HTTP/1.1" 200 500000 "-" "ZebraBot/1.0"
192.0.2.9 - - [03/Jan/2026:10:00:00 +0000] "GET /cart/<script> HTTP/1.1" 200 500000 "-" "ZebraBot/1.0"
192.0.2.9 - - [03/Jan/2026:10:00:00 +0000] "GET /cart/1 HTTP/1.1" 200 500000 "-" "Mozilla/5.0 Firefox/130.0"
"#,
    "garbage \x1B[2J\n",
);

const GOOGLE_RANGES: &str =
    r#"{"prefixes": [{"ipv6Prefix": "2001:db8::/32"}, {"ipv4Prefix": "192.0.2.0/25"}]}"#;

fn folder() -> Folder {
    Folder::with_robots(ROBOTS)
        .and("access.log", ACCESS_LOG)
        .and("draft.txt", DRAFT)
        .and("google.json", GOOGLE_RANGES)
}

#[test]
fn text_tells_the_budget_the_violations_and_the_drafts_effect() {
    let ran = folder()
        .kapu("logs access.log --robots robots.txt --draft draft.txt --ranges google=google.json");
    assert_snapshot!(ran.out + &ran.err);
}

#[test]
fn old_lines_can_be_passed_over_and_logs_add_up() {
    let command = "logs access.log - --robots robots.txt --since 2026-01-02 --format json";
    let report = folder().piping(ACCESS_LOG, command).json();
    assert_eq!(report["lines"], 22);
    assert_eq!(report["unparsed"], 2);

    let crawlers = report["crawlers"].as_array().unwrap();
    assert_eq!(crawlers.len(), 2);
    for (crawler, (agent, requests)) in crawlers.iter().zip([("ZebraBot", 8), ("Googlebot", 2)]) {
        assert_eq!(crawler["agent"], agent);
        assert_eq!(crawler["requests"], requests);
        assert_eq!(crawler["violations"], requests);
    }
}

#[test]
fn csv_has_a_row_for_each_crawler() {
    let ran = folder().kapu("logs access.log --robots robots.txt --format csv");
    assert_snapshot!(ran.out);
}

#[test]
fn html_keeps_text_as_text() {
    let ran = folder().kapu("logs access.log --robots robots.txt --format html");
    assert!(ran.out.contains("/cart/&lt;script&gt;"));
}

#[test]
fn a_log_that_cannot_be_judged_is_refused() {
    let common_format = r#"192.0.2.1 - - [01/Jan/2026:10:00:00 +0000] "GET / HTTP/1.1" 200 5"#;
    let cases = [
        (common_format, "no User-Agent field"),
        ("hello", "--log-format"),
        ("", "no lines"),
        ("BZh91AY&SY", "only gzip is unpacked"),
    ];
    for (log, words) in cases {
        folder().piping(log, "logs - --robots robots.txt").refused(words);
    }
}

#[test]
fn a_flag_with_a_bad_value_is_refused() {
    let folder = folder().and("broken.json", r#"["198.51.100.0/24", "192.0.2.0/33"]"#);
    let cases = [
        ("--log-format '$request $status'", "$http_user_agent"),
        ("--log-format '$request|$http_user_agent'", "no line fits"),
        ("--ranges Googlebot=robots.txt", "not JSON"),
        ("--ranges Google=broken.json", "`192.0.2.0/33` is no valid"),
        ("--since 01/02/2026", "2026-12-01"),
    ];
    for (flag, words) in cases {
        folder.kapu(&format!("logs access.log --robots robots.txt {flag}")).refused(words);
    }
}

#[test]
fn a_flag_that_cannot_do_its_job_says_so() {
    let with_host_name =
        r#"a.example - - [01/Jan/2026:10:00:00 +0000] "GET / HTTP/1.1" 200 5 "-" "Googlebot""#;
    let without_time = r#"{"request": "GET / HTTP/1.1", "http_user_agent": "Googlebot"}"#;
    let folder = folder()
        .and("spaced.json", r#"[" 192.0.2.0/25 ", "2026-01-02T03:04:05"]"#)
        .and("names.log", with_host_name)
        .and("timeless.log", without_time);
    let cases = [
        ("access.log --ranges Gooble=google.json", "is called Gooble"),
        ("names.log --ranges Google=spaced.json", "1 request by Googlebot could not be checked"),
        ("access.log --since 2027-01-01", "10 of 11 lines are older"),
        ("timeless.log --since 2027-01-01", "1 of 1 lines have no time"),
    ];
    for (arguments, words) in cases {
        let ran = folder.kapu(&format!("logs --robots robots.txt {arguments}"));
        assert!(ran.err.contains(words), "{}", ran.err);
    }
}

#[test]
fn no_rule_is_suggested_against_an_asset() {
    let log = r#"192.0.2.1 - - [01/Jan/2026:10:00:00 +0000] "GET /app.css?s=3 HTTP/1.1" 200 5 "-" "Googlebot""#;
    let report = folder().piping(log, "logs - --robots robots.txt --format json").json();
    assert_eq!(report["suggestions"], json!([]));
}

#[test]
fn a_bot_that_calls_itself_mozilla_goes_by_its_site() {
    let log = concat!(
        r#"192.0.2.1 - - [01/Jan/2026:10:00:00 +0000] "GET / HTTP/1.1" 200 5 "-" "#,
        r#""Mozilla/5.0 (X11; http://www.a.example/b)""#,
    );
    let report = folder().piping(log, "logs - --robots robots.txt --format json").json();
    assert_eq!(report["crawlers"][0]["agent"], "a.example");
}
