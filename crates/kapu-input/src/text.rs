//! Turns bytes into text.

use std::io::{self, BufRead, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
pub use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use kapu::syntax::FileKind;

/// The reader that [`decode`] gives.
pub type Decoded<R> = DecodeReaderBytes<R, Vec<u8>>;

/// Reads `bytes` as UTF-8 text, without a byte order mark.
///
/// UTF-16 shows in the first bytes, and prevails over the encoding that a header or tag has
/// `declared`. With neither, the bytes pass as they are, valid or not.
pub fn decode<R: BufRead>(
    mut bytes: R,
    declared: Option<&'static Encoding>,
) -> io::Result<Decoded<R>> {
    let encoding = match FileKind::of(bytes.fill_buf()?) {
        FileKind::Utf16 { is_big_endian: true, .. } => Some(encoding_rs::UTF_16BE),
        FileKind::Utf16 { is_big_endian: false, .. } => Some(encoding_rs::UTF_16LE),
        _ => declared,
    };
    Ok(DecodeReaderBytesBuilder::new()
        .encoding(encoding)
        .bom_override(true)
        .strip_bom(true)
        .utf8_passthru(declared.is_none())
        .build(bytes))
}

/// [`decode`] for bytes that are all at hand. Those that are not valid become U+FFFD.
pub fn decode_all(bytes: &[u8], encoding: &'static Encoding) -> String {
    let mut text = Vec::new();
    decode(bytes, Some(encoding))
        .and_then(|mut reader| reader.read_to_end(&mut text))
        .expect("reading from memory cannot fail");
    // If the bytes end within a character, the reader may give only a part of the last U+FFFD.
    String::from_utf8_lossy(&text).into_owned()
}

/// The likeliest encoding of `bytes` that declare none. Tell the user, since it is a guess.
pub fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // A short text fits many encodings. A Western domain makes Windows-1252 win such a tie.
    guess_encoding_in(bytes, *b"uk")
}

/// [`guess_encoding`] for text from a country's sites. `country` is its top-level domain, such as
/// `hu`, in ASCII letters.
pub fn guess_encoding_in(bytes: &[u8], country: [u8; 2]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(&country.to_ascii_lowercase()), Utf8Detection::Allow)
}
