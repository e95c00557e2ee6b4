//! What holds in every format.

use insta::assert_snapshot;

use super::{SHOP, explain};

const FORMATS: [&str; 4] = ["text", "json", "markdown", "html"];

#[test]
fn markdown() {
    assert_snapshot!(explain(SHOP, "--format markdown --lines").out);
}

#[test]
fn html_has_the_answer_the_findings_and_every_rule() {
    let rules: String = (0..30).map(|number| format!("Disallow: /folder{number}/\n")).collect();
    let html = explain(format!("User-agent: *\nDisallow: cart\n{rules}"), "--format html").out;
    for part in [
        "may crawl this site, except:",
        "Line 2 (<code>Disallow: cart</code>)",
        "What to do:",
        "/folder29/",
    ] {
        assert!(html.contains(part), "{part}");
    }
    // A client has no terminal.
    assert!(!html.contains("--lines") && !html.contains("kapu lint"));
}

#[test]
fn a_web_page_is_no_all_clear_in_any_format() {
    for format in FORMATS {
        let out = explain("<!doctype html>\n<p>Not found", &format!("--format {format}")).out;
        assert!(out.contains("not a robots.txt"), "{format}");
        assert!(!out.contains("No mistakes"), "{format}");
    }
}

#[test]
fn a_mistyped_agent_is_pointed_out_in_every_format() {
    for format in FORMATS {
        let ran = explain(SHOP, &format!("--agent GTPBot --format {format}"));
        let shown = if format == "text" { ran.err } else { ran.out };
        assert!(shown.contains("Did you mean GPTBot?"), "{format}");
    }
}

#[test]
fn the_text_of_a_file_stays_text() {
    let robots = "\
User-agent: <img>
Disallow: /<img>|[a](b)\u{1b}[31m
User-agent: *
Disallow: /<img>/`
Content-Signal: /<img> search=no
Sitemap: https://a.test/<img>\u{1b}[31m
";
    for format in FORMATS {
        assert!(
            !explain(robots, &format!("--lines --format {format}")).out.contains('\u{1b}'),
            "{format}"
        );
    }
    assert!(!explain(robots, "--lines --format html").out.contains("<img"));

    let markdown = explain(robots.replace('`', ""), "--lines --format markdown").out;
    let outside_code: String = markdown.split('`').step_by(2).collect();
    assert!(!outside_code.contains("<img") && !outside_code.contains("[a]"), "{markdown}");
}

#[test]
fn html_does_not_show_the_senders_folders() {
    let folder = crate::support::Folder::with_robots("").and("late-payers/robots.txt", SHOP);
    assert!(
        !folder.kapu("explain late-payers/robots.txt --format html").out.contains("late-payers")
    );
}

#[test]
fn markdown_escapes_a_bar_only_in_a_table() {
    let markdown = explain("User-agent: *\nDisallow: /a|b/", "--lines --format markdown").out;
    assert!(
        markdown.contains("- `/a|b/`") && markdown.contains(r"| `Disallow: /a\|b/` |"),
        "{markdown}"
    );
}

#[test]
fn a_check_that_the_settings_turn_off_is_named_in_every_format() {
    let folder = crate::support::Folder::with_robots("User-agent: *\nDisallow: /a/\nDisallow: b")
        .and("kapu.toml", "[lint]\nignore = ['missing-slash']");
    for format in FORMATS {
        let ran = folder.kapu(&format!("explain robots.txt --format {format}"));
        assert!(!ran.out.contains("No mistakes found."), "{format}");
        let shown = if format == "text" { ran.err } else { ran.out };
        assert!(shown.contains("not listed: missing-slash"), "{format}");
    }
}

#[test]
fn a_retired_name_is_pointed_out() {
    assert!(explain(SHOP, "--agent anthropic-ai").err.contains("keep nobody out"));
    assert_eq!(explain(SHOP, "--agent ai-training").err, "");
}
