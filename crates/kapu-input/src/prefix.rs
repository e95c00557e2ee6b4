//! How a text begins, whatever the case of its letters.

/// Whether `text` begins with `prefix`, in any case of the ASCII letters.
pub fn starts_with_any_case(text: &str, prefix: &str) -> bool {
    text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
}

/// Whether `text` begins with `http://` or `https://`, and so is no path or file name.
pub fn has_http_scheme(text: &str) -> bool {
    starts_with_any_case(text, "https://") || starts_with_any_case(text, "http://")
}
