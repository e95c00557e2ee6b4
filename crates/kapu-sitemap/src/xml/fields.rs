//! Fills the fields of an entry from the elements inside it.

use kapu_messages::{Message, count, message};
use quick_xml::events::BytesStart;

use super::dates::{has_w3c_form, is_readable_date, iso_date_from_rss};
use super::dialect::Dialect;
use super::tag::attribute;
use crate::entry::{Alternate, Entry};
use crate::limits::MAX_ITEMS_PER_ENTRY;

/// Takes one of the entry's own children, such as `<lastmod>`. Returns a warning if it is faulty.
pub fn set_own_field(entry: &mut Entry, name: &str, text: &str) -> Option<Message> {
    if name == "loc" && !entry.url.is_empty() {
        return Some(message!(sitemap_second_loc));
    }
    if name == "lastmod" && text.is_empty() {
        return Some(message!(sitemap_empty_date));
    }
    if text.is_empty() {
        return None;
    }
    match name {
        "loc" | "link" if entry.url.is_empty() => entry.url = text.to_owned(),
        "lastmod" | "updated" | "modified" => return set_date(entry, name, text),
        "pubDate" => entry.lastmod = iso_date_from_rss(text),
        "changefreq" => entry.changefreq = Some(text.to_owned()),
        "priority" => entry.priority = parse_priority(text),
        _ => {}
    }
    None
}

fn set_date(entry: &mut Entry, name: &str, text: &str) -> Option<Message> {
    if !is_readable_date(text) {
        entry.lastmod = None;
        return Some(message!(sitemap_invalid_date));
    }
    entry.lastmod = Some(text.to_owned());
    if name == "lastmod" && !has_w3c_form(text) {
        return Some(message!(sitemap_date_not_w3c));
    }
    None
}

/// Takes an element of an extension, such as the `<image:loc>` in an `<image:image>`. Returns a
/// warning if there is no room for it.
pub fn set_extension_field(
    entry: &mut Entry,
    parent: &str,
    name: &str,
    text: &str,
) -> Option<Message> {
    if text.is_empty() {
        return None;
    }
    match (parent, name) {
        ("image", "loc") => push_within_limit(&mut entry.images, text.to_owned()),
        ("video", "content_loc" | "player_loc") => {
            push_within_limit(&mut entry.videos, text.to_owned())
        }
        ("news", "title") => {
            entry.news = Some(text.to_owned());
            None
        }
        _ => None,
    }
}

/// Takes a `<link href="…">`: the URL of an Atom entry, or a version in another language. Returns a
/// warning if there is no room for it.
pub fn add_link(entry: &mut Entry, link: &BytesStart<'_>, dialect: Dialect) -> Option<Message> {
    if attribute(link, "rel").is_some_and(|rel| rel != "alternate") {
        return None;
    }
    let url = attribute(link, "href")?;
    if dialect == Dialect::Atom && entry.url.is_empty() {
        entry.url = url;
        return None;
    }
    let hreflang = attribute(link, "hreflang")?;
    push_within_limit(&mut entry.alternates, Alternate { hreflang, url })
}

fn push_within_limit<T>(items: &mut Vec<T>, item: T) -> Option<Message> {
    if items.len() >= MAX_ITEMS_PER_ENTRY {
        return Some(message!(sitemap_too_many_items, number = count(MAX_ITEMS_PER_ENTRY)));
    }
    items.push(item);
    None
}

fn parse_priority(text: &str) -> Option<f64> {
    text.parse().ok().filter(|priority| (0.0..=1.0).contains(priority))
}
