//! A file past the protocol's limits loses nothing, and one that would never end is refused.

use std::io::{self, Read};

use flate2::Compression;
use flate2::read::GzEncoder;

use crate::support::{Sitemap, gzip};

/// Gzip data of `start`, and then of `filler` without end.
fn endless_file(start: &str, filler: u8) -> impl Read {
    GzEncoder::new(start.as_bytes().chain(io::repeat(filler)), Compression::fast())
}

#[test]
fn entries_past_the_protocols_limit_are_reported_but_not_lost() {
    let entries = "<url><loc>https://example.com/a</loc></url>".repeat(50_001);
    let sitemap = Sitemap::of(gzip(&format!(
        "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>{entries}</urlset>"
    )));
    assert_eq!(sitemap.entries.len(), 50_001);
    assert_eq!(
        sitemap.warnings,
        ["it has more than 50,000 entries, which the protocol forbids; split it"]
    );
}

#[test]
fn entity_definitions_are_refused() {
    let sitemap =
        Sitemap::of("<!DOCTYPE a [<!ENTITY b 'cc'><!ENTITY d '&b;&b;'>]><urlset>&d;</urlset>");
    assert_eq!(sitemap.error.unwrap(), "it defines XML entities, which no sitemap needs");
}

#[test]
fn deep_nesting_is_refused() {
    let sitemap = Sitemap::of(format!("<urlset>{}", "<a>".repeat(100_000)));
    assert_eq!(sitemap.error.unwrap(), "its elements nest more than 32 deep");
}

#[test]
fn endless_text_or_an_endless_comment_is_refused() {
    for file in [endless_file("<urlset>", b' '), endless_file("<urlset><!--", b'<')] {
        let sitemap = Sitemap::from_reader(file);
        assert_eq!(sitemap.error.unwrap(), "a tag or a run of text is longer than 1 MiB");
    }
}

#[test]
fn an_endless_line_is_refused() {
    let sitemap = Sitemap::from_reader(endless_file("https://example.com/", b'a'));
    assert_eq!(sitemap.error.unwrap(), "a line is longer than 1 MiB");
}

#[test]
fn gzip_data_that_inflates_past_250_mib_is_refused() {
    let half_a_megabyte = gzip(&format!("<a>{}</a>", " ".repeat(500_000)));
    let file = [gzip("<urlset>"), half_a_megabyte.repeat(600)].concat();
    assert_eq!(Sitemap::of(file).error.unwrap(), "it is larger than 250 MiB");
}

#[test]
fn many_warnings_do_not_hide_a_skipped_entry() {
    let undeclared: String = (0..20).map(|number| format!("<p{number}:a/>")).collect();
    let sitemap = Sitemap::of(format!(
        "<urlset><url><loc>https://example.com/a</loc>{undeclared}</url>\
         <url><loc>/b</loc></url></urlset>"
    ));
    assert_eq!(sitemap.warnings.last().unwrap(), "skipped `/b`, which is not a full URL");
}
