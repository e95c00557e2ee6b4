//! The digest by which bodies are compared, and parts are named.

use sha2::{Digest, Sha256};

const HEX_DIGITS: &[u8; 16] = b"0123456789abcdef";

/// SHA-256, in lower-case hex. It runs for every row, and `format!` for each byte would be slow.
pub(crate) fn sha256_hex(bytes: &[u8]) -> String {
    let digest = Sha256::digest(bytes);
    let mut hex = String::with_capacity(2 * digest.len());
    for byte in digest {
        hex.push(char::from(HEX_DIGITS[usize::from(byte / 16)]));
        hex.push(char::from(HEX_DIGITS[usize::from(byte % 16)]));
    }
    hex
}
