//! The rule `staging-open`.

use kapu_audit::Scope;

use crate::test_site::{NO_FINDINGS, TestSite, html};

fn staging_site() -> TestSite {
    let mut site = TestSite::new();
    site.options.scope = Scope::Site { max_pages: 100, is_staging: true };
    site
}

#[test]
fn only_the_first_open_page_is_reported() {
    let site = staging_site().with("/", html("<a href=/about></a>")).with("/about", html(""));
    assert_eq!(
        site.findings(),
        ["error[staging-open] https://example.com/: \
          this is a staging site, yet crawlers may fetch and index it"]
    );
}

#[test]
fn a_noindex_on_every_page_is_fine() {
    let site = staging_site().with("/", html("").with_header("X-Robots-Tag", "noindex"));
    assert_eq!(site.findings(), NO_FINDINGS);
}

#[test]
fn blocking_everything_is_no_mistake_on_a_staging_site() {
    let site = staging_site().with_robots("User-agent: *\nDisallow: /");
    assert_eq!(site.findings(), NO_FINDINGS);
}
