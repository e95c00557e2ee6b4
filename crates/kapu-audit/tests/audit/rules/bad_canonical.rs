//! The rule `bad-canonical`.

use kapu_audit::Resource;

use crate::test_site::{NO_FINDINGS, TestSite, html, noindex, redirect, status, with_canonical};

fn site_whose_page_names(target: Resource) -> TestSite {
    TestSite::of([("/a", with_canonical("/target"))]).with("/target", target).with("/b", html(""))
}

#[test]
fn a_dead_or_noindex_target_is_an_error() {
    assert_eq!(
        site_whose_page_names(status(404)).findings(),
        [
            "error[bad-canonical] https://example.com/a: its canonical is https://example.com/target, which answers HTTP 404"
        ]
    );
    assert_eq!(site_whose_page_names(noindex()).found(), ["error[bad-canonical] /a"]);
}

#[test]
fn a_blocked_target_is_an_error() {
    let site = site_whose_page_names(html("")).with_robots("User-agent: *\nDisallow: /target");
    assert_eq!(site.found(), ["error[bad-canonical] /a"]);
}

#[test]
fn a_target_that_leads_on_is_a_warning_that_names_the_last_url() {
    for target in [redirect("/b"), with_canonical("/b")] {
        let site = site_whose_page_names(target);
        assert_eq!(site.found(), ["warning[bad-canonical] /a"]);
        assert_eq!(
            site.report().findings[0].help.to_string(),
            "name https://example.com/b as the canonical"
        );
    }
}

#[test]
fn canonicals_that_redirect_back_are_one_finding_and_their_pages_stay_indexable() {
    let site = TestSite::of([("/a/", with_canonical("/a")), ("/b/", with_canonical("/b"))])
        .with("/a", redirect("/a/"))
        .with("/b", redirect("/b/"));
    assert_eq!(site.found(), ["warning[bad-canonical] /a/ /b/"]);
    assert_eq!(site.standings()[1], "/a/ indexable");
}

#[test]
fn two_that_differ_cancel_out() {
    let page = with_canonical("/").with_header("Link", "</b>; rel=canonical");
    let site = TestSite::of([("/a", page)]);
    assert_eq!(site.found(), ["warning[bad-canonical] /a"]);
    assert_eq!(site.standings(), ["/ indexable", "/a indexable"]);
}

#[test]
fn one_after_the_end_of_the_head_is_ignored() {
    for (stray, ending) in [("<img src=pixel.gif>", "`<img>`"), ("Warning: x", "`Warning: x`")] {
        let page =
            html(&format!("<head><title>A</title>{stray}<link rel=canonical href=/></head>"));
        let site = TestSite::of([("/a", page)]);
        assert!(site.findings()[0].contains(&format!("its canonical comes after {ending}")));
        assert_eq!(site.standings()[1], "/a indexable");
    }
}

#[test]
fn one_from_development_or_from_before_https_is_found() {
    let site = TestSite::of([
        ("/a", with_canonical("http://localhost:3000/a")),
        ("/b", with_canonical("http://example.com/b")),
        ("/c", html("")),
    ]);
    assert_eq!(site.found(), ["error[bad-canonical] /a", "warning[bad-canonical] /b"]);
}

#[test]
fn a_template_that_names_the_home_page_everywhere_is_one_error() {
    let site = TestSite::of([
        ("/a", with_canonical("/")),
        ("/b", with_canonical("/")),
        ("/c", with_canonical("/")),
    ])
    .listing(&["/", "/a", "/b", "/c"]);
    assert_eq!(site.found(), ["error[bad-canonical] /a /b /c"]);
}

#[test]
fn sound_canonicals_pass() {
    let twice =
        html("<link rel=canonical href=/twice><link rel=canonical href=https://example.com/twice>");
    let after_noscript =
        html("<noscript><img src=pixel.gif></noscript><link rel=canonical href=/>");
    let site = TestSite::of([
        ("/twice", twice),
        ("/copy", after_noscript),
        ("/a(1)", with_canonical("/a%281%29")),
        ("/guest", with_canonical("https://author.test/post")),
    ]);
    assert_eq!(site.found(), NO_FINDINGS);
    assert_eq!(
        site.standings(),
        [
            "/ indexable",
            "/twice indexable",
            "/copy canonicalised",
            "/a(1) indexable",
            "/guest canonicalised"
        ]
    );
}

#[test]
fn a_single_page_has_its_canonical_checked_but_not_listed() {
    let site = site_whose_page_names(status(404)).only_page("/a");
    assert_eq!(site.found(), ["error[bad-canonical] /a"]);
    assert_eq!(site.standings(), ["/a canonicalised"]);
}

#[test]
fn one_that_names_any_other_page_is_found_unless_they_are_copies() {
    const PATHS: [&str; 5] = ["/a", "/b", "/c", "/d", "/e"];
    let site_naming = |target: &str, text_of: fn(&str) -> &str| {
        let page_at = |path| html(&format!("<link rel=canonical href={target}>{}", text_of(path)));
        TestSite::of(PATHS.map(|path| (path, page_at(path)))).with(target, html("Hats"))
    };
    for (target, severity) in [("/index.html", "error"), ("/hats", "warning")] {
        let site = site_naming(target, |path| path);
        assert_eq!(site.found(), [format!("{severity}[bad-canonical] /a /b /c /d /e")]);
    }
    assert_eq!(site_naming("/hats", |_| "Hats").found(), NO_FINDINGS);
}

#[test]
fn an_article_may_name_another_site_but_the_start_page_may_not() {
    let elsewhere = "<link rel=canonical href=https://preview.example.org/><a href=/a></a>";
    assert_eq!(TestSite::of([("/a", html(elsewhere))]).found(), NO_FINDINGS);

    let site = TestSite::new().with("/", html(elsewhere)).with("/a", html("Words"));
    assert_eq!(site.found(), ["warning[bad-canonical] /"]);
}

#[test]
fn one_that_google_ignores_for_an_attribute_is_named() {
    let ignored = "<link rel=canonical type=text/html href='/'>";
    let site = TestSite::of([("/a", html(ignored))]);
    assert!(site.findings()[0].ends_with("has the attribute `type`, so Google ignores it"));
    assert_eq!(site.standings(), ["/ indexable", "/a indexable"]);

    let with_a_good_one = html(&format!("{ignored}<link rel=canonical href=/a>"));
    assert_eq!(TestSite::of([("/a", with_a_good_one)]).found(), NO_FINDINGS);
}
