//! The rule `orphan-page`.

use kapu_audit::Resource;

use crate::test_site::{NO_FINDINGS, TestSite, html, linking_to, redirect, status};

fn site_with_start_page(start_page: Resource) -> TestSite {
    TestSite::new().with("/", start_page).with("/a", html("A")).listing(&["/", "/a"])
}

#[test]
fn a_listed_page_needs_a_followed_link() {
    for start_page in
        ["", "<a href=/a rel=nofollow></a>", "<meta name=robots content=nofollow><a href=/a></a>"]
    {
        assert_eq!(site_with_start_page(html(start_page)).found(), ["note[orphan-page] /a"]);
    }
}

#[test]
fn the_link_may_take_a_detour() {
    for detour in ["/old", "/a/index.html", "http://example.com/a"] {
        let site = site_with_start_page(linking_to(&[detour]))
            .with("/old", redirect("/a"))
            .with("/a/index.html", html("A"));
        assert_eq!(site.found(), NO_FINDINGS, "{detour}");
    }
}

#[test]
fn what_an_orphan_links_to_is_mended_with_it() {
    let site =
        site_with_start_page(html("")).with("/b", linking_to(&["/a"])).listing(&["/", "/a", "/b"]);
    assert_eq!(site.found(), ["note[orphan-page] /b"]);
}

#[test]
fn pages_that_only_link_to_each_other_are_found() {
    let site = TestSite::new()
        .with("/a", linking_to(&["/b"]))
        .with("/b", linking_to(&["/a"]))
        .listing(&["/", "/a", "/b"]);
    assert_eq!(site.found(), ["note[orphan-page] /a"]);
}

#[test]
fn the_link_could_be_on_a_page_that_was_not_read() {
    let site = site_with_start_page(linking_to(&["/b"])).with("/b", status(403));
    assert_eq!(site.found(), ["warning[access-denied] /b"]);

    let site = site_with_start_page(linking_to(&["/b", "/c", "/d"]))
        .with("/b", html("B"))
        .with("/c", html("C"));
    let report = site.up_to(4).report();
    assert!(report.pages.iter().any(|page| page.url.ends_with("/a")));
    assert!(report.findings.iter().all(|finding| finding.rule != "orphan-page"));
}
