//! Dates, priorities and the extensions of an entry.

use crate::support::Sitemap;

/// A sitemap of one entry, which has `fields` after its `<loc>`.
fn entry_with(fields: &str) -> Sitemap {
    Sitemap::of(format!(
        "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'><url><loc>https://example.com/</loc>{fields}</url></urlset>"
    ))
}

#[test]
fn a_valid_date_stays_as_written() {
    for date in ["2021", "2021-06", "2021-06-09", "2021-06-09T08:15+02:00"] {
        let sitemap = entry_with(&format!("<lastmod>{date}</lastmod>"));
        assert_eq!(sitemap.entries[0].lastmod.as_deref(), Some(date));
    }
}

#[test]
fn an_invalid_date_is_left_out() {
    let sitemap = entry_with("<lastmod>0000-00-00</lastmod>");
    assert_eq!(sitemap.entries[0].lastmod, None);
    assert_eq!(
        sitemap.warnings,
        ["a date is not valid, and is left out; write it like 2026-01-31"]
    );
}

#[test]
fn a_priority_lies_between_zero_and_one() {
    assert_eq!(entry_with("<priority>0.8</priority>").entries[0].priority, Some(0.8));
    assert_eq!(entry_with("<priority>8</priority>").entries[0].priority, None);
}

#[test]
fn extensions_are_read_whatever_their_prefix() {
    let sitemap = entry_with(
        "<i:image><i:loc>photo.jpg</i:loc></i:image>
         <v:video><v:content_loc>film.mp4</v:content_loc></v:video>
         <n:news><n:title>Spring has come</n:title></n:news>
         <x:link rel='alternate' hreflang='de' href='/de/'/>",
    );
    let entry = &sitemap.entries[0];
    assert_eq!(entry.images, ["photo.jpg"]);
    assert_eq!(entry.videos, ["film.mp4"]);
    assert_eq!(entry.news.as_deref(), Some("Spring has come"));
    let [alternate] = &entry.alternates[..] else { panic!("{:?}", entry.alternates) };
    assert_eq!((&*alternate.hreflang, &*alternate.url), ("de", "/de/"));
}

#[test]
fn a_date_that_is_no_w3c_date_is_kept_with_a_warning() {
    for date in
        ["2025-03-04T00:00:00", "2025-03-04 10:11:12Z", "2025-03-04T10:11:12+0100", "20250304"]
    {
        let sitemap = entry_with(&format!("<lastmod>{date}</lastmod>"));
        assert_eq!(sitemap.entries[0].lastmod.as_deref(), Some(date));
        assert!(sitemap.warnings[0].contains("no W3C date"), "{date}");
    }
    assert!(entry_with("<lastmod/>").warnings[0].contains("is empty"));
}

#[test]
fn each_w3c_form_passes() {
    for date in ["2025", "2025-03-04", "2025-03-04T10:11Z", "2025-03-04T10:11:12.345-05:00"] {
        assert!(!entry_with(&format!("<lastmod>{date}</lastmod>")).has_faults(), "{date}");
    }
}
