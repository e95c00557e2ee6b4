//! Tells a web address from a path or a file name.

/// Whether `text` begins with `http://` or `https://`, in any letter case.
pub fn has_http_scheme(text: &str) -> bool {
    let starts_with = |scheme: &str| {
        text.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme))
    };
    starts_with("https://") || starts_with("http://")
}
