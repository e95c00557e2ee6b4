//! The answer for a person.

use insta::assert_snapshot;
use kapu_testkit::generate::large_site;
use kapu_testkit::{Reply, Server};

use super::{SHOP, explain};
use crate::support::Folder;

/// The text without its line breaks, so that a phrase can be looked for.
fn words(robots: &str) -> String {
    explain(robots, "").out.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_says(robots: &str, phrase: &str) {
    let words = words(robots);
    assert!(words.contains(phrase), "{words}");
}

#[test]
fn the_answer_comes_first() {
    let ran = explain(SHOP, "");
    assert_eq!(ran.status, 0);
    assert_snapshot!(ran.out);
}

#[test]
fn a_closed_site_says_so_and_is_a_mistake() {
    assert_snapshot!(
        explain("User-agent: *\nDisallow: /\nAllow: /about$\nUser-agent: Bingbot\nDisallow: /", "")
            .out
    );
}

#[test]
fn delays_and_signals_say_whom_they_are_for() {
    let robots = "\
User-agent: *
Crawl-delay: 10
Content-Signal: search=yes, ai-train=no
Content-Usage: /blog/ train-ai=y
Disallow:
User-agent: AhrefsBot
Crawl-delay: 0.5
Disallow:
User-agent: GPTBot
Crawl-delay: 99
Disallow: /
";
    assert_snapshot!(explain(robots, "").out);
}

#[test]
fn a_long_list_folds_by_folder() {
    let mut robots = String::from("User-agent: *\nDisallow: /*?\n");
    for number in 0..20 {
        robots += &format!("Disallow: /en/shop/{number}/\nDisallow: /top{number}/\n");
    }
    assert_snapshot!(explain(robots, "").out);
}

#[test]
fn chosen_crawlers_get_tables_of_their_own() {
    assert_snapshot!(explain(SHOP, "--agent GPTBot --agent ChatGPT-User").out);
}

#[test]
fn a_group_for_google_is_told_apart() {
    let robots =
        "User-agent: *\nDisallow: /a/\nDisallow: /b/\nUser-agent: Googlebot\nDisallow: /a/";
    assert_says(robots, "Google may crawl this site, except: /a/ everything in this folder Bing");
    assert_says(robots, "the same as Google, but not URLs such as `/b/`.");
}

#[test]
fn a_smaller_engine_that_is_shut_out_is_named() {
    let robots = "User-agent: Baiduspider\nUser-agent: Googlebot-Image\nDisallow: /";
    assert_says(robots, "most other search engines may crawl the whole site.");
    assert_says(robots, "Googlebot-Image and Baiduspider may not crawl this site at all.");
}

#[test]
fn it_says_where_engines_read_the_same_rules_differently() {
    let robots = "User-agent: *\nDisallow: /x/\nAllow: /a\nDisallow: /a$";
    assert_says(robots, "Yandex may also crawl URLs such as `/a`.");
}

#[test]
fn a_name_that_no_crawler_has_is_no_protection() {
    for name in ["GPT-Bot", "anthropic-ai", "Common Crawl"] {
        assert!(!words(&format!("User-agent: {name}\nDisallow: /")).contains("shut out"), "{name}");
    }
}

#[test]
fn a_closed_site_is_not_closed_to_those_that_ignore_star_or_the_file() {
    let robots = "User-agent: *\nDisallow: /";
    assert_says(robots, "more are let in everywhere, because they obey only rules that name them.");
    assert_says(robots, "Bytespider");
}

#[test]
fn rules_that_cross_are_not_passed_over() {
    let robots = "User-agent: *\nDisallow: /*?s=\nDisallow: /admin/\nAllow: /admin/ajax.php";
    assert_says(
        robots,
        "every URL that has ?s= in it (but the rule for /admin/ajax.php opens some)",
    );
    assert_says(robots, "everything in this folder (but /admin/ajax.php is open)");
}

#[test]
fn a_lint_that_checks_nothing_is_no_all_clear() {
    let folder =
        Folder::with_robots("User-agent: *\nDisallow: a").and("kapu.toml", "[lint]\nselect = []");
    assert!(folder.kapu("explain robots.txt").out.contains("not everything was checked"));
}

#[test]
fn a_very_long_file_still_fits_a_screen() {
    let ran = explain(large_site(25_000), "");
    assert_eq!(ran.status, 0);
    assert!(ran.out.lines().count() <= 50, "{}", ran.out);
}

#[test]
fn past_the_work_limit_it_is_undecided() {
    // Each crawler has its own mix of two groups, so each needs its own copy of the long one.
    let agents: Vec<_> = (0..400).map(|number| format!("User-agent: bot{number}x\n")).collect();
    let own_groups: String =
        agents.iter().map(|agent| format!("{agent}Disallow: /own\n")).collect();
    let robots =
        own_groups + &agents.concat() + large_site(20_000).trim_start_matches("User-agent: *\n");

    let ran = explain(robots, "");

    assert_eq!(ran.status, 3);
    assert!(ran.err.contains("too complex to explain in full"));
    assert!(ran.out.contains("too complex"));
    assert!(!ran.out.contains("No mistakes"));
}

#[test]
fn a_site_without_a_file_is_open_but_a_failing_one_is_no_answer() {
    let explain_site = |status| {
        let server = Server::start(move |_| Reply::new(status, "User-agent: *\nDisallow: /"));
        Folder::with_robots("").kapu(&format!("explain {} --format markdown", server.url("/")))
    };
    let missing = explain_site(404);
    assert!(missing.out.contains("has no robots.txt"));
    assert!(missing.out.contains("may crawl the whole site"));
    explain_site(503).refused("HTTP 503");
}

#[test]
fn bing_is_not_said_to_obey_a_line_that_it_cannot_read() {
    let robots = "User-agent: *\nDissallow: /a\nDisallow: /b";
    assert_says(robots, "Google and other search engines may crawl this site, except: /a");
    assert_says(robots, "Bing may crawl the same as Google, and also URLs such as `/a`.");
}

#[test]
fn an_index_page_is_the_exception_and_not_its_folder() {
    let robots = "User-agent: *\nAllow: /public/index.html\nDisallow: /public/";
    assert_says(robots, "(but /public/index.html is open)");
    assert_says(robots, "the same as Google, but not URLs such as `/public/`.");
    assert_says(robots, "such as GPTBot, are let in where other search engines are.");
}

#[test]
fn what_lint_lets_pass_is_still_no_all_clear() {
    let home_page = "User-agent: *\nDisallow: /$";
    assert_says(home_page, "The home page is blocked for Google and Bing.");
    assert!(!words(home_page).contains("No mistakes"));

    let own_group = "User-agent: Bingbot\nAllow: /\n\nUser-agent: *\nDisallow: /a/";
    assert_says(own_group, "obeys only this group, so it may fetch `/a/`");
    assert!(!words(own_group).contains("No mistakes"));
}

#[test]
fn findings_do_not_contradict_what_google_makes_of_utf16() {
    let out = explain(crate::support::utf16("\u{feff}User-agent: *\nDisallow: /"), "").out;
    assert!(
        out.contains("Google sees no rules") && !out.contains("closes the whole site"),
        "{out}"
    );
}

#[test]
fn an_empty_file_is_pointed_out() {
    assert!(explain("\n", "").err.contains("robots.txt is empty"));
}
