//! Reads the recorded files: the cases from this folder, and all else from that of the first release.

#[path = "../released/recorded.rs"]
#[expect(dead_code, reason = "it has more than these tests need")]
mod first_release;

pub use first_release::{assert_all_passed, input, is_later_rule, load, path};
use serde::de::DeserializeOwned;

/// The `[[case]]` tables of a file in this folder.
pub fn cases<T: DeserializeOwned>(name: &str) -> Vec<T> {
    first_release::cases(&format!("../released_2/{name}"))
}
