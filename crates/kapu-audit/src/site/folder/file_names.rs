//! What the name of a file in the folder says: whether it is a page, and at which URLs.

use super::listing::INDEX_FILE;

pub fn is_html(name: &str) -> bool {
    let Some((_, extension)) = name.rsplit_once('.') else { return false };
    extension.eq_ignore_ascii_case("html") || extension.eq_ignore_ascii_case("htm")
}

/// Hosts send these for a missing URL. Deeper down, `404.html` may be an article on that status.
pub fn is_error_page(name: &str) -> bool {
    let page = name.strip_suffix("/index.html").or_else(|| name.strip_suffix(".html"));
    let Some(page) = page else { return false };
    match page.split_once('/') {
        Some((folder, page)) => page == "404" && is_language_folder(folder),
        None => matches!(page, "404" | "_not-found"),
    }
}

/// A project that is built into a subfolder brings a `404.html` of its own.
pub fn may_be_error_page(name: &str) -> bool {
    is_error_page(name) || file_name(name) == "404.html"
}

/// Such as `de`, `pt-br` or `zh_CN`.
fn is_language_folder(name: &str) -> bool {
    let language = name.split(['-', '_']).next().unwrap_or_default();
    language.len() == 2 && language.bytes().all(|byte| byte.is_ascii_lowercase())
}

/// `a.html` for `docs/a.html`.
pub fn file_name(name: &str) -> &str {
    name.rsplit_once('/').map_or(name, |(_, file_name)| file_name)
}

/// `docs/` and `docs/index.html` for that file, and `a.html` and `a` for `a.html`.
pub fn spellings(name: &str) -> impl Iterator<Item = &str> {
    let both = if file_name(name) == INDEX_FILE {
        [name.trim_end_matches(INDEX_FILE), name]
    } else {
        [name, name.trim_end_matches(".html")]
    };
    both.into_iter()
}
