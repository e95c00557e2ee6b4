//! The order of URLs, skipped rows and errors in a list. The command's tests have the forms of
//! lists.

use std::io::Cursor;

use kapu_api::url_list::{Entry, ListError, ListOptions, Skip, UrlList};

fn list(text: impl Into<Vec<u8>>) -> UrlList {
    UrlList::new(Cursor::new(text.into()), ListOptions::default()).unwrap()
}

fn url(line: u64, text: &str) -> Entry {
    Entry { line: Some(line), ..Entry::typed(text.to_owned()) }
}

fn skipped(line: u64, text: &str) -> Entry {
    Entry { skip: Some(Skip::NoUrl), ..url(line, text) }
}

#[test]
fn a_skipped_row_comes_where_it_stood() {
    let entries: Vec<_> = list("url,n\n/a,1\nTotal,1\n/b,2\n").map(Result::unwrap).collect();
    assert_eq!(entries, [url(2, "/a"), skipped(3, "Total"), url(4, "/b")]);
}

#[test]
fn however_many_rows_are_skipped_each_is_given() {
    let text = format!("url,n\n/a,1\n{}", "Total,1\n".repeat(8));
    let entries: Vec<_> = list(text).skip(1).map(Result::unwrap).collect();
    let expected: Vec<_> = (3..11).map(|line| skipped(line, "Total")).collect();
    assert_eq!(entries, expected);
}

#[test]
fn the_list_ends_after_an_error() {
    let mut entries = list("url,n\n/a,1\n\"/b,2\n/c,3\n");
    assert_eq!(entries.next().unwrap().unwrap(), url(2, "/a"));
    assert!(matches!(entries.next(), Some(Err(ListError::StrayQuote { line: 3, .. }))));
    assert!(entries.next().is_none());
}

/// The first row alone is too short to tell its encoding by.
#[test]
fn an_older_encoding_is_guessed_once_for_the_whole_list() {
    let windows_1251 = b"/\xEE-\xED\xE0\xF1\n\
        /\xEA\xE0\xF2\xE0\xEB\xEE\xE3/\xF2\xEE\xE2\xE0\xF0\xFB\n\
        /\xEA\xEE\xF0\xE7\xE8\xED\xE0/\xEE\xF4\xEE\xF0\xEC\xEB\xE5\xED\xE8\xE5-\xE7\xE0\xEA\xE0\xE7\xE0\n";
    let entries: Vec<_> = list(windows_1251).map(Result::unwrap).collect();
    assert!(entries[0].warnings[0].to_string().contains("windows-1251"));
    let urls: Vec<_> = entries.iter().filter_map(Entry::url).collect();
    assert_eq!(urls, ["/о-нас", "/каталог/товары", "/корзина/оформление-заказа"]);
}

#[test]
fn nothing_before_a_separator_is_no_url() {
    let entries = list("url\tn\n/a\t1\n|https://example.com/b\t2\n");
    let texts: Vec<_> = entries.map(|entry| entry.unwrap().text).collect();
    assert_eq!(texts, ["/a", "https://example.com/b"]);
}
