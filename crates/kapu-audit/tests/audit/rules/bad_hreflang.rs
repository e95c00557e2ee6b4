//! The rule `bad-hreflang`.

use kapu_audit::Resource;

use crate::test_site::{
    NO_FINDINGS, TestSite, assert_has_note, html, noindex, redirect, untyped, with_canonical,
};

const ENGLISH: (&str, &str) = ("en", "https://example.com/en");
const GERMAN: (&str, &str) = ("de", "https://example.com/de");

fn with_entries(entries: &[(&str, &str)]) -> Resource {
    let links: Vec<String> = entries
        .iter()
        .map(|(code, url)| format!("<link rel=alternate hreflang='{code}' href='{url}'>"))
        .collect();
    html(&links.concat())
}

/// Both pages have these entries.
fn site_with(entries: &[(&str, &str)]) -> TestSite {
    TestSite::of([("/en", with_entries(entries)), ("/de", with_entries(entries))])
}

#[test]
fn versions_that_name_each_other_pass() {
    let entries = [
        ENGLISH,
        ("de-CH", GERMAN.1),
        ("zh-Hant-TW", "https://example.tw/"),
        ("X-Default", "https://example.com/choose"),
    ];
    let site = site_with(&entries).with("/choose", redirect("/en"));
    assert_eq!(site.found(), NO_FINDINGS);
    assert_has_note(&site.report(), "Some hreflang entries name other sites.");
}

#[test]
fn relative_urls_are_one_finding() {
    for url in ["/de", "//example.com/de"] {
        assert_eq!(site_with(&[ENGLISH, ("de", url)]).found(), ["warning[bad-hreflang] /en /de"]);
    }
}

#[test]
fn a_code_that_google_does_not_read_is_named() {
    for code in ["de_DE", "en-UK", "us", "es-419", "german", ""] {
        let findings = site_with(&[ENGLISH, (code, GERMAN.1)]).findings();
        assert_eq!(findings.len(), 1, "{code}");
        assert!(findings[0].contains(&format!("`{code}` is not an hreflang code")));
    }
}

#[test]
fn one_code_cannot_name_two_urls() {
    assert!(
        site_with(&[ENGLISH, ("EN", GERMAN.1)]).findings()[0].contains("names two different URLs")
    );
}

#[test]
fn the_target_must_be_indexable() {
    for target in [noindex(), redirect("/"), with_canonical("/")] {
        assert_eq!(
            site_with(&[ENGLISH, GERMAN]).with("/de", target).found(),
            ["warning[bad-hreflang] /en"]
        );
    }
}

#[test]
fn entries_that_only_lack_a_slash_are_one_finding() {
    let site =
        TestSite::of([("/en/", with_entries(&[ENGLISH])), ("/de/", with_entries(&[GERMAN]))])
            .with("/en", redirect("/en/"))
            .with("/de", redirect("/de/"));
    assert_eq!(site.found(), ["warning[bad-hreflang] /en/ /de/"]);
}

#[test]
fn the_target_must_name_the_page_in_return() {
    let site = site_with(&[ENGLISH, GERMAN]).with("/de", with_entries(&[GERMAN]));
    assert_eq!(site.found(), ["warning[bad-hreflang] /en"]);
    assert_eq!(site.only_page("/en").found(), ["warning[bad-hreflang] /en"]);
}

#[test]
fn the_way_back_may_be_in_a_header_or_a_sitemap() {
    let site = || site_with(&[ENGLISH, GERMAN]);
    let header = "<https://example.com/en>; rel=alternate; hreflang=en";
    assert_eq!(site().with("/de", html("").with_header("Link", header)).found(), NO_FINDINGS);

    let sitemap = "
        <urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9' xmlns:xhtml='http://www.w3.org/1999/xhtml'>
          <url><loc>https://example.com/</loc></url>
          <url><loc>https://example.com/en</loc></url>
          <url>
            <loc>https://example.com/de</loc>
            <xhtml:link rel='alternate' hreflang='en' href='https://example.com/en'/>
          </url>
        </urlset>";
    assert_eq!(
        site().with("/de", html("")).with("/sitemap.xml", untyped(sitemap)).found(),
        NO_FINDINGS
    );
}

#[test]
fn an_entry_in_the_body_does_not_count() {
    let page = html("<body><link rel=alternate hreflang=de href=https://example.com/de>");
    assert!(TestSite::of([("/en", page)]).findings()[0].contains("comes after `<body>`"));
}
