//! Files on their way into the editor.

use kapu_api::load::{self, Loaded};
use kapu_api::{Error, RobotsFile};

use crate::support::SHOP;

fn load(bytes: impl Into<Vec<u8>>) -> Result<Loaded, Error> {
    load::run(&RobotsFile::new(bytes.into()))
}

#[test]
fn a_byte_order_mark_is_dropped_without_a_note() {
    let loaded = load(format!("\u{FEFF}{SHOP}")).unwrap();
    assert_eq!(loaded.text, SHOP);
    assert_eq!(loaded.note, None);
}

#[test]
fn utf16_is_converted_with_a_note() {
    for text in [SHOP.to_owned(), format!("\u{FEFF}{SHOP}")] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let loaded = load(bytes).unwrap();
        assert_eq!(loaded.text, SHOP);
        assert!(loaded.note.unwrap().to_string().starts_with("The original is UTF-16"));
    }
}

#[test]
fn bytes_that_are_not_utf8_are_marked_with_a_note() {
    let loaded = load(b"User-agent: *\nDisallow: /caf\xE9\n").unwrap();
    assert_eq!(loaded.text, "User-agent: *\nDisallow: /caf\u{FFFD}\n");
    assert!(loaded.note.unwrap().to_string().starts_with("The original is not UTF-8"));
}

#[test]
fn a_file_that_an_editor_would_misrepresent_is_refused() {
    assert!(matches!(load(b"\x1F\x8B\x08\0\0\0"), Err(Error::NotText { .. })));
    assert!(matches!(load(SHOP.repeat(20_000)), Err(Error::Oversize { .. })));
}
