//! The meaning of each line.

use insta::assert_snapshot;
use serde_json::Value;

use super::{SHOP, explain};
use crate::support::utf16;

fn lines(robots: impl AsRef<[u8]>, arguments: &str) -> Vec<Value> {
    explain(robots, &format!("--format json {arguments}")).json()["lines"]
        .as_array()
        .unwrap()
        .clone()
}

fn idle_lines(robots: &str, arguments: &str) -> Vec<u64> {
    let idle = lines(robots, arguments).into_iter().filter(|line| line["does_nothing"] == true);
    idle.map(|line| line["line"].as_u64().unwrap()).collect()
}

#[test]
fn every_kind_of_line_has_its_meaning() {
    let robots = "\
Disallow: /early
# A comment
User-agent: *
Disallow: /a/
Disallow: /a/b
Disallow: /c
Allow: /c
Allow: /d
Disallow: e
Disalow: /f
Disallow: /g h
Disallow: /*.pdf$
Disallow: /$
Crawl-delay: 5
Crawl-delay: 9
Content-Signal: ai-train=no
Noindex: /i
Welcome to our site!

User-agent: Googlebot-News
Crawl-delay: 1
Disallow:

User-agent: GTPBot
User-agent: Google-Extended
User-agent: anthropic-ai
Request-rate: soon
Disallow: /
Host: example.com
Clean-param: ref
Sitemap: /sitemap.xml
";
    let out = explain(robots, "--lines").out;
    let (_, table) = out.rsplit_once("\n\n").unwrap();
    assert_snapshot!(table);
}

#[test]
fn blank_lines_and_comments_are_left_out() {
    let lines = lines(SHOP, "");
    let numbers: Vec<_> = lines.iter().map(|line| line["line"].as_u64().unwrap()).collect();
    assert_eq!(numbers, [1, 2, 3, 5, 6, 7, 8, 10]);
    assert_eq!(lines[6]["text"], "Allow: /search/help  # the manual");
}

#[test]
fn the_only_rule_of_a_group_is_never_said_to_be_needless() {
    for rule in ["Disallow:", "Allow: /"] {
        let robots = format!("User-agent: Googlebot\n{rule}\nUser-agent: *\nDisallow: /");
        assert_eq!(idle_lines(&robots, ""), [0; 0], "{rule}");
    }
    let broken = &lines("User-agent: *\nDisallow: a", "")[1];
    assert_eq!(broken["does_nothing"], true);
    assert!(broken["meaning"].as_str().unwrap().contains("Do not just delete it"));
}

#[test]
fn a_line_for_other_crawlers_does_nothing_for_the_chosen_ones() {
    assert_eq!(idle_lines(SHOP, ""), [0; 0]);
    assert_eq!(idle_lines(SHOP, "--agent Googlebot"), [3]);
}

#[test]
fn a_line_past_the_size_limit_does_nothing() {
    let robots = format!("User-agent: *\nDisallow: /a\n#{}\nDisallow: /b\n", "x".repeat(512_000));
    assert_eq!(idle_lines(&robots, ""), [4]);
}

#[test]
fn a_file_from_windows_has_the_same_lines() {
    let windows = format!("\u{feff}{}", SHOP.replace('\n', "\r\n"));
    assert_eq!(lines(&windows, ""), lines(SHOP, ""));

    let in_utf16 = lines(utf16(&windows), "");
    assert_eq!(in_utf16[4]["text"], "Disallow: /cart/");
    assert!(in_utf16[4]["meaning"].as_str().unwrap().contains("does not work for Google"));
}

#[test]
fn a_line_that_misses_its_crawler_says_why() {
    let meaning =
        |robots, arguments, index: usize| lines(robots, arguments)[index]["meaning"].to_string();
    assert!(
        meaning("User-agent: *\nDissallow: /a", "--agent Bingbot", 1)
            .contains("cannot read the line")
    );
    assert!(
        meaning("User-agent: anthropic-ai\nDisallow: /", "", 1).contains("no known crawler uses")
    );
    assert!(meaning("User-agent: bingbot(at)a.test\nDisallow: /", "", 0).contains("does not know"));
    assert!(
        meaning("User-agent: googlebot/2.1\nDisallow: /", "", 0).contains("for Googlebot (Google")
    );
}
