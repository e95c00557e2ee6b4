//! Files and URLs with the oddities on which robots.txt parsers disagree.

use fastrand::Rng;

use super::random::{once_in, pick, word};

/// The agents that [`awkward_file`] names, nearly names, or does not name.
pub const AWKWARD_AGENTS: [&str; 7] = ["foo", "FOO", "bar", "foo-bar", "MJ", "MJ12bot", "nobody"];

const MAX_LINES: usize = 13;
const MAX_PATH_PARTS: usize = 3;

/// Google ignores whatever follows this many bytes of a line.
const GOOGLE_LINE_LIMIT: usize = 16_663;

/// None, UTF-8's whole and in pieces, and UTF-16's.
const BYTE_ORDER_MARKS: &[&[u8]] =
    &[b"", b"", b"", b"\xEF\xBB\xBF", b"\xEF\xBB", b"\xEF", b"\xEF\x11", b"\xFF\xFE"];
const LINE_ENDINGS: &[&str] = &["\n", "\n", "\n", "\r\n", "\r", "\n\r", "\n\n", "\r\r\n", ""];
const STRAY_BYTES: &[u8] = b"\0\xE9\xC3\xA9#:\x0B ";

const INDENTS: &[&str] = &["", "", "", " ", "\t", "\x0C"];
const SEPARATORS: &[&str] = &[": ", ": ", ": ", ":", " : ", ":\t", " ", "\t ", "::"];
const TRAILERS: &[&str] = &["", "", "", " ", "\t", " # note", "#"];

const AGENT_KEYS: &[&str] =
    &["User-agent", "User-agent", "USERAGENT", "user agent", "User-agents", "User_agent"];
const AGENT_VALUES: &[&str] = &[
    "*", "*", "foo", "Foo", "bar", "foo/2.1", "foo bar", "foo-bar", "foo,bar", "foo*", "* foo",
    "*foo", "MJ12bot", "", "é",
];
const OTHER_KEYS: &[&str] = &["Sitemap", "site-map", "Crawl-delay", "Noindex", "", "#"];

#[rustfmt::skip]
const RULE_KEYS: &[&str] = &[
    "Disallow", "Disallow", "Disallow", "Allow", "Allow", "Allow", "allow", "DISALLOW",
    "Dissallow", "dissalow", "Disalow", "diasllow", "disallaw", "Allowed", "Disallow-x", "Alow",
];
const PATTERN_STARTS: &[&str] = &["/", "/", "/", "/", "*", ""];

#[rustfmt::skip]
const PATH_PARTS: &[&str] = &[
    "a", "a", "b", "/", "/", "*", "$", "?", "=", ":", ";", " ",
    "%", "%2a", "%2F", "%61", "%c3%a9", "%C3%A9", "é", "%E9",
    "index.html", "index.htm", "robots.txt",
];

const HOMEPAGE: &str = "https://example.com/";
const URL_STARTS: &[&str] =
    &[HOMEPAGE, HOMEPAGE, HOMEPAGE, "/", "/", "//", "example.com", "http://a", "a#", ""];
const FRAGMENTS: &[&str] = &["", "", "", "#top"];

#[derive(Clone, Copy)]
enum LineKind {
    UserAgent,
    Rule,
    Other,
}

/// A file with every oddity that an engine is known to treat in a way of its own.
pub fn awkward_file(rng: &mut Rng) -> Vec<u8> {
    let mut file = pick(rng, BYTE_ORDER_MARKS).to_vec();
    let line_count = rng.usize(1..=MAX_LINES);
    for index in 0..line_count {
        let mut kind = line_kind(rng);
        // Without a User-agent line at the top, most rules would apply to nobody.
        if index == 0 {
            kind = LineKind::UserAgent;
        }
        let mut line = awkward_line(rng, kind).into_bytes();
        if once_in(rng, 12) {
            insert_stray_byte(rng, &mut line);
        }
        if once_in(rng, 60) {
            line = indent_across_line_limit(rng, &line);
        }
        file.extend(line);
        file.extend(pick(rng, LINE_ENDINGS).bytes());
    }
    file
}

/// A URL that is likely to match the rules of an [`awkward_file`].
pub fn awkward_url(rng: &mut Rng) -> String {
    let start = pick(rng, URL_STARTS);
    let path = word(rng, PATH_PARTS, MAX_PATH_PARTS);
    let fragment = pick(rng, FRAGMENTS);
    format!("{start}{path}{fragment}")
}

fn line_kind(rng: &mut Rng) -> LineKind {
    match rng.u8(..10) {
        0 | 1 => LineKind::UserAgent,
        2 => LineKind::Other,
        _ => LineKind::Rule,
    }
}

fn awkward_line(rng: &mut Rng, kind: LineKind) -> String {
    let (key, value) = match kind {
        LineKind::UserAgent => (pick(rng, AGENT_KEYS), pick(rng, AGENT_VALUES).to_owned()),
        LineKind::Other => (pick(rng, OTHER_KEYS), "5".to_owned()),
        LineKind::Rule => {
            let start = pick(rng, PATTERN_STARTS);
            let key = pick(rng, RULE_KEYS);
            let rest = word(rng, PATH_PARTS, MAX_PATH_PARTS);
            (key, format!("{start}{rest}"))
        }
    };
    let indent = pick(rng, INDENTS);
    let separator = pick(rng, SEPARATORS);
    let trailer = pick(rng, TRAILERS);
    format!("{indent}{key}{separator}{value}{trailer}")
}

fn insert_stray_byte(rng: &mut Rng, line: &mut Vec<u8>) {
    let position = rng.usize(..=line.len());
    line.insert(position, pick(rng, STRAY_BYTES));
}

/// Indents the line so far that Google's limit falls somewhere within its text.
fn indent_across_line_limit(rng: &mut Rng, line: &[u8]) -> Vec<u8> {
    let bytes_within_limit = rng.usize(..=line.len());
    let mut indented = vec![b' '; GOOGLE_LINE_LIMIT - bytes_within_limit];
    indented.extend(line);
    indented
}
