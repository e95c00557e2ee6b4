//! Fills the fields of an entry from the elements inside it.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::fmt::rfc2822::DateTimeParser;
use kapu_messages::{Message, message};
use quick_xml::events::BytesStart;

use super::dialect::Dialect;
use super::tag::attribute;
use crate::entry::{Alternate, Entry};
use crate::limits::MAX_ITEMS_PER_ENTRY;

/// Takes one of the entry's own children, such as `<lastmod>`. Returns a warning if it is faulty.
pub fn set_own_field(entry: &mut Entry, name: &str, text: &str) -> Option<Message> {
    if name == "loc" && !entry.url.is_empty() {
        return Some(message!(sitemap_second_loc));
    }
    if text.is_empty() {
        return None;
    }
    match name {
        "loc" | "link" if entry.url.is_empty() => entry.url = text.to_owned(),
        "lastmod" | "updated" | "modified" => {
            if !is_w3c_date(text) {
                entry.lastmod = None;
                return Some(message!(sitemap_invalid_date));
            }
            entry.lastmod = Some(text.to_owned());
        }
        "pubDate" => entry.lastmod = iso_date_from_rss(text),
        "changefreq" => entry.changefreq = Some(text.to_owned()),
        "priority" => entry.priority = parse_priority(text),
        _ => {}
    }
    None
}

/// Takes an element of an extension, such as the `<image:loc>` in an `<image:image>`.
pub fn set_extension_field(entry: &mut Entry, parent: &str, name: &str, text: &str) {
    if text.is_empty() {
        return;
    }
    match (parent, name) {
        ("image", "loc") => push_within_limit(&mut entry.images, text.to_owned()),
        ("video", "content_loc" | "player_loc") => {
            push_within_limit(&mut entry.videos, text.to_owned());
        }
        ("news", "title") => entry.news = Some(text.to_owned()),
        _ => {}
    }
}

/// Takes a `<link href="…">`: the URL of an Atom entry, or a version in another language.
pub fn add_link(entry: &mut Entry, link: &BytesStart<'_>, dialect: Dialect) {
    if attribute(link, "rel").is_some_and(|rel| rel != "alternate") {
        return;
    }
    let Some(url) = attribute(link, "href") else { return };
    if dialect == Dialect::Atom && entry.url.is_empty() {
        entry.url = url;
    } else if let Some(hreflang) = attribute(link, "hreflang") {
        push_within_limit(&mut entry.alternates, Alternate { hreflang, url });
    }
}

fn push_within_limit<T>(items: &mut Vec<T>, item: T) {
    if items.len() < MAX_ITEMS_PER_ENTRY {
        items.push(item);
    }
}

/// The protocol allows a year, a month, a day or a time: `2026`, `2026-01`, `2026-01-31T08:15Z`.
fn is_w3c_date(text: &str) -> bool {
    const YEAR_LENGTH: usize = "2026".len();
    const MONTH_LENGTH: usize = "2026-01".len();
    let with_day = match text.len() {
        YEAR_LENGTH => &format!("{text}-01-01"),
        MONTH_LENGTH => &format!("{text}-01"),
        _ => text,
    };
    with_day.parse::<Timestamp>().is_ok() || with_day.parse::<Date>().is_ok()
}

/// `Sat, 31 Jan 2026 08:15:00 GMT` becomes `2026-01-31T08:15:00Z`.
fn iso_date_from_rss(text: &str) -> Option<String> {
    let parser = DateTimeParser::new().relaxed_weekday(true);
    let time = parser.parse_timestamp(text).ok()?;
    Some(time.to_string())
}

fn parse_priority(text: &str) -> Option<f64> {
    text.parse().ok().filter(|priority| (0.0..=1.0).contains(priority))
}
