//! Finds the row of headings, and tells from a heading how likely its column is the wanted one.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::cell::{is_surely_a_url, looks_like_a_url, without_lone_quote};
use super::row::Row;

/// The headings that exports give their column of URLs, the most preferred first. They are compared
/// without letter case, spaces and punctuation.
#[rustfmt::skip]
const USUAL_HEADINGS: &[&str] = &[
    "url", "urls", "address", "pageurl", "fullurl", "uri", "loc", "page", "pages", "toppages",
    "landingpage", "pagepath", "path", "link", "links", "adresse", "destination",
    // "Address" and "page" in other languages.
    "adres", "alamat", "cím", "dirección", "endereço", "indirizzo", "адрес", "アドレス",
    "halaman", "oldal", "pagina", "página", "sayfa", "seite", "strona", "страница", "ページ",
];

/// A heading with one of these words is about URLs: "Full address", "Page path and screen class".
const URL_WORDS: &[&str] = &["url", "urls", "uri", "address", "adresse", "path"];

/// The end of a link or a redirect, which is the page that must be crawled: "Target URL".
const TARGET_WORDS: &[&str] = &[
    "target",
    "new",
    "to",
    "destination",
    "final",
    "current",
    "ziel",
    "neue",
    "cél",
    "új",
    "doel",
    "nieuwe",
    "tujuan",
    "baru",
];

/// Something beside the page that the row is about: "Referring page URL".
const ASIDE_WORDS: &[&str] = &["referring", "referrer", "referer", "linking", "image", "canonical"];

/// Above the headings, such a word labels the site that was exported: "Property".
const SITE_WORDS: &[&str] = &["property", "site", "website", "domain", "project", "crawl"];

/// How many rows are searched for the headings.
const MAX_TITLE_ROWS: usize = 100;

/// Above the headings, `Property,https://example.com/` is a setting. More such rows are a table.
const MAX_SETTINGS_WITH_URL: usize = 2;

/// What a heading says of its column. The best comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    /// With its place among the usual headings.
    Usual(usize),
    Target,
    Urls,
    Unknown,
    Aside,
}

impl Rank {
    pub fn of(heading: &str) -> Self {
        let letters = heading.to_lowercase().replace([' ', '_', '-', ':'], "");
        if let Some(place) = USUAL_HEADINGS.iter().position(|&usual| usual == letters) {
            Self::Usual(place)
        } else if has_word(heading, ASIDE_WORDS) {
            Self::Aside
        } else if has_word(heading, TARGET_WORDS) {
            Self::Target
        } else if has_word(heading, URL_WORDS) {
            Self::Urls
        } else {
            Self::Unknown
        }
    }
}

pub(super) fn is_usual_heading(cell: &str) -> bool {
    matches!(Rank::of(cell), Rank::Usual(_))
}

/// Even among URLs, these are a heading. "Page" or "links" might be a path that lacks its slash.
pub(super) fn is_unmistakable_heading(cell: &str) -> bool {
    ["url", "urls", "address"].iter().any(|heading| cell.eq_ignore_ascii_case(heading))
}

/// True for "Page" and "Old URL", but not for `url/1`, which is a path.
pub(super) fn speaks_of_urls(cell: &str) -> bool {
    is_usual_heading(cell) || (has_word(cell, URL_WORDS) && !looks_like_a_url(cell))
}

/// True for "Property" and "Crawl of https://example.com", but not for "Home".
pub(super) fn speaks_of_the_site(cell: &str) -> bool {
    let before_url = cell.split("://").next().unwrap_or(cell);
    has_word(before_url, SITE_WORDS)
}

fn has_word(heading: &str, words: &[&str]) -> bool {
    heading.to_lowercase().split(|c: char| !c.is_alphanumeric()).any(|word| words.contains(&word))
}

/// The index of the row in which a cell that `is_heading` stands above URLs.
pub(super) fn find_by_word(rows: &[Row], is_heading: impl Fn(&str) -> bool) -> Option<usize> {
    let last_url_rows = last_url_row_by_column(rows);
    let mut candidates = Vec::new();
    let mut settings = 0;
    for (index, row) in rows.iter().enumerate().take(MAX_TITLE_ROWS) {
        if row.has_sure_url() {
            if !is_surely_a_url(row.cell(0)) {
                settings += 1;
            }
            if settings > MAX_SETTINGS_WITH_URL {
                break;
            }
            continue;
        }
        // The headings of a second export that is pasted below a list must not hide that list.
        let row_above = rows[..index].iter().rfind(|above| is_same_table(above, row));
        let heads_urls = |column: usize| {
            let has_url_below = last_url_rows.get(&column).is_some_and(|&last| last > index);
            let has_url_above = row_above.is_some_and(|above| looks_like_a_url(above.cell(column)));
            has_url_below && !has_url_above && is_heading(row.cell(column))
        };
        if (0..row.width()).any(heads_urls) {
            candidates.push(index);
        }
    }
    likeliest(rows, candidates)
}

/// The index of the row that looks like headings, whatever its words. It is above `first_url_row`.
pub(super) fn find_by_shape(rows: &[Row], first_url_row: usize) -> Option<usize> {
    let data = &rows[first_url_row];
    let url_column = data.cells().position(is_surely_a_url);
    let url_column = url_column.or_else(|| data.cells().position(looks_like_a_url))?;
    let mut candidates = Vec::new();
    for (index, row) in rows[..first_url_row].iter().enumerate().take(MAX_TITLE_ROWS) {
        let heading = row.cell(url_column);
        let is_data = looks_like_a_url(heading) || row.is_formula_without_result(url_column);
        let is_words = !heading.is_empty() && !is_data && !row.has_value();
        // Such as "My list, today" above `/a,b`.
        let is_sentence = has_space_after_delimiter(row) && !has_space_after_delimiter(data);
        if is_words && !is_sentence && is_same_table(row, data) {
            candidates.push(index);
        }
    }
    likeliest(rows, candidates)
}

fn has_space_after_delimiter(row: &Row) -> bool {
    row.untrimmed_cell(1).starts_with(' ')
}

/// A title that a spreadsheet has padded with empty cells belongs to no table.
fn is_same_table(row: &Row, other: &Row) -> bool {
    let is_padded_title = row.width() > 1 && row.filled_cells().count() == 1;
    row.width() == other.width() && !is_padded_title
}

/// Headings fill more cells than a title does, and have no numbers.
fn likeliest(rows: &[Row], candidates: Vec<usize>) -> Option<usize> {
    candidates.into_iter().min_by_key(|&index| {
        let row = &rows[index];
        (Reverse(row.filled_cells().count().min(2)), row.has_value(), index)
    })
}

fn last_url_row_by_column(rows: &[Row]) -> HashMap<usize, usize> {
    let mut last_rows = HashMap::new();
    for (index, row) in rows.iter().enumerate() {
        for (column, text) in row.cells().enumerate() {
            if looks_like_a_url(without_lone_quote(text)) {
                last_rows.insert(column, index);
            }
        }
    }
    last_rows
}
