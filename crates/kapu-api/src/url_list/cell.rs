//! Tells what a cell or a row of a list holds: a URL, a heading, a comment or nothing.

use csv::ByteRecord;
use kapu_input::has_http_scheme;

/// The headings that exports give their column of URLs, the most preferred first. They are compared
/// without letter case, spaces, `_` and `-`.
const URL_HEADINGS: [&str; 17] = [
    "url",
    "urls",
    "address",
    "pageurl",
    "fullurl",
    "uri",
    "loc",
    "page",
    "pages",
    "toppages",
    "landingpage",
    "pagepath",
    "path",
    "link",
    "links",
    "adresse",
    "destination",
];

/// Where `cell` stands among the usual headings for URLs, if it is one. Lower is better.
pub(super) fn heading_rank(cell: &str) -> Option<usize> {
    let letters = cell.to_lowercase().replace([' ', '_', '-'], "");
    URL_HEADINGS.iter().position(|&heading| heading == letters)
}

/// Whether it starts with `/`, `http://`, `https://` or `www.`.
pub(super) fn is_surely_a_url(cell: &str) -> bool {
    let starts_with_www = cell.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("www."));
    cell.starts_with('/') || has_http_scheme(cell) || starts_with_www
}

/// Looser than [`is_surely_a_url`]: also true for `example.com` and `cart/1`, but not for a number,
/// a date or a sentence.
pub(super) fn looks_like_a_url(cell: &str) -> bool {
    if is_surely_a_url(cell) {
        return true;
    }
    let first_segment = cell.split(['/', '?']).next().unwrap_or(cell);
    cell.contains(['/', '.', '?'])
        && cell.contains(char::is_alphabetic)
        && !first_segment.contains([' ', ',', ';', '\t', '=', '"', '[', '{'])
}

/// Whether a line ends in what looks like a status code or a second URL, as `/a 200` does.
pub(super) fn might_be_a_row(line: &str) -> bool {
    let Some((_, last)) = line.rsplit_once([' ', ',', ';', '|']) else { return false };
    let is_status_code = last.len() == 3 && last.parse::<u16>().is_ok();
    is_status_code || last.starts_with("http")
}

/// A cell without the space, invisible marks and quotes around it.
pub(super) fn trim(cell: &str) -> &str {
    // A byte order mark, a zero-width space, and the mark with which DOS ended a file.
    let is_invisible = |c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}' | '\x1A');
    let cell = cell.trim_matches(is_invisible);
    for quote in ['"', '\''] {
        if let Some(rest) = cell.strip_prefix(quote)
            && let Some(inside) = rest.strip_suffix(quote)
        {
            return inside.trim();
        }
    }
    cell
}

/// A row that starts with `#` is a comment, unless a later cell has a URL: `#1,/a` is numbered.
pub(super) fn is_comment_or_blank(row: &ByteRecord) -> bool {
    let is_blank = row.iter().all(|cell| cell.trim_ascii().is_empty());
    let starts_with_hash = row.get(0).is_some_and(|cell| cell.trim_ascii_start().starts_with(b"#"));
    let has_url =
        row.iter().skip(1).any(|cell| cell.starts_with(b"http") || cell.starts_with(b"/"));
    is_blank || (starts_with_hash && !has_url)
}
