//! Each page gets the first standing that holds.

use crate::test_site::{
    NO_FINDINGS, TestSite, assert_has_note, html, linking_to, noindex, redirect, status, untyped,
    with_canonical,
};

const NOINDEX: &str = "<meta name=robots content=noindex>";
const CANONICAL: &str = "<link rel=canonical href=/>";

#[test]
fn each_standing_comes_before_the_later_ones() {
    let refresh = "<meta http-equiv=refresh content='5; url=/'>";
    let site = TestSite::of([
        ("/private", noindex()),
        ("/members", status(403)),
        ("/gone", status(404).with_header("X-Robots-Tag", "noindex")),
        ("/moved", html(&format!("{NOINDEX}{CANONICAL}{refresh}"))),
        ("/hidden", html(&format!("{NOINDEX}{CANONICAL}"))),
        ("/missing", html(&format!("{CANONICAL}<p>Not found"))),
        ("/copy", html(CANONICAL)),
    ])
    .with_robots("User-agent: *\nDisallow: /private")
    .fetching_blocked_pages()
    .otherwise(|_| html("<p>Not found"));
    assert_eq!(
        site.standings(),
        [
            "/ indexable",
            "/private blocked",
            "/members unread",
            "/gone error",
            "/moved redirect",
            "/hidden noindex",
            "/missing soft-404",
            "/copy canonicalised"
        ]
    );
}

#[test]
fn headers_count_for_any_kind_of_file() {
    let pdf = || untyped("%PDF").with_header("Content-Type", "application/pdf");
    let site = TestSite::of([
        ("/a.pdf", pdf().with_header("Link", "</>; rel=\"canonical\"")),
        ("/b.pdf", pdf().with_header("Refresh", "0;url=/")),
    ]);
    assert_eq!(site.standings(), ["/ indexable", "/a.pdf canonicalised", "/b.pdf redirect"]);
}

#[test]
fn what_crawlers_ignore_changes_no_standing() {
    for markup in [
        "<meta http-equiv=refresh content=30>",
        "<meta http-equiv=refresh content='30; url=/a'>",
        "<noscript><meta http-equiv=refresh content='0; url=/no-script'></noscript>",
        "<link rel=canonical hreflang=de href=/>",
        "<link rel=canonical href=''>",
    ] {
        assert_eq!(
            TestSite::of([("/a", html(markup))]).standings(),
            ["/ indexable", "/a indexable"],
            "{markup}"
        );
    }
}

#[test]
fn the_case_of_an_escape_makes_no_second_page() {
    let site = TestSite::of([("/%C3%A9/", html(""))])
        .with("/", linking_to(&["/%c3%a9/", "/é/"]))
        .listing(&["/", "/%C3%A9/"]);
    assert_eq!(site.standings(), ["/ indexable", "/%C3%A9/ indexable"]);
    assert_eq!(site.found(), NO_FINDINGS);
}

#[test]
fn a_page_names_its_canonical_and_the_pages_that_link_to_it() {
    let report =
        TestSite::of([("/a", with_canonical("a")), ("/b", linking_to(&["/a", "/b"]))]).report();
    assert_eq!(report.pages[1].canonical.as_deref(), Some("https://example.com/a"));
    assert_eq!(
        report.pages[1].linked_from,
        ["https://example.com/", "https://example.com/b"].map(std::sync::Arc::<str>::from)
    );
    assert_eq!(report.pages[2].linked_from_count, 1);
}

#[test]
fn one_page_under_ever_new_urls_is_not_followed_for_ever() {
    let site = TestSite::new().with("/", linking_to(&["/app/"])).otherwise(|path| {
        if path.starts_with("/app/") { linking_to(&["a/", "b/"]) } else { status(404) }
    });
    let report = site.report();
    assert_eq!(report.pages.len(), 8);
    assert_has_note(&report, "the same page under ever new URLs");
}

#[test]
fn an_answer_without_content_is_not_indexable() {
    assert_eq!(TestSite::of([("/a", status(204))]).standings(), ["/ indexable", "/a soft-404"]);
}

#[test]
fn the_links_of_a_page_with_a_refresh_are_followed() {
    let page = html("<meta http-equiv=refresh content='1800; url=/'><a href=/gone>Link</a>");
    let site = TestSite::of([("/a", page)]);
    assert_eq!(site.standings(), ["/ indexable", "/a redirect", "/gone error"]);
}

#[test]
fn the_home_page_is_real_though_missing_urls_give_it_too() {
    let site = TestSite::new()
        .with("/", redirect("/en/"))
        .with("/en/a", html("Another page"))
        .otherwise(|_| html("Welcome to our shop <a href=/en/a>Hats</a>"));
    assert_eq!(site.standings(), ["/ redirect", "/en/ indexable", "/en/a indexable"]);
    assert_eq!(site.only_page("/en/").standings(), ["/en/ indexable"]);
}

#[test]
fn links_count_wherever_a_browser_shows_them() {
    for page in [
        "<p><template shadowrootmode=open><a href=/gone>Link</a></template>",
        "<svg><title>Logo</svg><a href=/gone>Link</a>",
    ] {
        let site = TestSite::new().with("/", html(page));
        assert_eq!(site.standings(), ["/ indexable", "/gone error"], "{page}");
    }
}
