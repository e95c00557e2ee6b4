//! The rule `access-denied`.

use crate::test_site::{NO_FINDINGS, TestSite, html, status};

#[test]
fn a_refused_page_is_not_judged() {
    for code in [401, 403, 429] {
        let site = TestSite::of([("/a", status(code)), ("/b", status(code))]).listing(&["/", "/a"]);
        assert_eq!(site.found(), ["warning[access-denied] /a /b"]);
        assert_eq!(site.standings(), ["/ indexable", "/a unread", "/b unread"]);
    }
}

#[test]
fn a_challenge_is_known_by_its_header_or_its_title_whatever_its_status() {
    let by_header = status(503).with_header("cf-mitigated", "challenge");
    let by_title = html("<title>Just a moment...</title><meta name=robots content=noindex>");
    assert_eq!(
        TestSite::of([("/a", by_header), ("/b", by_title)]).found(),
        ["warning[access-denied] /a /b"]
    );
}

#[test]
fn an_article_may_have_such_a_title() {
    let article =
        format!("<title>Just a moment...</title><p>{}", "A thought on waiting. ".repeat(100));
    assert_eq!(TestSite::of([("/a", html(&article))]).found(), NO_FINDINGS);
}

#[test]
fn a_staging_site_may_ask_for_a_password() {
    assert_eq!(TestSite::new().with("/", status(401)).for_staging().found(), NO_FINDINGS);
}
