//! The rule `canonicalised-in-sitemap`.

use crate::test_site::{NO_FINDINGS, TestSite, html, with_canonical};

#[test]
fn a_listed_page_must_be_its_own_canonical() {
    let site = TestSite::of([("/a", with_canonical("/"))]).listing(&["/", "/a"]);
    assert_eq!(
        site.findings(),
        [
            "warning[canonicalised-in-sitemap] https://example.com/a: https://example.com/sitemap.xml lists this URL, but it names https://example.com/ as its canonical"
        ]
    );
}

#[test]
fn canonicals_that_only_add_index_html_are_one_finding() {
    let site = TestSite::of([
        ("/a/", with_canonical("index.html")),
        ("/b/", with_canonical("index.html")),
    ])
    .with("/a/index.html", html(""))
    .with("/b/index.html", html(""))
    .listing(&["/", "/a/", "/b/"]);
    assert_eq!(site.found(), ["warning[canonicalised-in-sitemap] /a/ /b/"]);
}

#[test]
fn a_copy_may_stay_out_of_the_sitemap() {
    let site = TestSite::of([("/a", with_canonical("/a")), ("/a?print", with_canonical("/a"))])
        .listing(&["/", "/a"]);
    assert_eq!(site.found(), NO_FINDINGS);
}
