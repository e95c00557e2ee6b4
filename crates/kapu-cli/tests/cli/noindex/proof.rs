//! Whether the robots.txt lets search engines see the noindex.

use fastrand::Rng;
use insta::assert_snapshot;
use kapu_api::noindex::{self, NoindexRequest, Obstacle, Target, Visibility};
use kapu_messages::Span;
use kapu_testkit::generate::{star_group, word};
use kapu_testkit::{Reply, Server};
use serde_json::{Value, json};

use crate::support::{Folder, Ran};

fn check(robots: &str, arguments: &str) -> Ran {
    Folder::with_robots(robots).kapu(&format!("noindex {arguments} --robots robots.txt"))
}

fn lines_in_the_way(robots: &str, arguments: &str) -> Value {
    let report = check(robots, &format!("{arguments} --for nginx --format json")).json();
    report["obstacles"]
        .as_array()
        .unwrap()
        .iter()
        .map(|obstacle| obstacle["line"].clone())
        .collect()
}

#[test]
fn open_urls_are_proved_visible() {
    let robots = "User-agent: *\nDisallow: /a/\nAllow: /a/b/\nUser-agent: GPTBot\nDisallow: /";
    let ran = check(robots, "/a/b/ /c --for html");
    assert_eq!(ran.status, 0);
    assert!(ran.err.contains("robots.txt is not in the way"));
}

#[test]
fn without_a_file_nothing_is_claimed() {
    let ran = Folder::with_robots("").kapu("noindex /a --for html --format json");
    assert_eq!(ran.json()["result"], "unchecked");
}

#[test]
fn each_kind_of_rule_gets_its_own_advice() {
    let robots = "\
User-agent: *
Disallow: /drafts/
Disallow: /shop/
Disallow: /wp-admin/
User-agent: Bingbot
Disallow: /drafts/old
";
    let ran = check(robots, "/drafts/ /shop/cart/ '/*.pdf$' --for caddy");
    assert_eq!(ran.status, 1);
    assert!(ran.out.contains("X-Robots-Tag"));
    assert_snapshot!(ran.err);
}

#[test]
fn a_rule_that_hides_behind_another_is_named_too() {
    let robots = "User-agent: *\nDisallow: /a/b/\nDisallow: /a/\nDisallow: /c";
    assert_eq!(lines_in_the_way(robots, "/a/b/"), json!([2, 3]));
}

#[test]
fn any_search_engine_counts_unless_crawlers_are_named() {
    let robots = "User-agent: Yandex\nDisallow: /a\nUser-agent: *\nDisallow:";
    assert_eq!(lines_in_the_way(robots, "/a"), json!([2]));
    assert_eq!(lines_in_the_way(robots, "/a --agent Googlebot"), json!([]));
}

#[test]
fn both_spellings_of_a_path_are_one() {
    assert_eq!(lines_in_the_way("User-agent: *\nDisallow: /kos%c3%a1r/", "/kosár/"), json!([2]));
}

#[test]
fn a_web_page_in_place_of_the_file_is_no_silent_pass() {
    let ran = check("<!doctype html><p>Not found", "/a --for html --format json");
    assert!(ran.json()["warnings"][0].as_str().unwrap().contains("HTML page"));
}

#[test]
fn a_site_without_a_file_hides_nothing_but_a_failing_one_is_no_answer() {
    let check_site = |status| {
        let server = Server::start(move |_| Reply::new(status, ""));
        Folder::with_robots("").kapu(&format!("noindex /a --for html --robots {}", server.url("/")))
    };
    let missing = check_site(404);
    assert_eq!(missing.status, 0);
    assert!(missing.err.contains("has no robots.txt"));
    check_site(503).refused("HTTP 503");
}

/// What the owner makes of `line` by following the help.
fn as_advised(line: &str, obstacle: &Obstacle) -> String {
    let code = obstacle.help.spans().into_iter().filter_map(|span| match span {
        Span::Code(text) if text.starts_with("Allow:") || text == "Disallow:" => Some(text),
        _ => None,
    });
    let new_lines: Vec<_> = code.collect();
    let keeps_the_line = obstacle.help.to_string().contains("below line");
    format!("{}\n{}", if keeps_the_line { line } else { "" }, new_lines.join("\n"))
}

#[test]
fn following_the_advice_makes_the_noindex_visible() {
    let run = |robots: &str, pattern: &str| {
        let (patterns, robots) = (vec![pattern.to_owned()], Some(robots.into()));
        noindex::run(&NoindexRequest {
            patterns,
            target: Target::Nginx,
            robots,
            agents: Vec::new(),
        })
        .unwrap()
    };
    let parts = ["a", "b", "/", "*"];
    let mut blocked_count = 0;
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let robots = star_group(rng, 4, &parts, 3) + "User-agent: GPTBot\nDisallow: /\n";
        let pattern = format!("/{}", word(rng, &parts, 4));

        let obstacles = run(&robots, &pattern).obstacles;
        blocked_count += usize::from(!obstacles.is_empty());
        let mut lines: Vec<_> = robots.lines().map(str::to_owned).collect();
        for obstacle in &obstacles {
            let line = &mut lines[obstacle.line as usize - 1];
            *line = as_advised(line, obstacle);
        }

        let mended = lines.join("\n");
        assert_eq!(
            run(&mended, &pattern).result,
            Visibility::Visible,
            "seed {seed}, {pattern}:\n{mended}"
        );
    }
    assert!(blocked_count > 100, "{blocked_count}");
}

#[test]
fn a_tag_for_one_page_is_no_reason_to_open_a_folder() {
    let robots = "User-agent: *\nDisallow: /members/\nDisallow: /members/invoices/";
    assert!(
        check(robots, "/members/ --for html").err.contains("For that one page, give `/members/$`")
    );

    let one_page = check(robots, "'/members/$' --for html").err;
    assert!(
        one_page.contains("add `Allow: /members/$` below line 2") && !one_page.contains("line 3")
    );
}

/// Yandex would read an empty Disallow as `Allow: /`, and open the closed site.
#[test]
fn a_group_that_keeps_a_rule_gets_no_empty_disallow() {
    let ran = check("User-agent: *\nDisallow: /a/\nDisallow: /", "/a/ --for nginx");
    assert!(ran.err.contains("remove line 2") && !ran.err.contains("replace"), "{}", ran.err);
}

#[test]
fn a_second_group_of_a_closed_site_gets_no_empty_disallow_either() {
    let robots = "User-agent: *\nDisallow: /\n\nUser-agent: *\nDisallow: /a/";
    let err = check(robots, "/a/ --for nginx").err;
    assert!(err.contains("replace line 5 with `Allow: /a/`"), "{err}");
}

#[test]
fn a_tag_for_a_pdf_is_not_said_to_be_seen() {
    let err = check("User-agent: *\nDisallow:", "'/*.pdf$' --for html").err;
    assert!(err.contains("a tag cannot hide") && !err.contains("can see"), "{err}");
}

#[test]
fn an_empty_file_is_no_silent_pass() {
    let report = check("", "/a --for html --format json").json();
    assert_eq!(report["warnings"], json!(["robots.txt is empty, so it blocks nothing"]));
}
