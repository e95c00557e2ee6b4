//! Makes up an example URL for a pattern.

/// A plain URL that `pattern` matches: `/x.pdf` for `/*.pdf$`.
pub(super) fn sample_url(pattern: &str) -> String {
    let unanchored = pattern.strip_suffix('$').unwrap_or(pattern);
    let url = unanchored.trim_end_matches('*').replace('*', "x");
    if url.starts_with('/') { url } else { format!("/{url}") }
}
