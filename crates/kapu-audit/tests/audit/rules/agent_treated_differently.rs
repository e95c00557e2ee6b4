//! The rule `agent-treated-differently`.

use crate::test_site::{
    NO_FINDINGS, TestSite, html, noindex, redirect, status, text, with_canonical,
};

#[test]
fn a_refusal_of_the_crawler_may_be_a_firewall_that_checks_addresses() {
    let site = TestSite::new().showing_crawler("/", status(403));
    assert_eq!(
        site.findings(),
        [
            "warning[agent-treated-differently] https://example.com/: a request as Googlebot gets HTTP 403, but kapu's own gets a page that can be indexed"
        ]
    );
    assert!(
        site.report().findings[0].help.to_string().contains("checking the crawler's addresses")
    );
}

#[test]
fn a_noindex_a_canonical_or_a_redirect_for_the_crawler_alone_is_found() {
    for response in
        [noindex(), with_canonical("https://spam.test/"), redirect("https://spam.test/")]
    {
        assert_eq!(
            TestSite::new().showing_crawler("/", response).found(),
            ["warning[agent-treated-differently] /"]
        );
    }
}

#[test]
fn the_page_that_the_start_redirects_to_is_compared_too() {
    let site = TestSite::new()
        .with("/", redirect("/en/"))
        .with("/en/", html(""))
        .showing_crawler("/en/", noindex());
    assert_eq!(site.found(), ["warning[agent-treated-differently] /en/"]);
}

#[test]
fn robots_txt_is_compared_by_its_verdicts() {
    let site = || TestSite::new().with_robots("User-agent: *\nDisallow: /cart");
    let closed = site().showing_crawler("/robots.txt", text("User-agent: *\nDisallow: /"));
    assert_eq!(closed.found(), ["warning[agent-treated-differently] /robots.txt"]);

    let reworded =
        site().showing_crawler("/robots.txt", text("# 12:00\nUser-agent: *\nDisallow: /cart*"));
    assert_eq!(reworded.found(), NO_FINDINGS);
}

#[test]
fn other_words_on_the_page_make_no_difference() {
    assert_eq!(
        TestSite::new().showing_crawler("/", html("<p>No cookie banner")).found(),
        NO_FINDINGS
    );
}

#[test]
fn a_noindex_for_the_crawler_is_not_called_harmless() {
    let report = TestSite::new().showing_crawler("/", noindex()).report();
    assert!(report.findings[0].help.to_string().starts_with("find the plugin or server rule"));
}
