//! How a value is stored: one line of JSON with its version, and then any bytes.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::Error;

/// Raise it only for a change that an older worker would misread, and keep reading the older ones.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    value: T,
}

#[derive(Deserialize)]
struct VersionOnly {
    version: u32,
}

pub(super) fn encode(value: &impl Serialize, tail: &[u8]) -> Vec<u8> {
    let versioned = Versioned { version: VERSION, value };
    let mut bytes = serde_json::to_vec(&versioned).expect("stored values have only string keys");
    bytes.push(b'\n');
    bytes.extend_from_slice(tail);
    bytes
}

/// The value and the tail. What cannot be read is an error, and is never written over, since the
/// workers that wrote it may still go by it.
pub(super) fn decode<'a, T: DeserializeOwned>(
    key: &str,
    bytes: &'a [u8],
) -> Result<(T, &'a [u8]), Error> {
    let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
    let line = parts.next().unwrap_or_default();
    let tail = parts.next().unwrap_or_default();
    let damaged = |cause| {
        Error::store_unusable(format!("the store's key {key} is damaged; delete it: {cause}"))
    };

    let VersionOnly { version } = serde_json::from_slice(line).map_err(damaged)?;
    if version != VERSION {
        return Err(Error::store_unusable(format!(
            "the store's key {key} has format {version}, and this kapu reads {VERSION}; upgrade it"
        )));
    }
    let versioned: Versioned<T> = serde_json::from_slice(line).map_err(damaged)?;
    Ok((versioned.value, tail))
}
