//! Text comes out the same however it was saved.

use std::io::Read;

use encoding_rs::{SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use kapu_input::{UTF_8, decode, decode_all, guess_encoding};

const TEXT: &str = "/menu/café\n";

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

fn streamed(bytes: &[u8]) -> Vec<u8> {
    let mut text = Vec::new();
    decode(bytes, None).unwrap().read_to_end(&mut text).unwrap();
    text
}

#[test]
fn every_form_of_unicode_gives_the_same_text() {
    for saved in [TEXT.to_owned(), format!("\u{FEFF}{TEXT}")] {
        let forms =
            [utf16(&saved, u16::to_le_bytes), utf16(&saved, u16::to_be_bytes), saved.into_bytes()];
        for bytes in forms {
            assert_eq!(streamed(&bytes), TEXT.as_bytes(), "{bytes:?}");
            assert_eq!(decode_all(&bytes, UTF_8), TEXT, "{bytes:?}");
        }
    }
}

#[test]
fn a_byte_order_mark_prevails_over_the_declared_encoding() {
    assert_eq!(decode_all(b"caf\xE9", WINDOWS_1252), "café");
    assert_eq!(decode_all("\u{FEFF}café".as_bytes(), WINDOWS_1252), "café");
}

#[test]
fn invalid_bytes_are_replaced_only_if_an_encoding_is_declared() {
    assert_eq!(streamed(b"caf\xE9"), b"caf\xE9");
    assert_eq!(decode_all(b"caf\xE9", UTF_8), "caf\u{FFFD}");
    assert_eq!(decode_all(b"\xEF\xBB\xBFcaf\xE9", UTF_8), "caf\u{FFFD}");
}

#[test]
fn a_last_character_that_is_cut_is_replaced_at_any_length() {
    for length in 1..300 {
        let whole = "a".repeat(length);
        let cut_utf8 = [whole.as_bytes(), b"\xE2\x82"].concat();
        let cut_utf16 = [b"\xFF\xFE", &utf16(&whole, u16::to_le_bytes)[..], b"a"].concat();
        let expected = format!("{whole}\u{FFFD}");
        assert_eq!(decode_all(&cut_utf8, UTF_8), expected);
        assert_eq!(decode_all(&cut_utf16, UTF_8), expected);
    }
}

#[test]
fn short_western_paths_are_taken_for_windows_1252() {
    let paths = [
        "/café",
        "/naïve",
        "/über",
        "/größe",
        "/señor",
        "/€",
        "/à",
        "/coöperatie",
        "/kosár",
        "/æøå",
        "/ação",
        "/é",
        "/l’été",
        "/crème-brûlée",
        "/?q=£5",
        "/ÄÖÜ",
        "/smörgåsbord",
    ];
    for path in paths {
        let (bytes, ..) = WINDOWS_1252.encode(path);
        assert_eq!(guess_encoding(&bytes), WINDOWS_1252, "{path}");
    }
}

#[test]
fn other_scripts_are_recognised() {
    for (path, encoding) in [("/каталог/товары", WINDOWS_1251), ("/お問い合わせ/こちら", SHIFT_JIS)]
    {
        let (bytes, ..) = encoding.encode(path);
        assert_eq!(guess_encoding(&bytes), encoding, "{path}");
    }
}
