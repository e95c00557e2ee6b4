//! The digest by which bodies are compared, and parts are named.

use sha2::{Digest, Sha256};

/// SHA-256, in lower-case hex.
pub(crate) fn sha256_hex(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}
