//! Tells from its first bytes how a file is packed.

/// The first bytes of gzip data.
pub(crate) const GZIP_SIGNATURE: &[u8] = b"\x1F\x8B";

pub(crate) const BZIP2_SIGNATURE: &[u8] = b"BZh";
pub(crate) const ZSTD_SIGNATURE: &[u8] = b"\x28\xB5\x2F\xFD";
/// A `.warc.zst` file may begin with its dictionary, in a frame that decoders skip.
pub(crate) const ZSTD_DICTIONARY_FRAME: &[u8] = b"\x5D\x2A\x4D\x18";

/// The first bytes of the formats that are not unpacked, and their names.
const OTHER_FORMATS: [(&[u8], &str); 7] = [
    (BZIP2_SIGNATURE, "bzip2"),
    (b"\xFD7zXZ", "xz"),
    (b"7z\xBC\xAF", "7z"),
    (b"PK\x03\x04", "ZIP"),
    (b"\x1F\x9D", "compress"),
    (ZSTD_SIGNATURE, "zstd"),
    (ZSTD_DICTIONARY_FRAME, "zstd"),
];

/// A way of packing that is recognised, but not undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is packed with {name}, which is not unpacked here; pipe it through its own unpacker")]
pub struct OtherFormat {
    name: &'static str,
}

impl OtherFormat {
    /// The format of a file that begins with `start`. `None` for gzip, and for a plain file.
    pub fn of(start: &[u8]) -> Option<Self> {
        let (_, name) = OTHER_FORMATS.iter().find(|(signature, _)| start.starts_with(signature))?;
        Some(Self { name })
    }

    /// Such as `xz`.
    pub fn name(self) -> &'static str {
        self.name
    }
}

/// Whether a file that begins with `start` is packed with zstd.
pub fn is_zstd(start: &[u8]) -> bool {
    // `pzstd` begins a file with a frame that decoders skip.
    const SKIPPABLE_FRAME: &[u8] = b"\x50\x2A\x4D\x18";
    let signatures = [ZSTD_SIGNATURE, ZSTD_DICTIONARY_FRAME, SKIPPABLE_FRAME];
    signatures.iter().any(|signature| start.starts_with(signature))
}
