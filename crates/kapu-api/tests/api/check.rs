//! Verdicts from a file that is at hand, and from one that was fetched.

use kapu::FetchOutcome;
use kapu_api::RobotsFile;
use kapu_api::check::{CheckOptions, Checker, FetchReport};
use kapu_api::urls::{robots_file_url, site_url};
use serde_json::json;

use crate::support::{SHOP, answer, refusal};

fn options(agents: &[&str]) -> CheckOptions {
    let agents = agents.iter().map(ToString::to_string).collect();
    CheckOptions { agents, profile: None, raw: false, explain: false }
}

fn fetched_with_status(status: u16) -> FetchReport {
    FetchReport {
        robots_url: "https://shop.example/robots.txt".parse().unwrap(),
        status: Some(status),
        redirects: Vec::new(),
        error: None,
        outcome: FetchOutcome::Status(status),
        is_local_failure: false,
        summary: format!("HTTP {status}"),
    }
}

#[test]
fn a_web_page_allows_everything_but_not_without_a_warning() {
    let request = json!({"text": "<!doctype html>", "urls": ["/"], "agents": ["Googlebot"]});
    let response = answer("check", request);
    assert_eq!(response["rows"][0]["allowed"], true);
    let warning = "the file looks like an HTML page. For Googlebot it holds no rules, so \
        everything is allowed. Serve plain text at /robots.txt.";
    assert_eq!(response["warnings"], json!([warning]));
}

#[test]
fn each_engine_reads_a_status_in_its_own_way() {
    let options = options(&["Googlebot", "YandexBot"]);
    let checker = Checker::new(&options).unwrap();
    let rules = checker.rules_after_fetch(&RobotsFile::from(""), fetched_with_status(503));

    let rows: Vec<_> = rules.check("/a").collect();

    assert_eq!(rows[0].allowed, Some(false));
    assert_eq!(rows[0].cause.to_string(), "robots.txt cannot be fetched (HTTP 503)");
    assert_eq!(rows[1].allowed, Some(true));
    assert_eq!(rows[1].cause.to_string(), "there is no robots.txt to obey (HTTP 503)");
}

#[test]
fn a_fetched_file_speaks_only_for_its_own_origin() {
    let options = options(&["Googlebot"]);
    let checker = Checker::new(&options).unwrap();
    let rules = checker.rules_after_fetch(&RobotsFile::from(SHOP), fetched_with_status(200));
    let verdict = |url| rules.check(url).next().unwrap().allowed;

    for own in ["/cart/1", "https://SHOP.example:443/cart/1", "shop.example/cart/1"] {
        assert_eq!(verdict(own), Some(false), "{own}");
    }
    for other in ["http://shop.example/", "https://www.shop.example/", "ftp://shop.example/"] {
        assert_eq!(verdict(other), None, "{other}");
    }
}

#[test]
fn a_site_may_be_typed_without_its_scheme() {
    assert_eq!(site_url(" shop.example/a ").unwrap().as_str(), "https://shop.example/a");
    for path in ["/a", "cart/1", "index.php"] {
        assert!(
            site_url(path).unwrap_err().to_string().contains("does not say which site"),
            "{path}"
        );
    }
}

#[test]
fn a_site_alone_means_its_robots_txt() {
    let url_of = |typed| robots_file_url(typed).unwrap().to_string();
    assert_eq!(url_of("shop.example"), "https://shop.example/robots.txt");
    assert_eq!(url_of("http://shop.example/"), "http://shop.example/robots.txt");
    assert_eq!(url_of("shop.example/draft.txt"), "https://shop.example/draft.txt");
}

#[test]
fn a_mistyped_url_is_refused() {
    for url in ["https:/a", " https:/a", "http:a.test", "https:///a", "https//a.test/a", "mailto:a"]
    {
        let request = json!({"text": SHOP, "urls": ["/", url], "agents": ["Googlebot"]});
        assert!(refusal("check", request).contains("is not a URL"), "{url}");
    }
}

#[test]
fn a_check_of_nothing_or_for_nobody_has_no_rows_and_says_why() {
    let no_urls = json!({"text": SHOP, "urls": [], "agents": ["Googlebot"]});
    let no_agents = json!({"text": SHOP, "urls": ["/"], "agents": []});
    for (request, why) in [(no_urls, "no URLs are given"), (no_agents, "no crawlers are given")] {
        let response = answer("check", request);
        assert_eq!(response["rows"], json!([]));
        assert!(response["warnings"][0].as_str().unwrap().starts_with(why));
    }
}

#[test]
fn text_that_may_be_a_host_or_a_path_gets_a_warning() {
    let text = "User-agent: *\nDisallow: /*.zip$\n";
    let response = answer("check", json!({"text": text, "urls": ["a.zip"], "agents": ["Bingbot"]}));
    assert_eq!(response["rows"][0]["allowed"], false);
    assert!(response["warnings"][0].as_str().unwrap().contains("could be a host or a path"));
}

#[test]
fn a_mistyped_agent_gets_a_warning_unless_it_is_raw() {
    let request = |raw| json!({"text": SHOP, "urls": ["/"], "agents": ["GTPBot"], "raw": raw});
    let response = answer("check", request(false));
    assert!(response["warnings"][0].as_str().unwrap().contains("GPTBot"));
    assert_eq!(response["rows"][0]["warnings"], response["warnings"]);
    assert_eq!(answer("check", request(true))["warnings"], json!([]));
}

#[test]
fn backslashes_and_dots_are_read_as_a_browser_reads_them() {
    for url in [r"https:\\shop.example\cart", r"shop.example\cart"] {
        assert_eq!(site_url(url).unwrap().as_str(), "https://shop.example/cart", "{url}");
    }
    for path in [".", "../a", r"\a"] {
        assert!(site_url(path).is_err(), "{path}");
    }
}
