//! The URLs of a `srcset` attribute.

/// `a.png` and `b.png` for `a.png 1x, b.png 2x`.
///
/// The space after a comma is optional, and a URL may hold commas itself, as `/w_80,h_60/a.png`
/// does. So, as in a browser, a URL ends at white space, and its descriptor at the next comma.
pub fn urls_in_srcset(srcset: &str) -> Vec<&str> {
    let is_space = |c: char| c.is_ascii_whitespace();
    let mut urls = Vec::new();
    let mut rest = srcset;
    loop {
        rest = rest.trim_start_matches(|c| is_space(c) || c == ',');
        if rest.is_empty() {
            return urls;
        }
        let (url, after_url) = rest.split_once(is_space).unwrap_or((rest, ""));
        urls.push(url.trim_end_matches(','));

        rest = after_url;
        let may_have_descriptor = !url.ends_with(',');
        if may_have_descriptor {
            rest = rest.trim_start_matches(|c| c != ',');
        }
    }
}
