//! The order of URLs, warnings and errors in a list. The command's tests have the forms of lists.

use std::io::Cursor;

use kapu_api::url_list::{ListError, ListItem, ListWarning, UrlList};

fn list(text: impl Into<Vec<u8>>) -> UrlList {
    UrlList::new(Cursor::new(text.into()), None).unwrap()
}

fn url(text: &str) -> ListItem {
    ListItem::Url(text.to_owned())
}

#[test]
fn a_warning_comes_where_its_row_stood() {
    let items: Vec<_> = list("url,n\n/a,1\nTotal,1\n/b,2\n").map(Result::unwrap).collect();
    let skipped = ListItem::Warning(ListWarning::SkippedRow { text: "Total".to_owned() });
    assert_eq!(items, [url("/a"), skipped, url("/b")]);
}

#[test]
fn many_skipped_rows_are_counted_at_the_end() {
    let text = format!("url,n\n/a,1\n{}", "Total,1\n".repeat(8));
    let items: Vec<_> = list(text).map(Result::unwrap).collect();
    let one_url_and_five_warnings = 6;
    let in_all = ListItem::Warning(ListWarning::SkippedInAll { rows: 8 });
    assert_eq!(items[one_url_and_five_warnings..], [in_all]);
}

#[test]
fn the_list_ends_after_an_error() {
    let mut items = list("url,n\n/a,1\n\"/b,2\n/c,3\n");
    assert_eq!(items.next().unwrap().unwrap(), url("/a"));
    assert!(matches!(items.next(), Some(Err(ListError::UnclosedQuote { .. }))));
    assert!(items.next().is_none());
}

/// The first row alone is too short to tell its encoding by.
#[test]
fn an_older_encoding_is_guessed_once_for_the_whole_list() {
    let windows_1251 = b"/\xEE-\xED\xE0\xF1\n\
        /\xEA\xE0\xF2\xE0\xEB\xEE\xE3/\xF2\xEE\xE2\xE0\xF0\xFB\n\
        /\xEA\xEE\xF0\xE7\xE8\xED\xE0/\xEE\xF4\xEE\xF0\xEC\xEB\xE5\xED\xE8\xE5-\xE7\xE0\xEA\xE0\xE7\xE0\n";
    let items: Vec<_> = list(windows_1251).map(Result::unwrap).collect();
    let guess = ListItem::Warning(ListWarning::GuessedEncoding { encoding: "windows-1251" });
    assert_eq!(items[0], guess);
    assert_eq!(items[1..], ["/о-нас", "/каталог/товары", "/корзина/оформление-заказа"].map(url));
}
