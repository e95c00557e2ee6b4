//! Crawlers are told from browsers, and from each other, by their User-Agent headers.

use std::process::Command;

use kapu::Crawler;
use kapu_logs::identify;
use kapu_testkit::setting;
use serde::Deserialize;

#[test]
fn browsers_are_no_crawlers() {
    let chrome = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0";
    let yandex_app = "YaBrowser/24.1 Yandex/24.1";
    let headers = [
        &format!("Mozilla/5.0 (Windows NT 10.0; Win64; x64) {chrome} Safari/537.36 Edg/130.0"),
        &format!("Mozilla/5.0 (Linux; Android 9; CUBOT X19) {chrome} Mobile Safari/537.36"),
        &format!("Mozilla/5.0 (Linux; Android 13) {chrome} {yandex_app} Mobile Safari/537.36"),
        "Mozilla/5.0 (X11; Linux x86_64; rv:130.0) Gecko/20100101 Firefox/130.0",
        "Mozilla/4.0 (compatible; MSIE 8.0; Windows NT 6.1)",
        "Opera/9.80 (J2ME/MIDP; Opera Mini/9.80) Presto/2.5.25",
        "-",
    ];
    for header in headers {
        assert!(identify(header).is_none(), "{header}");
    }
}

/// An entry of the Python package `crawler-user-agents`.
#[derive(Deserialize)]
struct PublishedCrawler {
    /// A regular expression, such as `^Googlebot\/`.
    pattern: String,
    /// Headers that were seen in real logs.
    instances: Vec<String>,
}

impl PublishedCrawler {
    fn in_catalogue(&self) -> Option<&'static Crawler> {
        let name = self.pattern.replace(['\\', '^'], "");
        Crawler::find(name.trim_end_matches('/'))
    }
}

/// A link does not count: `adidxbot/2.0; +http://www.bing.com/bingbot.htm` is not Bingbot's.
fn carries_token(header: &str, token: &str) -> bool {
    let token = token.to_lowercase();
    let mut words = header.split(' ').filter(|word| !word.contains("://"));
    token.contains(' ') || words.any(|word| word.to_lowercase().contains(&token))
}

/// A pattern also matches the longer tokens of its family, and headers that begin with another
/// token. Either is a right answer.
fn is_identified_as(header: &str, token: &str) -> bool {
    let Some(agent) = identify(header) else { return false };
    let found = agent.token().to_lowercase();
    let begins_the_header = !found.is_empty() && header.to_lowercase().starts_with(&found);
    found.contains(&token.to_lowercase()) || begins_the_header
}

#[test]
fn published_headers_get_their_crawler() {
    let Some(python) = setting("KAPU_PYTHON") else { return };
    let script =
        "import json, crawleruseragents as c; print(json.dumps(c.CRAWLER_USER_AGENTS_DATA))";
    let output = Command::new(python).args(["-c", script]).output().unwrap();
    let published: Vec<PublishedCrawler> = serde_json::from_slice(&output.stdout).unwrap();

    let mut checked = 0;
    let mut misidentified = Vec::new();
    for entry in &published {
        let Some(crawler) = entry.in_catalogue() else { continue };
        for header in &entry.instances {
            if !carries_token(header, crawler.token()) {
                continue;
            }
            checked += 1;
            if !is_identified_as(header, crawler.token()) {
                misidentified.push(header);
            }
        }
    }
    assert!(checked > 200, "only {checked} headers were checked");
    assert!(misidentified.is_empty(), "{misidentified:#?}");
}
