//! The rule `redirect-in-sitemap`.

use crate::test_site::{NO_FINDINGS, TestSite, html, redirect, status};

#[test]
fn the_help_names_the_url_to_list() {
    let site =
        TestSite::of([("/new", html(""))]).with("/old", redirect("/new")).listing(&["/", "/old"]);
    assert_eq!(site.found(), ["warning[redirect-in-sitemap] /old"]);
    assert_eq!(
        site.report().findings[0].help.to_string(),
        "list https://example.com/new in its place"
    );
    assert_eq!(site.sources(), ["/sitemap.xml"]);
}

#[test]
fn missing_slashes_are_one_finding() {
    let site = TestSite::of([("/a/", html("")), ("/b/", html(""))])
        .with("/a", redirect("/a/"))
        .with("/b", redirect("/b/"))
        .listing(&["/", "/a", "/b"]);
    assert_eq!(site.found(), ["warning[redirect-in-sitemap] /a /b"]);
}

#[test]
fn a_redirect_that_is_only_linked_passes() {
    let site =
        TestSite::of([("/old", redirect("/new"))]).with("/new", html("")).listing(&["/", "/new"]);
    assert_eq!(site.found(), NO_FINDINGS);
}

#[test]
fn the_help_never_asks_to_list_another_site_or_a_page_behind_a_password() {
    for target in ["https://shop.example.org/", "/login"] {
        let site = TestSite::new().with("/old", redirect(target)).with("/login", status(401));
        let report = site.listing(&["/", "/old"]).report();
        let finding = report.findings.iter().find(|found| found.rule == "redirect-in-sitemap");
        assert!(finding.unwrap().help.to_string().ends_with("take it out of the sitemap"));
    }
}
