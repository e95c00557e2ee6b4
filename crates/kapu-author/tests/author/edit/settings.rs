//! Setting a delay, signals and sitemaps.

use indoc::indoc;
use kapu_author::edit::Request;

use super::{assert_edit, crawlers};

#[test]
fn a_delay_passes_over_crawlers_that_ignore_it() {
    let before = indoc! {"
        User-agent: Googlebot
        Allow: /
        User-agent: Bingbot
        Allow: /
        User-agent: *
        Crawl-delay: 9
        Allow: /
    "};
    let request = Request { crawl_delay: Some("2".into()), ..Request::default() };
    let after = indoc! {"
        User-agent: Googlebot
        Allow: /
        User-agent: Bingbot
        Allow: /
        Crawl-delay: 2
        User-agent: *
        Crawl-delay: 2
        Allow: /
    "};
    assert_edit(before, &request, after);
}

#[test]
fn a_delay_for_one_crawler_keeps_its_rules() {
    let before = indoc! {"
        User-agent: *
        Disallow: /a
    "};
    let request = Request {
        agents: crawlers(["Bingbot"]),
        crawl_delay: Some("5".into()),
        ..Request::default()
    };
    let after = indoc! {"
        User-agent: Bingbot
        Disallow: /a
        Crawl-delay: 5

        User-agent: *
        Disallow: /a
    "};
    assert_edit(before, &request, after);
}

#[test]
fn signals_are_merged() {
    let before = indoc! {"
        User-agent: *
        Content-Signal: search=yes,ai-train=yes
    "};
    let request = Request {
        content_signals: vec!["ai-train=no".into(), "ai-input=no".into()],
        ..Request::default()
    };
    let after = indoc! {"
        User-agent: *
        Content-Signal: search=yes,ai-train=no, ai-input=no
    "};
    assert_edit(before, &request, after);
}

#[test]
fn a_sitemap_goes_last_and_adds_no_final_line_break() {
    let before = indoc! {"
        User-agent: *
        Allow: /"};
    let request =
        Request { sitemaps: vec!["https://example.com/s.xml".into()], ..Request::default() };
    let after = indoc! {"
        User-agent: *
        Allow: /

        Sitemap: https://example.com/s.xml"};
    assert_edit(before, &request, after);
}
