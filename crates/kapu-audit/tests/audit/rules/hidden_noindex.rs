//! The rule `hidden-noindex`.

use crate::test_site::{NO_FINDINGS, TestSite, html};

#[test]
fn a_noindex_on_a_blocked_page_is_found() {
    let site = TestSite::new()
        .with_robots("User-agent: *\nDisallow: /private")
        .with("/", html("<a href=/private rel=nofollow></a>"))
        .with("/private", html("<meta name=robots content=noindex>"))
        .fetching_blocked_pages();
    assert_eq!(
        site.findings(),
        ["error[hidden-noindex] https://example.com/private: \
          crawlers never see <meta name=\"robots\" content=\"noindex\">, because the page is \
          blocked by line 2 of robots.txt (Disallow: /private); its URL can stay in search"]
    );
}

#[test]
fn a_noindex_on_an_allowed_page_is_fine() {
    let site = TestSite::new()
        .with("/", html("<a href=/private rel=nofollow></a>"))
        .with("/private", html("<meta name=robots content=noindex>"))
        .fetching_blocked_pages();
    assert_eq!(site.findings(), NO_FINDINGS);
}
