//! Wherever a sitemap is cut, its whole URLs are kept, half a URL is not, and there is an error.

use flate2::Compression;
use kapu_sitemap::{Fault, Step, Url, Walk};

use crate::support::{Sitemap, gzip, gzip_at};

const URLS: [&str; 3] =
    ["https://example.com/12345", "https://example.com/kosár", "https://example.com/last"];

fn text(line_end: &str) -> String {
    URLS.map(|url| format!("{url}{line_end}")).concat()
}

fn xml() -> String {
    format!(
        "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>{}</urlset>",
        URLS.map(|url| format!("<url><loc>{url}</loc></url>")).concat()
    )
}

#[derive(Default)]
struct CutDownload {
    urls: Vec<String>,
    faults: Vec<Fault>,
}

fn read_start(start: &[u8]) -> CutDownload {
    let mut download = CutDownload::default();
    let mut walk = Walk::new(Url::parse("https://example.com/sitemap").unwrap());
    while let Some(step) = walk.next_step() {
        match step {
            Step::Fetch(request) => walk.receive_part(request, start, "reset"),
            Step::Page { entry, .. } => download.urls.push(entry.url),
            Step::Fault(fault) => download.faults.push(fault),
            other => panic!("{other:?}"),
        }
    }
    download
}

#[test]
fn a_download_may_be_cut_at_any_byte() {
    let utf16 =
        format!("\u{FEFF}{}", text("\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files = [
        text("\n").into_bytes(),
        text("\r\n").into_bytes(),
        text("\r").into_bytes(),
        utf16,
        xml().into_bytes(),
        gzip(&text("\n")),
        gzip(&xml()),
    ];
    for (case, file) in files.iter().enumerate() {
        for length in 0..=file.len() {
            let CutDownload { urls, faults } = read_start(&file[..length]);
            assert_eq!(urls, URLS[..urls.len()], "case {case}, cut at {length}");
            let error = faults.last().unwrap();
            assert!(error.is_fatal() && error.to_string().contains("broke off"));
        }
        assert_eq!(read_start(file).urls, URLS, "case {case}");
    }
}

#[test]
fn gzip_data_that_ends_early_is_an_error_even_between_two_lines() {
    const GZIP_HEADER_BYTES: usize = 10;
    let file = gzip_at(Compression::none(), &text("\n"));
    for length in GZIP_HEADER_BYTES..file.len() {
        let sitemap = Sitemap::of(&file[..length]);
        assert_eq!(sitemap.urls(), URLS[..sitemap.entries.len()], "cut at {length}");
        assert!(sitemap.error.is_some(), "cut at {length}");
    }
}

#[test]
fn a_line_break_after_the_gzip_data_is_no_cut() {
    let sitemap = Sitemap::of([gzip(&text("\n")), b"\n".to_vec()].concat());
    assert_eq!(sitemap.urls(), URLS);
    assert_eq!(sitemap.error, None);
}
