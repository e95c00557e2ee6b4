//! Sitemaps. Audits of whole sites are tested through the binary.

use std::collections::HashMap;
use std::io::{self, Read, Write};

use flate2::Compression;
use kapu_audit::sitemap::{Entry, Fault, Visitor, Walk, read};
use kapu_fetch::Url;
use kapu_testkit::Data;

fn entries(bytes: impl Read) -> (Vec<Entry>, Vec<Fault>) {
    let mut entries = Vec::new();
    let faults = read(bytes, &mut |entry| (entries.push(entry), true).1);
    (entries, faults)
}

/// The URLs without their origin, and the faults; `!` marks a fatal one.
fn summary(bytes: impl AsRef<[u8]>) -> String {
    let (entries, faults) = entries(bytes.as_ref());
    let urls = entries.iter().map(|entry| entry.url.replace("https://example.com", ""));
    Vec::from_iter(urls.chain(
        faults.iter().map(|f| format!("{} {}", if f.is_fatal { "!" } else { "?" }, f.message)),
    ))
    .join(" ")
}

fn urlset(locs: &[&str]) -> String {
    format!(
        "<urlset>{}</urlset>",
        String::from_iter(
            locs.iter().map(|loc| format!("<url><loc>https://example.com{loc}</loc></url>"))
        )
    )
}

fn gzip(text: &str) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(text.as_bytes()).unwrap();
    packer.finish().unwrap()
}

#[test]
fn every_format_gives_the_same_urls() {
    let (a, b) = ("https://example.com/a?b&amp;c", "https://example.com/é");
    let xml = |root: &str| {
        format!(
            "<urlset {root}><url><loc>\n  {a} </loc></url><url><image:image><image:loc>{a}</image:loc></image:image><loc><![CDATA[{b}]]></loc></url></urlset>"
        )
    };
    let text = "https://example.com/a?b&c\r\n\r\nhttps://example.com/é\r\n";
    let forms: [Vec<u8>; 12] = [
        format!("\u{FEFF}\n\n<?xml version=\"1.0\"?>{}", xml("")).into(),
        xml("xmlns='https://www.sitemaps.org/schemas/sitemap/0.9/'").into(),
        xml("xmlns='http://www.google.com/schemas/sitemap/0.84'").into(),
        format!("<s:urlset xmlns:s='http://www.sitemaps.org/schemas/sitemap/0.9'><s:url><s:loc>{a}</s:loc></s:url><s:url><s:loc>{b}</s:loc></s:url></s:urlset>").into(),
        format!("<?xml version='1.0' encoding='ISO-8859-1'?>{}", xml("")).chars().map(|c| c as u8).collect(),
        format!("\u{FEFF}{}", xml("")).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("<rss><channel><link>{b}</link><item><link>{a}</link></item><item><link>{b}</link></item></channel></rss>").into(),
        format!("<feed><link href='{b}'/><entry><link rel='edit' href='{b}'/><link href='{a}'/></entry><entry><link href='{b}'/></entry></feed>").into(),
        text.into(),
        text.replace('\n', "").into(),
        gzip(text),
        gzip(&xml("")),
    ];
    for form in forms {
        assert_eq!(summary(&form), "/a?b&c /é", "{}", String::from_utf8_lossy(&form));
    }
}

#[test]
fn one_bad_entry_loses_nothing_else() {
    let cases = [
        (urlset(&["/a?x=1&y=2", "/b"]).into(), "/a?x=1&y=2 /b ? a bare `&`"),
        (urlset(&["/k&ouml;ln", "/b"]).into(), "/b ? skipped"),
        (
            urlset(&["/a", "/b"]).replacen("</url>", "", 1).into(),
            "/a /b ? a `<url>` is never closed",
        ),
        (
            urlset(&["/a", "/b"]).replace("/b</loc></url></urlset>", "/").into(),
            "/a ! it is cut off",
        ),
        ([gzip(&urlset(&["/a"])), b"<!-- cached -->".into()].concat(), "/a ? its gzip data"),
        (b"<urlset><url> https://example.com/a </url></urlset>".to_vec(), "/a ? an entry has no"),
        (b"<!doctype html><html>".to_vec(), "! it is a web page"),
    ];
    for (bytes, start) in cases {
        assert!(summary(&bytes).starts_with(start), "{}", summary(&bytes));
    }
}

#[test]
fn dates_and_extensions_are_read() {
    let parts = [
        "<lastmod>0000-00-00</lastmod>",
        "<lastmod>2021-06-09</lastmod><priority>0.8</priority>",
        "<lastmod>2021-06-09T08:15+02:00</lastmod><i:image><i:loc>I</i:loc></i:image><v:video><v:content_loc>V</v:content_loc></v:video>\
         <n:news><n:title>N</n:title></n:news><x:link rel='alternate' hreflang='de' href='D'/>",
    ];
    let text = format!(
        "<urlset>{}</urlset>",
        parts.map(|part| format!("<url><loc>https://example.com/</loc>{part}</url>")).concat()
    );
    let (found, _) = entries(text.as_bytes());
    assert_eq!(
        Vec::from_iter(found.iter().map(|e| e.lastmod.as_deref())),
        [None, Some("2021-06-09"), Some("2021-06-09T08:15+02:00")]
    );
    let Entry { images, videos, news, alternates, .. } = &found[2];
    assert_eq!(
        [&images[0], &videos[0], news.as_ref().unwrap(), &alternates[0].url],
        ["I", "V", "N", "D"]
    );
    assert_eq!(found[1].priority, Some(0.8));
}

#[test]
fn bombs_are_refused() {
    let fatal = |bytes: &mut dyn Read| {
        entries(bytes).1.pop().filter(|fault| fault.is_fatal).unwrap().message
    };
    assert!(
        fatal(&mut &b"<!DOCTYPE a [<!ENTITY b 'cc'><!ENTITY d '&b;&b;'>]><urlset>&d;</urlset>"[..])
            .contains("entities")
    );
    assert!(fatal(&mut format!("<urlset>{}", "<a>".repeat(100_000)).as_bytes()).contains("nest"));
    for (start, filler, cause) in [
        ("<urlset>", b' ', "1 MiB"),
        ("<urlset><!--", b'<', "1 MiB"),
        ("https://example.com/", b'a', "1 MiB"),
    ] {
        let mut endless = flate2::read::GzEncoder::new(
            start.as_bytes().chain(io::repeat(filler)),
            Compression::fast(),
        );
        assert!(fatal(&mut endless).contains(cause));
    }
    let member = gzip(&format!("<a>{}</a>", " ".repeat(500_000)));
    assert!(fatal(&mut &[gzip("<urlset>"), member.repeat(600)].concat()[..]).contains("250 MiB"));
}

#[test]
fn the_protocols_limit_is_reported_but_nothing_is_lost() {
    let (found, faults) = entries(&gzip(&urlset(&["/a"; 50_001]))[..]);
    assert!(found.len() == 50_001 && faults[0].message.contains("50,000"));
}

struct Stub(HashMap<&'static str, String>, Vec<String>);

impl Visitor for Stub {
    fn open(&mut self, url: &Url) -> Option<Result<Vec<u8>, String>> {
        Some(self.0.remove(url.path()).map(String::into_bytes).ok_or("404".into()))
    }

    fn entry(&mut self, _: &str, entry: Entry) -> bool {
        self.1.push(entry.url);
        true
    }

    fn fault(&mut self, sitemap: &str, fault: Fault) {
        self.1.push(format!("{sitemap}: {}", fault.message));
    }
}

#[test]
fn a_walk_ends_cycles_survives_a_bad_child_and_minds_the_scope() {
    let index = |locs| urlset(locs).replace("urlset", "sitemapindex").replace("url>", "sitemap>");
    let files = [
        ("/i", index(&["/1", "/gone", "/j"])),
        ("/j", index(&["/i", "/d/2"])),
        ("/1", urlset(&["/a"])),
        ("/d/2", urlset(&["/b"])),
    ];
    let (mut walk, mut stub) = (Walk::default(), Stub(files.into(), Vec::new()));
    walk.add(Url::parse("https://example.com/i").unwrap(), None);
    walk.run(&mut stub);
    let expected =
        "/a|/gone: 404|/b|/d/2: it may only list URLs under /d/, but has 1 elsewhere, such as /b";
    assert_eq!(stub.1.join("|").replace("https://example.com", ""), expected);
}

#[test]
fn each_public_file_gives_its_urls_or_names_its_fault() {
    let Some(data) = Data::from_env() else { return };
    let folders = ["sitemaps", "sitemaps/extension"]
        .map(|folder| std::fs::read_dir(data.path(folder)).unwrap());
    for path in folders
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file())
    {
        let bytes = std::fs::read(&path).unwrap();
        let (found, faults) = entries(&bytes[..]);
        assert!(!found.is_empty() || !faults.is_empty(), "{path:?}");
        let listed = String::from_utf8_lossy(&bytes).matches("<url>").count();
        assert!(listed == 0 || listed == found.len() || !faults.is_empty(), "{path:?}");
    }
}

#[test]
fn nothing_is_dropped_or_made_up_in_silence() {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), Compression::none());
    packer.write_all(b"https://example.com/a\nhttps://example.com/products/12345\n").unwrap();
    let packed = packer.finish().unwrap();
    let cases: [(&[u8], _); 6] = [
        (&packed[..packed.len() - 18], "/a ? its gzip data is damaged"),
        (b"<urlset/>", "? it lists no URL"),
        (b"<urlset><loc>https://example.com/a</loc></urlset>", "? a `<loc>` stands outside"),
        (
            b"<urlset><url><loc>https://example.com/a</loc><loc>b</loc></url></urlset>",
            "/a ? an entry has a second",
        ),
        (
            b"<rss><item></item></rss>",
            "? an entry has no `<link>`; search engines may reject the file !",
        ),
        (b"https://example.com/a https://example.com/b", "/a /b ? a URL has a space"),
    ];
    for (sitemap, start) in cases {
        assert!(summary(sitemap).starts_with(start), "{}", summary(sitemap));
    }
    assert!(summary(cases[0].0).ends_with("! it is cut off before its end"));
}
