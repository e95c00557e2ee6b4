//! URLs that are worth a try before it comes to a proof.

use std::borrow::Cow;

use crate::matching::path;
use crate::profile::quirks::Quirks;

/// How many rules of a kind are tried as examples.
pub(super) const MAX_EXAMPLE_RULES: usize = 3;

/// Tries are not charged to the work budget, so a longer rule is left to the proof.
const MAX_EXAMPLE_LENGTH: usize = 256;

/// A path that few rules single out.
pub(super) const UNUSUAL_PATH: &[u8] = b"/0q";

/// A path that a rule with this value is likely to match: `/a/0.pdf` for `/a/*.pdf$`.
///
/// `None` for a very long rule, and in place of `/robots.txt`, which never counts.
pub(super) fn example_path<'a>(value: &'a str, quirks: &Quirks) -> Option<Cow<'a, [u8]>> {
    if value.len() > MAX_EXAMPLE_LENGTH {
        return None;
    }
    let body = value.strip_suffix('$').unwrap_or(value);
    let path = if body.contains('*') {
        let filled = body.replace('*', "0");
        let url = if filled.starts_with('/') { filled } else { format!("/{filled}") };
        Cow::Owned(path::of_url(&url, quirks.escapes).into_owned())
    } else {
        path::of_url(body, quirks.escapes)
    };
    if *path == *path::ROBOTS_TXT { None } else { Some(path) }
}
