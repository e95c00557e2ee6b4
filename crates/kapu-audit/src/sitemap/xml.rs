//! XML sitemaps, indexes, RSS and Atom. Elements go by their local names, since real files get
//! namespaces wrong in every way.

use std::io::BufRead;

use jiff::civil::Date;
use jiff::fmt::rfc2822::DateTimeParser;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::{Alternate, Collector, Entry, LONGEST_PIECE};

const MOST_DEPTH: usize = 32;
const MOST_PARTS: usize = 1_000;

pub(super) fn read(text: impl BufRead, collector: &mut Collector<'_>) -> Result<(), String> {
    let mut reader = Reader::from_reader(text.take(LONGEST_PIECE));
    let config = reader.config_mut();
    (config.allow_dangling_amp, config.allow_unmatched_ends) = (true, true);
    (config.check_end_names, config.expand_empty_elements) = (false, true);

    let mut parser =
        Parser { collector, root: None, path: Vec::new(), text: String::new(), entry: None };
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        reader.get_mut().set_limit(LONGEST_PIECE);
        let event = reader.read_event_into(&mut buffer);
        if reader.get_ref().limit() == 0 || parser.text.len() as u64 > LONGEST_PIECE {
            return Err("a tag or a run of text is longer than 1 MiB".into());
        }
        let event = event.map_err(|error| match error {
            quick_xml::Error::Io(cause) => cause.to_string(),
            _ => format!("its XML breaks off near byte {}: {error}", reader.buffer_position()),
        })?;
        let goes_on = match event {
            Event::Start(tag) => parser.open(&tag)?,
            Event::End(tag) => parser.close(tag.name().0),
            Event::Text(text) if text.starts_with('&') => {
                parser
                    .collector
                    .warn("a bare `&` must be written `&amp;`; search engines may reject the file");
                parser.append(&text)
            }
            Event::Text(text) => parser.append(&text),
            Event::CData(text) => parser.append(&text),
            Event::GeneralRef(name) => match (resolve_xml_entity(&name), name.resolve_char_ref()) {
                (Some(text), _) => parser.append(text),
                (_, character) => parser.append(
                    character
                        .ok()
                        .flatten()
                        .unwrap_or(char::REPLACEMENT_CHARACTER)
                        .encode_utf8(&mut [0; 4]),
                ),
            },
            Event::DocType(text) if text.contains("<!ENTITY") => {
                return Err("it defines XML entities, which no sitemap needs".into());
            }
            Event::Eof if parser.root.is_none() => return Err("it has no root element".into()),
            Event::Eof if !parser.path.is_empty() => {
                return Err("it is cut off before its end".into());
            }
            Event::Eof => false,
            _ => true,
        };
        if !goes_on {
            return Ok(());
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Root {
    Urls,
    Index,
    Rss,
    Atom,
}

struct Parser<'a, 'b> {
    collector: &'a mut Collector<'b>,
    root: Option<Root>,
    /// The names of the open elements, with their prefixes.
    path: Vec<String>,
    text: String,
    /// With its element's place in `path`.
    entry: Option<(Entry, usize)>,
}

impl Parser<'_, '_> {
    fn append(&mut self, text: &str) -> bool {
        self.text.push_str(text);
        true
    }

    /// Like `close`, it returns false when no more is wanted.
    fn open(&mut self, tag: &BytesStart<'_>) -> Result<bool, String> {
        let name = tag.name().0;
        let root = match self.root {
            Some(root) => root,
            None => *self.root.insert(read_root(tag, self.collector)?),
        };
        let mut goes_on = true;
        match (root, split(name).1, &mut self.entry) {
            (Root::Urls, "url", _)
            | (Root::Index, "sitemap", _)
            | (Root::Rss, "item", _)
            | (Root::Atom, "entry", _) => {
                let is_extension =
                    self.entry.as_ref().is_some_and(|&(_, depth)| self.path[depth] != name);
                if !is_extension {
                    if self.entry.is_some() {
                        self.collector.warn(format!("a `<{name}>` is never closed"));
                        goes_on = self.close(name);
                    }
                    self.entry = Some((
                        Entry { is_sitemap: root == Root::Index, ..Entry::default() },
                        self.path.len(),
                    ));
                }
            }
            (_, "link", Some((entry, depth))) if self.path.len() == *depth + 1 => {
                let is_alternate = attribute(tag, "rel").is_none_or(|rel| rel == "alternate");
                match (attribute(tag, "href").filter(|_| is_alternate), attribute(tag, "hreflang"))
                {
                    (Some(url), _) if root == Root::Atom && entry.url.is_empty() => entry.url = url,
                    (Some(url), Some(hreflang)) if entry.alternates.len() < MOST_PARTS => {
                        entry.alternates.push(Alternate { hreflang, url })
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        self.text.clear();
        self.path.push(name.into());
        if self.path.len() > MOST_DEPTH {
            Err("its elements nest more than 32 deep".into())
        } else {
            Ok(goes_on)
        }
    }

    fn close(&mut self, name: &str) -> bool {
        let Some(place) = self.path.iter().rposition(|open| open == name) else { return true };
        let mut goes_on = true;
        if let Some((mut entry, _)) = self.entry.take_if(|&mut (_, depth)| place <= depth) {
            if entry.url.is_empty() {
                let field =
                    if matches!(self.root, Some(Root::Rss | Root::Atom)) { "link" } else { "loc" };
                self.collector.warn(format!(
                    "an entry has no `<{field}>`; search engines may reject the file"
                ));
                entry.url = self.text.clone();
            }
            goes_on = self.collector.add(entry);
        } else if let Some((entry, depth)) = &mut self.entry {
            let (prefix, local) = split(name);
            let is_own = place == *depth + 1 && prefix == split(&self.path[*depth]).0;
            let parent = if is_own { "" } else { split(&self.path[place - 1]).1 };
            if is_own && local == "loc" && !entry.url.is_empty() {
                self.collector.warn("an entry has a second `<loc>`, which is left out");
            }
            if !set_field(entry, parent, local, self.text.trim()) {
                self.collector
                    .warn("a date is not valid, and is left out; write it like 2026-01-31");
            }
        } else if split(name).1 == "loc" {
            self.collector.warn("a `<loc>` stands outside any entry, and is left out");
        }
        self.text.clear();
        self.path.truncate(place);
        goes_on
    }
}

/// `parent` is empty for the entry's own children. Returns false for a bad date.
fn set_field(entry: &mut Entry, parent: &str, name: &str, text: &str) -> bool {
    match (parent, name) {
        _ if text.is_empty() => {}
        ("", "loc" | "link") if entry.url.is_empty() => entry.url = text.into(),
        ("", "lastmod" | "updated" | "modified") => {
            entry.lastmod = is_w3c_date(text).then(|| text.into());
            return entry.lastmod.is_some();
        }
        ("", "pubDate") => {
            entry.lastmod = DateTimeParser::new()
                .relaxed_weekday(true)
                .parse_timestamp(text)
                .ok()
                .map(|time| time.to_string())
        }
        ("", "changefreq") => entry.changefreq = Some(text.into()),
        ("", "priority") => {
            entry.priority = text.parse().ok().filter(|priority| (0.0..=1.0).contains(priority))
        }
        ("image", "loc") if entry.images.len() < MOST_PARTS => entry.images.push(text.into()),
        ("video", "content_loc" | "player_loc") if entry.videos.len() < MOST_PARTS => {
            entry.videos.push(text.into())
        }
        ("news", "title") => entry.news = Some(text.into()),
        _ => {}
    }
    true
}

fn is_w3c_date(text: &str) -> bool {
    let completed = match text.len() {
        4 => &format!("{text}-01-01"),
        7 => &format!("{text}-01"),
        _ => text,
    };
    completed.parse::<jiff::Timestamp>().is_ok() || completed.parse::<Date>().is_ok()
}

fn read_root(tag: &BytesStart<'_>, collector: &mut Collector<'_>) -> Result<Root, String> {
    let (prefix, name) = split(tag.name().0);
    let root = match name {
        "urlset" => Root::Urls,
        "sitemapindex" => Root::Index,
        "rss" | "RDF" => return Ok(Root::Rss),
        "feed" => return Ok(Root::Atom),
        _ if name.eq_ignore_ascii_case("html") => {
            return Err("it is a web page, not a sitemap".into());
        }
        _ => {
            return Err(format!(
                "its root element is `<{}>`, so it is no sitemap",
                &name[..name.floor_char_boundary(40)]
            ));
        }
    };
    let namespace =
        attribute(tag, &if prefix.is_empty() { "xmlns".into() } else { format!("xmlns:{prefix}") });
    if namespace.is_some_and(|namespace| !namespace.contains("/schemas/sitemap")) {
        collector.warn("its namespace is not http://www.sitemaps.org/schemas/sitemap/0.9");
    }
    Ok(root)
}

/// Prefix and local name.
fn split(name: &str) -> (&str, &str) {
    name.split_once(':').unwrap_or(("", name))
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = tag
        .attributes()
        .with_checks(false)
        .map_while(Result::ok)
        .find(|attribute| attribute.key.0 == name)?;
    Some(
        found
            .normalized_value(XmlVersion::default())
            .unwrap_or_else(|_| found.value.clone())
            .into_owned(),
    )
}
