//! How the rest of a file decides the severity of a finding.

use indoc::indoc;
use kapu_author::lint::{Selection, Severity, lint};

use crate::findings::findings_of;

fn severities(rule_name: &str, file: &str) -> Vec<Severity> {
    findings_of(rule_name, file).iter().map(|finding| finding.severity).collect()
}

#[test]
fn a_site_that_opens_only_its_home_page_gets_a_warning() {
    let file = indoc! {"
        User-agent: *
        Disallow: /
        Allow: /$
    "};
    assert_eq!(severities("blocks-everything", file), [Severity::Warning]);
}

#[test]
fn a_site_that_opens_only_robots_txt_gets_a_warning() {
    let file = indoc! {"
        User-agent: *
        Disallow: /
        Allow: /robots.txt
    "};
    assert_eq!(severities("blocks-everything", file), [Severity::Warning]);
}

#[test]
fn shutting_out_bing_gets_a_warning() {
    let file = indoc! {"
        User-agent: bingbot
        Disallow: /*
    "};
    assert_eq!(severities("blocks-everything", file), [Severity::Warning]);
}

#[test]
fn a_site_that_is_open_only_to_google_and_bing_gets_a_note() {
    let file = indoc! {"
        User-agent: *
        Disallow: /
        User-agent: Googlebot
        User-agent: Bingbot
        Allow: /
    "};
    assert_eq!(severities("blocks-everything", file), [Severity::Note]);
}

#[test]
fn a_group_for_bing_without_the_common_rules_gets_a_warning() {
    let file = indoc! {"
        User-agent: *
        Disallow: /v
        User-agent: Bingbot
        Crawl-delay: 5
    "};
    assert_eq!(severities("group-hides-star", file), [Severity::Warning]);
}

#[test]
fn a_group_that_allows_all_to_a_minor_crawler_gets_a_note() {
    let file = indoc! {"
        User-agent: *
        Disallow: /v
        User-agent: testbot
        Allow: /
    "};
    assert_eq!(severities("group-hides-star", file), [Severity::Note]);
}

#[test]
fn two_names_on_one_line_get_a_warning() {
    let file = indoc! {"
        User-agent: Googlebot, Bingbot
        Disallow: /
    "};
    assert_eq!(severities("misspelled-agent", file), [Severity::Warning]);
}

#[test]
fn an_allow_and_a_disallow_for_one_path_get_a_warning() {
    let file = indoc! {"
        User-agent: *
        Disallow: /a
        Allow: /a
    "};
    assert_eq!(severities("conflicting-rules", file), [Severity::Warning]);
}

#[test]
fn a_group_that_runs_on_into_a_named_group_gets_a_warning() {
    let file = indoc! {"
        User-agent: a
        Crawl-delay: 5

        # Next
        User-agent: b
        Disallow: /
    "};
    assert_eq!(severities("merged-groups", file), [Severity::Warning]);
}

#[test]
fn a_group_that_runs_on_into_the_star_group_gets_a_note() {
    let file = indoc! {"
        User-agent: a
        Crawl-delay: 5

        User-agent: *
        Disallow: /a
    "};
    assert_eq!(severities("merged-groups", file), [Severity::Note]);
}

#[test]
fn an_empty_disallow_that_opens_the_site_to_yandex_gets_a_note() {
    let file = indoc! {"
        User-agent: *
        Disallow: /
        Disallow:
    "};
    assert_eq!(severities("engines-disagree", file), [Severity::Note]);
}

#[test]
fn a_name_that_google_cuts_to_another_in_the_file_gets_a_note() {
    let file = indoc! {"
        User-agent: zq7bot
        User-agent: zq
        Disallow: /
    "};
    assert_eq!(severities("truncated-agent", file), [Severity::Note]);
}

#[test]
fn the_stock_files_of_common_platforms_get_only_notes() {
    let wordpress = indoc! {"
        User-agent: *
        Disallow: /wp-admin/
        Allow: /wp-admin/admin-ajax.php

        Sitemap: https://example.com/sitemap.xml
    "};
    let woocommerce = indoc! {"
        User-agent: *
        Disallow: /wp-admin/
        Allow: /wp-admin/admin-ajax.php
        Disallow: /wp-content/uploads/wc-logs/
        Disallow: /wp-content/uploads/woocommerce_transient_files/
        Disallow: /wp-content/uploads/woocommerce_uploads/
        Disallow: /*?add-to-cart=
        Disallow: /*?*add-to-cart=

        Sitemap: https://example.com/sitemap.xml
    "};
    let blogger = indoc! {"
        User-agent: Mediapartners-Google
        Disallow:

        User-agent: *
        Disallow: /search
        Disallow: /share-widget
        Allow: /

        Sitemap: https://example.com/sitemap.xml
    "};
    for file in [wordpress, woocommerce, blogger] {
        for finding in lint(file.as_bytes(), &Selection::default()) {
            assert_eq!(finding.severity, Severity::Note, "{finding:?}");
        }
    }
}
