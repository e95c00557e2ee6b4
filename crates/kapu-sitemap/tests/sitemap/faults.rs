//! A bad entry loses nothing else, and nothing is dropped or made up in silence.

use flate2::Compression;

use crate::support::{Sitemap, gzip, gzip_at};

const DAMAGED_GZIP: &str = "its gzip data is damaged, or has something after its end";

#[track_caller]
fn assert_read_with_warning(file: impl AsRef<[u8]>, urls: &[&str], warning: &str) {
    let sitemap = Sitemap::of(file);
    assert_eq!(sitemap.urls(), urls);
    assert_eq!(sitemap.warnings, [warning]);
    assert_eq!(sitemap.error, None);
}

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, error: &str) {
    let sitemap = Sitemap::of(file);
    assert!(sitemap.entries.is_empty() && sitemap.warnings.is_empty(), "{sitemap:?}");
    assert_eq!(sitemap.error.unwrap(), error);
}

#[test]
fn a_bare_ampersand_is_kept() {
    assert_read_with_warning(
        "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>
           <url><loc>https://example.com/a?x=1&y=2</loc></url>
           <url><loc>https://example.com/b</loc></url>
         </urlset>",
        &["https://example.com/a?x=1&y=2", "https://example.com/b"],
        "a bare `&` must be written `&amp;`; search engines may reject the file",
    );
}

#[test]
fn a_url_with_an_undefined_entity_is_skipped() {
    assert_read_with_warning(
        "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>
           <url><loc>https://example.com/k&ouml;ln</loc></url>
           <url><loc>https://example.com/b</loc></url>
         </urlset>",
        &["https://example.com/b"],
        "skipped `https://example.com/k\u{FFFD}ln`, \
         which has an undefined entity or a wrong encoding",
    );
}

#[test]
fn an_unclosed_entry_ends_at_the_next_one() {
    assert_read_with_warning(
        "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>
           <url><loc>https://example.com/a</loc>
           <url><loc>https://example.com/b</loc></url>
         </urlset>",
        &["https://example.com/a", "https://example.com/b"],
        "a `<url>` is never closed",
    );
}

#[test]
fn an_entry_without_a_loc_gives_its_text() {
    assert_read_with_warning(
        "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'><url> https://example.com/a </url></urlset>",
        &["https://example.com/a"],
        "an entry has no `<loc>`; search engines may reject the file",
    );
}

#[test]
fn a_second_loc_is_left_out() {
    assert_read_with_warning(
        "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'><url><loc>https://example.com/a</loc><loc>b</loc></url></urlset>",
        &["https://example.com/a"],
        "an entry has a second `<loc>`, which is left out",
    );
}

#[test]
fn items_past_the_limit_of_an_entry_are_left_out() {
    let items = [
        "<image:image><image:loc>https://example.com/a.png</image:loc></image:image>",
        "<xhtml:link rel='alternate' hreflang='nl' href='https://example.com/nl'/>",
    ];
    for item in items {
        let file = format!(
            "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9' \
             xmlns:image='http://www.google.com/schemas/sitemap-image/1.1' \
             xmlns:xhtml='http://www.w3.org/1999/xhtml'>\
             <url><loc>https://example.com/a</loc>{}</url></urlset>",
            item.repeat(1_001)
        );
        assert_read_with_warning(
            &file,
            &["https://example.com/a"],
            "an entry has more than 1,000 images, videos or alternates, so the rest of them are left out",
        );
    }
}

#[test]
fn a_loc_outside_any_entry_is_left_out() {
    let sitemap = Sitemap::of(
        "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'><loc>https://example.com/a</loc></urlset>",
    );
    assert!(sitemap.entries.is_empty());
    assert_eq!(
        sitemap.warnings,
        ["a `<loc>` stands outside any entry, and is left out", "it lists no URL"]
    );
}

#[test]
fn two_urls_on_one_line_stay_one() {
    assert_read_with_warning(
        "https://example.com/a https://example.com/b",
        &["https://example.com/a https://example.com/b"],
        "a URL has a space in it; write that as %20, and give each URL on its own",
    );
}

#[test]
fn a_sitemap_without_entries_gets_a_warning() {
    assert_read_with_warning(
        "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'/>",
        &[],
        "it lists no URL",
    );
}

#[test]
fn a_feed_whose_items_have_no_link_is_no_sitemap() {
    let sitemap = Sitemap::of("<rss><item></item></rss>");
    assert!(sitemap.entries.is_empty());
    assert_eq!(sitemap.warnings, ["an entry has no `<link>`; search engines may reject the file"]);
    assert_eq!(sitemap.error.unwrap(), "it holds no full URL, so it is not a sitemap");
}

#[test]
fn xml_that_is_cut_off_gives_its_whole_entries() {
    let sitemap = Sitemap::of(
        "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>
           <url><loc>https://example.com/a</loc></url>
           <url><loc>https://example.com/",
    );
    assert_eq!(sitemap.urls(), ["https://example.com/a"]);
    assert!(sitemap.warnings.is_empty());
    assert_eq!(sitemap.error.unwrap(), "it is cut off before its end");
}

#[test]
fn text_after_the_gzip_data_loses_nothing() {
    let mut file = gzip(
        "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'><url><loc>https://example.com/a</loc></url></urlset>",
    );
    file.extend(b"<!-- cached -->");
    assert_read_with_warning(file, &["https://example.com/a"], DAMAGED_GZIP);
}

#[test]
fn half_a_url_from_cut_gzip_data_is_not_passed_on() {
    const GZIP_TRAILER_BYTES: usize = 8;
    let text = "https://example.com/a\nhttps://example.com/products/12345\n";
    let mut file = gzip_at(Compression::none(), text);
    file.truncate(file.len() - GZIP_TRAILER_BYTES - "cts/12345\n".len());

    let sitemap = Sitemap::of(file);
    assert_eq!(sitemap.urls(), ["https://example.com/a"]);
    assert_eq!(sitemap.warnings, [DAMAGED_GZIP]);
    assert_eq!(sitemap.error.unwrap(), "it is cut off before its end");
}

#[test]
fn other_kinds_of_file_are_refused() {
    assert_refused("", "it is empty");
    assert_refused("<!doctype html><html>", "it is a web page, not a sitemap");
    assert_refused("<svg/>", "its root element is `<svg>`, so it is not a sitemap");
    assert_refused("%PDF-1.7", "it is neither XML nor text");
    assert_refused("PK\x03\x04sitemap.xml", "it is neither XML nor text");
}

#[test]
fn an_entry_in_capitals_is_told_of() {
    let file = "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>
        <url><loc>https://example.com/a</loc></url>
        <URL><LOC>https://example.com/b</LOC></URL></urlset>";
    let warning = "a `<loc>` stands outside any entry, and is left out";
    assert_read_with_warning(file, &["https://example.com/a"], warning);
}
