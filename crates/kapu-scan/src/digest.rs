//! The digest by which bodies are compared, and parts are named.

use sha2::{Digest, Sha256};

/// SHA-256, in lower-case hex.
pub(crate) struct HexDigest([u8; 64]);

impl HexDigest {
    pub fn of(bytes: &[u8]) -> Self {
        let mut digits = [0; 64];
        hex::encode_to_slice(Sha256::digest(bytes), &mut digits).expect("32 bytes have 64 digits");
        Self(digits)
    }
}

impl AsRef<str> for HexDigest {
    fn as_ref(&self) -> &str {
        str::from_utf8(&self.0).expect("hex digits are ASCII")
    }
}
