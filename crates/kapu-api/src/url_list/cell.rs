//! Tells what a cell holds: one URL or several, a number, or other text.

use kapu_input::{has_http_scheme, starts_with_any_case};

use crate::urls::is_full_http_url;

/// What may stand before and after a whole cell.
const WRAPPERS: [(char, char); 7] =
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('`', '`'), ('<', '>'), ('(', ')')];

/// What may stand between two URLs on one line.
const SEPARATORS: [char; 5] = [' ', '\u{A0}', ',', ';', '|'];

/// What ends a URL wherever it stands. A row that was pasted from a spreadsheet has tabs between
/// its cells, and word processors break lines with the last four.
const BREAKS: [char; 7] = ['\t', '\n', '\r', '\x0B', '\x0C', '\u{2028}', '\u{2029}'];

/// `#N/A` in German, Hungarian, Turkish and Swedish. Other errors have a `!`, a `?` or a `/`.
const ERRORS_WITHOUT_PUNCTUATION: [&str; 4] = ["NV", "HIÁNYZIK", "YOK", "SAKNAS"];

/// A crawl lists such links among its URLs, but they lead to no page.
const OTHER_SCHEMES: [&str; 4] = ["mailto:", "tel:", "javascript:", "data:"];

/// Whether it starts with `/`, `http://`, `https://` or `www.`, or like `example.com/`.
pub(super) fn is_surely_a_url(cell: &str) -> bool {
    cell.starts_with('/')
        || is_full_http_url(cell)
        || starts_with_any_case(cell, "www.")
        || starts_with_domain_and_slash(cell)
}

/// Capitals rule it out, since `Node.js/Express` is a title.
fn starts_with_domain_and_slash(cell: &str) -> bool {
    let is_in_domain = |c: char| c.is_lowercase() || c.is_ascii_digit() || matches!(c, '.' | '-');
    let after_domain = cell.trim_start_matches(is_in_domain);
    if !after_domain.starts_with('/') {
        return false;
    }
    let domain = &cell[..cell.len() - after_domain.len()];
    let Some((name, ending)) = domain.rsplit_once('.') else { return false };
    !name.is_empty() && ending.len() > 1 && ending.starts_with(char::is_alphabetic)
}

/// Looser than [`is_surely_a_url`]: also true for `example.com` and `cart/1`, but not for a number,
/// a date or a sentence.
pub(super) fn looks_like_a_url(cell: &str) -> bool {
    if is_surely_a_url(cell) || is_path_with_backslash(cell) {
        return true;
    }
    let first_segment = cell.split(['/', '?']).next().unwrap_or(cell);
    cell.contains(['/', '.', '?'])
        && cell.contains(char::is_alphabetic)
        && !first_segment.contains([' ', ',', ';', '\t', '\n', '=', '"', '[', '{', '<'])
        && !is_placeholder(cell)
        && !OTHER_SCHEMES.iter().any(|scheme| starts_with_any_case(cell, scheme))
}

/// Such as `\cart`, but not `\N`, which is how databases export an empty cell.
fn is_path_with_backslash(cell: &str) -> bool {
    cell.starts_with('\\') && cell != r"\N"
}

/// Whether a URL stands somewhere among its words, as in `1. https://example.com/a`.
pub(super) fn mentions_a_url(text: &str) -> bool {
    urls_among_words(text).next().is_some()
}

/// The same, but false for a home page, which in `Crawl of https://example.com/` names the site.
pub(super) fn mentions_an_inner_page(text: &str) -> bool {
    urls_among_words(text).any(|url| !is_home_page(url))
}

fn urls_among_words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| c.is_whitespace() || ",;|\"'()<>".contains(c));
    words.filter(|&word| word.contains("://") || (word != "/" && is_surely_a_url(word)))
}

/// Such as `https://example.com/` and `www.example.com`.
pub(super) fn is_home_page(url: &str) -> bool {
    let without_scheme = url.split_once("://").map_or(url, |(_, rest)| rest);
    !without_scheme.trim_end_matches('/').contains(['/', '\\', '?'])
}

/// Whether a second URL starts in the middle of a word, as where two files were joined. In
/// `/web/https://example.com/` and `/go?to=https://example.com/`, it belongs to the first.
pub(super) fn might_be_two_urls(url: &str) -> bool {
    let before_query = url.split(['?', '#']).next().unwrap_or(url);
    before_query.match_indices("http").any(|(start, _)| {
        has_http_scheme(&url[start..]) && url[..start].ends_with(char::is_alphanumeric)
    })
}

/// Whether a line seems to go on after its URL, as `/a 200`, `/a,` and `/a.pdf,Hats` do.
pub(super) fn might_be_a_row(line: &str) -> bool {
    let Some((start, last)) = line.rsplit_once(SEPARATORS) else { return false };
    let is_status_code = last.len() == 3 && last.parse::<u16>().is_ok();
    let is_second_url = last.starts_with("http") || last.starts_with('/');
    is_status_code || is_second_url || last.is_empty() || ends_in_file_type(start)
}

/// True for `/a.pdf`. False for `/?files=a.pdf`, where a comma may start the next value.
fn ends_in_file_type(url: &str) -> bool {
    let Some((_, extension)) = url.rsplit_once('.') else { return false };
    let is_word = extension.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_word && matches!(extension.len(), 2..=4) && !url.contains('?')
}

/// Such as `12`, `1,5` or `3.4%`.
pub(super) fn is_number(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
        && !cell.contains(char::is_alphabetic)
        && !cell.starts_with('/')
}

/// Such as `#N/A`, `#REF!` or `#BEZUG!`, while `#TODO` is a comment.
pub(super) fn is_spreadsheet_error(cell: &str) -> bool {
    let Some(name) = cell.strip_prefix('#') else { return false };
    let is_word_in_capitals = name.contains(char::is_uppercase)
        && !name.contains(char::is_lowercase)
        && !name.contains([' ', '#']);
    let has_punctuation = name.contains(['!', '?', '/']);
    is_word_in_capitals && (has_punctuation || ERRORS_WITHOUT_PUNCTUATION.contains(&name))
}

/// Whether it stands for "nothing here", as an empty cell, `-`, `n/a` and `#REF!` do.
pub(super) fn is_placeholder(cell: &str) -> bool {
    matches!(cell, "" | "-" | "not set")
        || cell.eq_ignore_ascii_case("n/a")
        || cell.starts_with('#')
}

/// A cell without the space, invisible marks and quotes around it. Of a formula such as
/// `=HYPERLINK("/a", "Hats")`, it is the target.
pub(super) fn trim(cell: &str) -> &str {
    let cell = cell.trim_matches(is_invisible);
    if cell.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '/') {
        return cell;
    }
    for (opening, closing) in WRAPPERS {
        if let Some(rest) = cell.strip_prefix(opening)
            && let Some(inside) = rest.strip_suffix(closing)
            // `<loc>/a</loc>` is markup.
            && !inside.contains("</")
        {
            return inside.trim_matches(is_invisible);
        }
    }
    target_of_link_formula(cell).unwrap_or(cell)
}

fn is_invisible(character: char) -> bool {
    // A byte order mark, a zero-width space, and DOS's end of a file.
    let is_mark = matches!(character, '\u{FEFF}' | '\u{200B}' | '\x1A');
    let sets_direction = matches!(character, '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    character.is_whitespace() || is_mark || sets_direction
}

fn target_of_link_formula(cell: &str) -> Option<&str> {
    let (target, rest) = cell.strip_prefix("=HYPERLINK(\"")?.split_once('"')?;
    // In `"https://example.com/"&A2`, the text is only the start of the target.
    let is_whole_argument = rest.trim_start().starts_with([',', ';', ')']);
    if is_whole_argument { Some(target) } else { None }
}

/// `/a` for `"/a` and `/a"`. A quotation mark that has a partner, as in `/?q="a"`, stays.
pub(super) fn without_lone_quote(cell: &str) -> &str {
    if let Some(rest) = cell.strip_prefix(['"', '\'', '“', '”', '‘', '`'])
        && !rest.contains('"')
    {
        return rest;
    }
    match cell.strip_suffix(['"', '”']) {
        Some(start) if !start.contains(['"', '“']) => start,
        _ => cell,
    }
}

/// The URLs of a cell. Nearly always that is all of it, or none.
pub(super) fn urls_in(cell: &str) -> Vec<&str> {
    let mut urls = Vec::new();
    for (index, part) in cell.split(BREAKS).map(trim).enumerate() {
        let is_url = if index == 0 { looks_like_a_url(part) } else { is_surely_a_url(part) };
        if is_url {
            let (before_remark, _) = part.split_once(" # ").unwrap_or((part, ""));
            urls.extend(split_between_urls(before_remark).into_iter().map(trim));
        }
    }
    // In `|https://example.com/a`, nothing stands before the separator.
    urls.retain(|url| !url.is_empty());
    urls
}

/// `/a /b` and `/a,/b` are two URLs, while `/a,b`, `/a / b` and `/a?to=/b,/c` are one.
fn split_between_urls(text: &str) -> Vec<&str> {
    let mut urls = Vec::new();
    let mut url_start = 0;
    let mut position = 0;
    let mut is_in_query = false;
    while let Some(offset) = text[position..].find(SEPARATORS) {
        let gap_start = position + offset;
        is_in_query |= text[position..gap_start].contains('?');
        let rest = text[gap_start..].trim_start_matches(SEPARATORS);
        position = text.len() - rest.len();

        let url = &text[url_start..gap_start];
        let has_space = text[gap_start..position].contains(char::is_whitespace);
        let path_follows =
            rest.strip_prefix('/').is_some_and(|p| p.starts_with(char::is_alphanumeric));
        let site_follows = has_http_scheme(rest.trim_start_matches('"'));
        let ends_here = if has_space {
            site_follows || path_follows || rest.starts_with("www.")
        } else {
            !is_in_query && (site_follows || (path_follows && url.starts_with('/')))
        };
        if ends_here {
            urls.push(url);
            url_start = position;
            is_in_query = false;
        }
    }
    urls.push(&text[url_start..]);
    urls
}
