use insta::assert_snapshot;
use kapu_testkit::generate::explosive_pair;
use serde_json::json;

use crate::support::Folder;

const OLD: &str =
    "User-agent: *\nDisallow: /cart/\nCrawl-delay: 2\nSitemap: https://example.com/a.xml\n";

fn edited(new: &str) -> Folder {
    Folder::with_robots(OLD).and("new.txt", new)
}

#[test]
fn json_names_the_url_and_both_lines() {
    let ran = edited("").kapu("diff robots.txt new.txt --agent googlebot --format json");
    assert_eq!((ran.status, &ran.json()["result"]), (1, &json!("different")));
    assert_eq!(
        ran.json()["changes"],
        json!([{
            "agents": ["Googlebot"], "url": "/cart/", "allowed_before": false, "allowed_after": true,
            "line_before": 2, "line_after": null, "rule_before": "Disallow: /cart/", "rule_after": null,
            "whole_site": "opened",
        }])
    );
}

#[test]
fn other_lines_do_not_make_files_different() {
    let ran = edited(&OLD.replace("a.xml", "b.xml")).kapu("diff robots.txt new.txt --format json");
    assert_eq!((ran.status, &ran.json()["result"]), (0, &json!("same")));
    assert_eq!(ran.json()["other"][0]["added"], json!(["https://example.com/b.xml"]));
}

#[test]
fn the_profile_can_be_chosen() {
    let folder = edited(&OLD.replace("/cart/", "/cart/*"));
    let status = |flags| folder.kapu(&format!("diff robots.txt new.txt {flags}")).status;
    assert_eq!([status(""), status("--profile legacy")], [0, 1]);
}

#[test]
fn people_read_the_worst_first() {
    let folder = edited(
        "User-agent: *\nDisallow: /cart\nDisallow: /`a|b`<i>@me\n\nUser-agent: bingbot\nDisallow: /\n",
    );
    assert_snapshot!("text", folder.kapu("diff robots.txt new.txt").out);
    assert_snapshot!("markdown", folder.kapu("diff robots.txt new.txt --format markdown").out);
}

#[test]
fn an_explosion_is_undecided() {
    let [old, new] = explosive_pair();
    let ran = Folder::with_robots(old).piping(new, "diff robots.txt - --agent foo --format json");
    assert_eq!((ran.status, &ran.json()["result"]), (3, &json!("undecided")));
}
