//! Reading one file.

use std::io::{self, Read};

use kapu_sitemap::{Alternate, Entry, Fault, FaultKind, Reader};

const SITEMAP: &str = r#"
    <urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"
            xmlns:image="http://www.google.com/schemas/sitemap-image/1.1"
            xmlns:video="http://www.google.com/schemas/sitemap-video/1.1"
            xmlns:news="http://www.google.com/schemas/sitemap-news/0.9"
            xmlns:xhtml="http://www.w3.org/1999/xhtml">
      <url>
        <loc>https://example.com/a</loc>
        <lastmod>2026-01-31</lastmod>
        <changefreq>daily</changefreq>
        <priority>0.5</priority>
        <image:image><image:loc>https://example.com/a.png</image:loc></image:image>
        <video:video><video:content_loc>https://example.com/a.mp4</video:content_loc></video:video>
        <news:news><news:title>Title</news:title></news:news>
        <xhtml:link rel="alternate" hreflang="de" href="https://example.com/de/a"/>
      </url>
    </urlset>"#;

fn read(file: &str) -> Result<Vec<Entry>, Fault> {
    Reader::new(file.as_bytes()).collect()
}

fn kinds_of_warnings(file: &str) -> Vec<FaultKind> {
    let mut reader = Reader::new(file.as_bytes());
    assert!(reader.all(|entry| entry.is_ok()));
    let warnings: &[Fault] = reader.warnings();
    assert!(!warnings.iter().any(Fault::is_fatal));
    warnings.iter().map(Fault::kind).collect()
}

#[test]
fn an_entry_has_these_fields() {
    let entry = read(SITEMAP).unwrap().remove(0);
    let _: (&String, bool, Option<f64>) = (&entry.url, entry.is_sitemap, entry.priority);
    let _: [&Option<String>; 3] = [&entry.lastmod, &entry.changefreq, &entry.news];
    let _: [&Vec<String>; 2] = [&entry.images, &entry.videos];
    let alternates: &Vec<Alternate> = &entry.alternates;
    let alternate: [&String; 2] = [&alternates[0].hreflang, &alternates[0].url];

    assert_eq!(entry.url, "https://example.com/a");
    assert!(!entry.is_sitemap);
    assert_eq!(entry.lastmod.as_deref(), Some("2026-01-31"));
    assert_eq!(entry.changefreq.as_deref(), Some("daily"));
    assert_eq!(entry.priority, Some(0.5));
    assert_eq!(entry.images, ["https://example.com/a.png"]);
    assert_eq!(entry.videos, ["https://example.com/a.mp4"]);
    assert_eq!(entry.news.as_deref(), Some("Title"));
    assert_eq!(alternate, ["de", "https://example.com/de/a"]);
}

#[test]
fn an_index_lists_sitemaps() {
    let index = "<sitemapindex><sitemap><loc>https://example.com/a</loc></sitemap></sitemapindex>";
    assert!(read(index).unwrap()[0].is_sitemap);
}

#[test]
fn an_entry_comes_before_the_end_of_the_file() {
    let endless = b"https://example.com/a\n".chain(io::repeat(b'\n'));
    assert_eq!(Reader::new(endless).next(), Some(Ok(Entry::new("https://example.com/a"))));
}

#[test]
fn a_fatal_fault_is_the_last_item() {
    let mut reader = Reader::new(SITEMAP.trim_end_matches("</urlset>").as_bytes());
    assert!(reader.next().unwrap().is_ok());
    let fault = reader.next().unwrap().unwrap_err();
    assert_eq!((fault.kind(), fault.is_fatal()), (FaultKind::Incomplete, true));
    assert_eq!(fault.sitemap(), None);
    assert_eq!(reader.next(), None);

    assert_eq!(read("<html></html>").unwrap_err().kind(), FaultKind::NotASitemap);
}

#[test]
fn other_faults_are_warnings() {
    assert_eq!(kinds_of_warnings(SITEMAP), []);
    assert_eq!(kinds_of_warnings("https://example.com/a\n/b\n"), [FaultKind::Skipped]);
    assert_eq!(kinds_of_warnings("<urlset/>"), [FaultKind::Nonconforming, FaultKind::NoEntries]);
}

#[test]
fn kinds_have_these_names() {
    use FaultKind::{Incomplete, NoEntries, Nonconforming, NotASitemap, NotFetched, Skipped};
    let kinds = [NotFetched, NotASitemap, Incomplete, Skipped, NoEntries, Nonconforming];
    let names: [&'static str; 6] = kinds.map(FaultKind::name);
    assert_eq!(
        names,
        ["not-fetched", "not-a-sitemap", "incomplete", "skipped", "no-entries", "nonconforming"]
    );
}
