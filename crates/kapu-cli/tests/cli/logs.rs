use insta::assert_snapshot;
use serde_json::json;

use crate::support::Folder;

fn line(address: u8, day: u8, target: &str, agent: &str) -> String {
    format!(
        "192.0.2.{address} - - [0{day}/Jan/2026:10:00:00 +0000] \"GET {target} HTTP/1.1\" 200 500000 \"-\" \"{agent}\"\n"
    )
}

fn folder() -> Folder {
    let log = [
        line(1, 1, "/robots.txt", "Googlebot/2.1"),
        line(1, 1, "/shop/a?sort=up&size=2", "Googlebot/2.1").repeat(3),
        line(200, 2, "/cart/1", "Googlebot/2.1"),
        line(9, 3, "/cart/<script>", "ZebraBot/1.0").repeat(4),
        line(9, 3, "/cart/1", "Mozilla/5.0 Firefox/130.0"),
        "garbage \x1B[2J\n".into(),
    ];
    Folder::with_robots("User-agent: *\nCrawl-delay: 30\nDisallow: /cart/\nDisallow: /old/")
        .and("access.log", log.concat())
        .and("draft.txt", "User-agent: *\nDisallow: /shop/")
        .and(
            "google.json",
            r#"{"prefixes": [{"ipv6Prefix": "2001:db8::/32"}, {"ipv4Prefix": "192.0.2.0/25"}]}"#,
        )
}

#[test]
fn text_tells_the_budget_the_violations_and_the_drafts_effect() {
    let ran = folder()
        .kapu("logs access.log --robots robots.txt --draft draft.txt --ranges google=google.json");
    assert_snapshot!(ran.out + &ran.err);
}

#[test]
fn old_lines_can_be_passed_over_and_logs_add_up() {
    let folder = folder();
    let report = folder
        .piping(
            folder.read("access.log"),
            "logs access.log - --robots robots.txt --since 2026-01-02 --format json",
        )
        .json();
    let rows = Vec::from_iter(
        report["crawlers"]
            .as_array()
            .unwrap()
            .iter()
            .map(|c| json!([c["agent"], c["requests"], c["violations"]])),
    );
    assert_eq!(
        json!([report["lines"], report["unparsed"], rows]),
        json!([22, 2, [["ZebraBot", 8, 8], ["Googlebot", 2, 2]]])
    );
}

#[test]
fn csv_and_html_keep_text_as_text() {
    let run = |format| {
        folder().kapu(&format!("logs access.log --robots robots.txt --format {format}")).out
    };
    assert_snapshot!(run("csv"));
    assert!(run("html").contains("/cart/&lt;script&gt;"));
}

#[test]
fn a_log_that_cannot_be_judged_is_refused() {
    let run =
        |log: &str, flags| folder().piping(log, &format!("logs - --robots robots.txt {flags}"));
    run("192.0.2.1 - - [01/Jan/2026:10:00:00 +0000] \"GET / HTTP/1.1\" 200 5", "")
        .refused("no User-Agent field");
    run("hello", "").refused("--log-format");
    run("", "").refused("no lines");
    run("", "--log-format '$request $status'").refused("$http_user_agent");
    run("", "--ranges Googlebot=robots.txt").refused("not JSON");
    run("", "--since 01/02/2026").refused("2026-12-01");
}

#[test]
fn a_flag_that_cannot_do_its_job_says_so() {
    let folder = folder()
        .and("broken.json", r#"["1.1.1.0/24", "192.0.2.0/33"]"#)
        .and("spaced.json", r#"[" 192.0.2.0/25 ", "2026-01-02T03:04:05"]"#)
        .and("names.log", line(1, 1, "/", "Googlebot").replace("192.0.2.1", "a.example"))
        .and("timeless.log", r#"{"request": "GET / HTTP/1.1", "http_user_agent": "Googlebot"}"#);
    let cases = [
        ("access.log --ranges Google=broken.json", "`192.0.2.0/33` is no valid"),
        ("access.log --ranges Gooble=google.json", "is called Gooble"),
        ("names.log --ranges Google=spaced.json", "1 request by Googlebot could not be checked"),
        ("access.log --since 2027-01-01", "10 of 11 lines are older"),
        ("timeless.log --since 2027-01-01", "1 of 1 lines have no time"),
        ("access.log --log-format '$request|$http_user_agent'", "no line fits"),
    ];
    for (arguments, words) in cases {
        let err = folder.kapu(&format!("logs --robots robots.txt {arguments}")).err;
        assert!(err.contains(words), "{err}");
    }
}

#[test]
fn no_rule_is_suggested_against_assets_and_no_bot_is_called_mozilla() {
    let log = line(1, 1, "/app.css?s=3", "Googlebot")
        + &line(1, 1, "/", "Mozilla/5.0 (X11; http://www.a.example/b)");
    let report = folder().piping(log, "logs - --robots robots.txt --format json").json();
    assert_eq!(
        (&report["suggestions"], &report["crawlers"][1]["agent"]),
        (&json!([]), &json!("a.example"))
    );
}
