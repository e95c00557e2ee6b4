//! The rule `blocked-but-linked`.

use crate::test_site::{NO_FINDINGS, TestSite, html};

#[test]
fn a_link_to_a_blocked_page_is_found() {
    let site = TestSite::new()
        .with_robots("User-agent: *\nDisallow: /private")
        .with("/", html("<a href=/private></a>"));
    assert_eq!(
        site.findings(),
        ["note[blocked-but-linked] https://example.com/private: \
          this page is blocked by line 2 of robots.txt (Disallow: /private), but \
          https://example.com/ links to it, so it can appear in search without its text"]
    );
}

#[test]
fn a_nofollow_link_is_fine() {
    let site = TestSite::new()
        .with_robots("User-agent: *\nDisallow: /private")
        .with("/", html("<a href=/private rel=nofollow></a>"));
    assert_eq!(site.findings(), NO_FINDINGS);
}

#[test]
fn a_link_on_a_nofollow_page_is_fine() {
    let site = TestSite::new()
        .with_robots("User-agent: *\nDisallow: /private")
        .with("/", html("<meta name=robots content=nofollow><a href=/private></a>"));
    assert_eq!(site.findings(), NO_FINDINGS);
}
