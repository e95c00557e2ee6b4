//! `kapu agents`.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::support::Folder;

const ROBOTS: &str = "\
User-agent: GPTBot
User-agent: =zebra
Disallow: /
User-agent: *
Disallow: /a
";

fn access_of(agent: &str, rows: &Value) -> Value {
    let row = rows.as_array().unwrap().iter().find(|row| row["agent"] == agent);
    row.unwrap()["access"].clone()
}

#[test]
fn each_crawler_gets_all_some_or_none() {
    let report = Folder::with_robots(ROBOTS).kapu("agents robots.txt --format json").json();
    assert_eq!(access_of("GPTBot", &report["agents"]), "none");
    assert_eq!(access_of("Googlebot", &report["agents"]), "some");
    assert_eq!(access_of("AdsBot-Google", &report["agents"]), "all");
    assert_eq!(access_of("=zebra", &report["uncatalogued"]), "none");
    assert_eq!(access_of("*", &report["uncatalogued"]), "some");
}

#[test]
fn without_a_file_it_is_the_catalogue() {
    let folder = Folder::with_robots("");
    let report = folder.kapu("agents --purpose ai-user --format json").json();
    assert_eq!(access_of("ChatGPT-User", &report["agents"]), Value::Null);
    for row in report["agents"].as_array().unwrap() {
        assert_eq!(row["purposes"], json!(["ai-user"]));
    }
    assert_snapshot!(folder.kapu("agents --purpose ads").out);
}

#[test]
fn text_marks_those_that_may_not_obey() {
    assert_snapshot!(
        Folder::with_robots(ROBOTS).kapu("agents robots.txt --purpose ai-training").out
    );
}

#[test]
fn csv_has_a_row_for_each_crawler() {
    let out = Folder::with_robots(ROBOTS).kapu("agents robots.txt --format csv").out;
    assert!(
        out.contains("\nGPTBot,OpenAI,ai-training,none,GPTBot,rfc9309,yes,reported,false,false\n")
    );
    assert!(out.ends_with("\n'=zebra,,,none,'=zebra,rfc9309,,,false,false\n"));
}

#[test]
fn control_tokens_are_marked() {
    let report = Folder::with_robots("").kapu("agents --format json").json();
    let rows = report["agents"].as_array().unwrap();
    let is_control =
        |agent: &str| rows.iter().find(|row| row["agent"] == agent).unwrap()["control"].clone();
    assert_eq!(is_control("Google-Extended"), true);
    assert_eq!(is_control("GPTBot"), false);
}

#[test]
fn it_opens_with_google_and_bing() {
    let out = Folder::with_robots("User-agent: Bingbot\nDisallow: /").kapu("agents robots.txt").out;
    assert!(
        out.starts_with("Bing may not crawl this site at all. Google may crawl the whole site.")
    );
}
