//! Tells from its first bytes how a file is packed.

/// The first bytes of gzip data.
pub(crate) const GZIP_SIGNATURE: &[u8] = b"\x1F\x8B";

/// The first bytes of the formats that are not unpacked, and their names.
const OTHER_FORMATS: [(&[u8], &str); 7] = [
    (b"BZh", "bzip2"),
    (b"\xFD7zXZ", "xz"),
    (b"7z\xBC\xAF", "7z"),
    (b"PK\x03\x04", "ZIP"),
    (b"\x1F\x9D", "compress"),
    (b"\x28\xB5\x2F\xFD", "zstd"),
    // A `.warc.zst` file begins with its dictionary.
    (b"\x5D\x2A\x4D\x18", "zstd"),
];

/// A way of packing that is recognised, but not undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is packed with {name}, and only gzip is unpacked; pipe it through its own unpacker")]
pub struct OtherFormat {
    name: &'static str,
}

impl OtherFormat {
    /// The format of a file that begins with `start`. `None` for gzip, and for a plain file.
    pub fn of(start: &[u8]) -> Option<Self> {
        let (_, name) = OTHER_FORMATS.iter().find(|(signature, _)| start.starts_with(signature))?;
        Some(Self { name })
    }
}
