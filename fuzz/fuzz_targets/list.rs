//! Any bytes can be read as a list of URLs or of addresses, and any XML as a workbook.
#![no_main]

use std::io::Cursor;

use kapu_api::url_list::{ListOptions, UrlList};
use kapu_fuzz::{parts, zip_of};
use kapu_logs::Networks;

const WORKBOOK_PARTS: [&str; 6] = [
    "xl/worksheets/sheet1.xml",
    "xl/sharedStrings.xml",
    "xl/worksheets/_rels/sheet1.xml.rels",
    "xl/styles.xml",
    "xl/workbook.xml",
    "xl/_rels/workbook.xml.rels",
];

const ROOT_RELATIONS: &str = r#"<Relationships><Relationship Id="r" Target="xl/workbook.xml"
Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/>
</Relationships>"#;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if input.starts_with(b"<worksheet") {
        check_list(workbook_of(input), ListOptions::default());
        return;
    }
    check_list(input.to_vec(), ListOptions::default());
    check_list(input.to_vec(), ListOptions { column: Some("2"), ..ListOptions::default() });
    let _ = Networks::parse(&String::from_utf8_lossy(input));
});

/// A list gives a URL or an error, so that it cannot pass by being empty. Its rows come in order.
fn check_list(bytes: Vec<u8>, options: ListOptions<'_>) {
    let Ok(list) = UrlList::new(Cursor::new(bytes), options) else { return };
    let mut has_url = false;
    let mut last_line = Some(1);
    for entry in list {
        let Ok(entry) = entry else { return };
        assert!(entry.line >= last_line, "{entry:?}");
        last_line = entry.line;
        if let Some(url) = entry.url() {
            assert!(!url.is_empty(), "{entry:?}");
            has_url = true;
        }
    }
    assert!(has_url);
}

/// The archive is made here, since random changes to one would only break its checksums.
fn workbook_of(input: &[u8]) -> Vec<u8> {
    let contents: [_; WORKBOOK_PARTS.len()] = parts(input);
    let fixed = [("[Content_Types].xml", &b""[..]), ("_rels/.rels", ROOT_RELATIONS.as_bytes())];
    let files: Vec<_> = WORKBOOK_PARTS.into_iter().zip(contents).chain(fixed).collect();
    zip_of(&files)
}
