//! The rule `server-error`.

use kapu::FetchOutcome;
use kapu_audit::Resource;

use crate::test_site::{NO_FINDINGS, TestSite, html, status};

#[test]
fn pages_that_fail_alike_are_one_finding() {
    let silent = Resource::failed(FetchOutcome::NoAnswer, "timed out".to_owned());
    let site = TestSite::of([("/a", status(500)), ("/b", silent), ("/c", status(500))]);
    assert_eq!(site.found(), ["error[server-error] /a /c", "error[server-error] /b"]);
    assert_eq!(site.sources(), ["/"]);
}

#[test]
fn a_redirect_that_leads_nowhere_is_the_servers_fault() {
    assert_eq!(TestSite::of([("/a", status(302))]).found(), ["error[server-error] /a"]);
}

#[test]
fn no_crawler_meets_the_error_of_a_blocked_page() {
    let site = TestSite::new()
        .with_robots("User-agent: *\nDisallow: /a")
        .with("/", html("<a href=/a rel=nofollow></a>"))
        .with("/a", status(500))
        .fetching_blocked_pages();
    assert_eq!(site.found(), NO_FINDINGS);
}
