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
