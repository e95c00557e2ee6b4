//! `kapu diff`.

use insta::assert_snapshot;
use kapu_testkit::generate::explosive_pair;
use serde_json::json;

use crate::support::Folder;

const OLD: &str = "\
User-agent: *
Disallow: /cart/
Crawl-delay: 2
Sitemap: https://example.com/a.xml
";

fn edited(new: &str) -> Folder {
    Folder::with_robots(OLD).and("new.txt", new)
}

#[test]
fn json_names_the_url_and_both_lines() {
    let ran = edited("").kapu("diff robots.txt new.txt --agent googlebot --format json");
    assert_eq!(ran.status, 1);
    assert_eq!(ran.json()["result"], "different");
    assert_eq!(
        ran.json()["changes"],
        json!([{
            "agents": ["Googlebot"],
            "url": "/cart/",
            "allowed_before": false,
            "allowed_after": true,
            "line_before": 2,
            "line_after": null,
            "rule_before": "Disallow: /cart/",
            "rule_after": null,
            "whole_site": "opened",
        }])
    );
}

#[test]
fn other_lines_do_not_make_files_different() {
    let ran = edited(&OLD.replace("a.xml", "b.xml")).kapu("diff robots.txt new.txt --format json");
    assert_eq!(ran.status, 0);
    assert_eq!(ran.json()["result"], "same");
    assert_eq!(ran.json()["other"][0]["added"], json!(["https://example.com/b.xml"]));
}

#[test]
fn the_profile_can_be_chosen() {
    let folder = edited(&OLD.replace("/cart/", "/cart/*"));
    assert_eq!(folder.kapu("diff robots.txt new.txt").status, 0);
    // The oldest crawlers know no wildcards.
    assert_eq!(folder.kapu("diff robots.txt new.txt --profile legacy").status, 1);
}

#[test]
fn people_read_the_worst_first() {
    let new = "\
User-agent: *
Disallow: /cart
Disallow: /`a|b`<i>@me

User-agent: bingbot
Disallow: /
";
    let folder = edited(new);
    assert_snapshot!("text", folder.kapu("diff robots.txt new.txt").out);
    assert_snapshot!("markdown", folder.kapu("diff robots.txt new.txt --format markdown").out);
}

#[test]
fn every_format_says_that_a_file_is_a_web_page() {
    let folder = Folder::with_robots("").and("new.txt", "<!doctype html>");
    let run = |format| folder.kapu(&format!("diff robots.txt new.txt --format {format}"));
    assert!(run("text").err.contains("new.txt looks like an HTML page"));
    assert!(run("json").out.contains("new.txt looks like an HTML page"));
    assert!(run("markdown").out.contains("`new.txt` looks like an HTML page"));
}

#[test]
fn an_explosion_is_undecided() {
    let [old, new] = explosive_pair();
    let ran = Folder::with_robots(old).piping(new, "diff robots.txt - --agent foo --format json");
    assert_eq!(ran.status, 3);
    assert_eq!(ran.json()["result"], "undecided");
}

/// The first line of a comparison of two files.
fn opening(old: &str, new: &str, arguments: &str) -> String {
    let folder = Folder::with_robots(old).and("new.txt", new);
    let out = folder.kapu(&format!("diff robots.txt new.txt {arguments}")).out;
    out.lines().next().unwrap().to_owned()
}

#[test]
fn it_opens_with_who_is_affected() {
    let blocking = |agent: &str, path: &str| format!("User-agent: {agent}\nDisallow: {path}\n");
    assert_eq!(
        opening("", &blocking("GPTBot", "/"), ""),
        "This shuts out GPTBot. Google Search is not affected."
    );
    assert_eq!(
        opening(&blocking("Bingbot", "/a"), &blocking("Bingbot", "/a/"), ""),
        "This opens more URLs to Bing. Google Search is not affected."
    );
    assert!(
        opening("", &blocking("*", "/"), "").starts_with("This shuts out Google Search, Bing and")
    );
    for name in ["GPT-Bot", "anthropic-ai"] {
        assert!(opening("", &blocking(name, "/"), "").contains("names that no known crawler uses"));
    }
}

#[test]
fn google_search_is_cleared_only_if_that_is_proved() {
    let gptbot = "User-agent: GPTBot\nDisallow: /\n";
    for (new, arguments) in [
        ("User-agent: Googlebot-Image\nDisallow: /", ""),
        (
            "User-agent: Googlebot-Image\nUser-agent: GPTBot\nDisallow: /",
            "--agent Googlebot --agent GPTBot",
        ),
        ("User-agent: *\nDisallow: /", "--agent GPTBot"),
        (gptbot, "--profile legacy"),
        (&format!("{gptbot}Sitemap: https://a.test/s.xml"), ""),
    ] {
        let opening = opening("", new, arguments);
        assert!(opening.starts_with("This shuts out"), "{opening}");
        assert!(!opening.contains("Google Search is not affected"), "{opening}");
    }
}

#[test]
fn the_count_of_crawlers_is_that_of_the_section_below() {
    let ran = Folder::with_robots("User-agent: *\nDisallow: /a\n")
        .kapu("edit robots.txt --block ai-training");
    let training_count = kapu::Crawler::with_purpose(kapu::Purpose::AiTraining).count();
    let opening = format!("robots.txt: This shuts out {training_count} crawlers for AI training");
    assert!(ran.err.starts_with(&opening), "{}", ran.err);
    assert!(ran.err.contains(&format!(" and {} more\n", training_count - 5)), "{}", ran.err);
}

#[test]
fn with_fail_on_any_other_lines_count() {
    let old = "User-agent: *\nDisallow: /a\n";
    let status = |added: &str, arguments: &str| {
        let folder = Folder::with_robots(old).and("new.txt", format!("{old}{added}"));
        folder.kapu(&format!("diff robots.txt new.txt {arguments}")).status
    };
    for line in [
        "Sitemap: https://a.test/s.xml",
        "Crawl-delay: 5",
        "Content-Signal: ai-train=no",
        "Clean-param: a",
        "Host: a.test",
    ] {
        assert_eq!(status(line, "--fail-on any"), 1, "{line}");
        assert_eq!(status(line, "--fail-on verdicts"), 0, "{line}");
        assert_eq!(status(line, ""), 0, "{line}");
    }
    assert_eq!(status("# A comment", "--fail-on any"), 0);
    assert_eq!(status("Disallow: /b", "--fail-on any"), 1);
}

#[test]
fn one_exception_does_not_end_a_block() {
    let closed = "User-agent: Googlebot\nDisallow: /\n";
    let opening = opening(closed, &format!("{closed}Allow: /ads.txt"), "--agent Googlebot");
    assert_eq!(opening, "This opens part of the site to Google Search.");
}
