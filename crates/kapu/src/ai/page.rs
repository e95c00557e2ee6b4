//! The meta tags of a response.

use super::headers::Headers;
use super::preferences::Preferences;
use super::warning::WarningKind;
use crate::reading::file_kind::FileKind;
use crate::reading::utf16::decode_utf16;
use crate::tags::html::HtmlVisitor;
use crate::tags::tag::Tag;

/// Names that people put into a meta tag, though a spec has them elsewhere or spells them otherwise.
const MISTAKEN_NAMES: [&str; 9] = [
    "content-signal",
    "content-usage",
    "noai",
    "noimageai",
    "robots",
    "tdm-reservation",
    "tdm:reservation",
    "tdm_reservation",
    "x-robots-tag",
];

/// The two of them that are right as a `name`, but not as an `http-equiv` or a `property`.
const PROPER_NAMES: [&str; 2] = ["robots", "tdm-reservation"];

#[derive(Default)]
pub(super) struct Page {
    metas: Vec<Meta>,
    /// The Content-Type is that of something else, such as XML or plain text.
    is_other_type: bool,
}

pub(super) struct Meta {
    /// `name`, `http-equiv` or `property`.
    attribute: &'static str,
    /// That attribute's value, in lower case.
    pub name: String,
    pub content: String,
    /// Whether it is in the head of an HTML page. Elsewhere, a visitor may have written it.
    pub is_in_head: bool,
}

impl Page {
    pub fn read(found: &mut Preferences, headers: &Headers, body: &[u8]) -> Self {
        let mut page = Self { metas: Vec::new(), is_other_type: is_other_type(headers) };
        let decoded = decode_utf16(body);
        let body = decoded.as_deref().map_or(body, str::as_bytes);
        let kind = FileKind::of(body);
        if page.is_other_type {
            found.not_consulted.push("embedded-metadata");
            if kind == FileKind::Html {
                page.visit_html(body);
            }
        } else if body.is_empty() {
            found.not_consulted.push("html");
        } else if kind == FileKind::Binary {
            let message = "the HTML was not read: it is binary data, perhaps still compressed";
            found.warn(WarningKind::Unreadable, message);
        } else {
            if kind != FileKind::Html {
                // Brotli has no signature to tell it by.
                let message =
                    "the HTML does not begin with a tag, so it may be compressed or no HTML";
                found.warn(WarningKind::Unreadable, message);
            }
            page.visit_html(body);
        }

        for meta in page.metas.iter().filter(|meta| meta.is_mistaken()) {
            let fault = "is no tag that a spec defines, so it does not count";
            found.warn_of(WarningKind::Malformed, &meta.text(), fault);
        }
        page
    }

    /// The tags that have a `name`.
    pub fn named_metas(&self) -> impl Iterator<Item = &Meta> {
        self.metas.iter().filter(|meta| meta.attribute == "name")
    }
}

impl HtmlVisitor for Page {
    fn tag(&mut self, tag: &Tag) {
        if !tag.is("meta") {
            return;
        }
        for attribute in ["name", "http-equiv", "property"] {
            let Some(name) = tag.attribute(attribute) else { continue };
            self.metas.push(Meta {
                attribute,
                name: name.trim().to_ascii_lowercase(),
                content: tag.attribute("content").unwrap_or_default().trim().to_owned(),
                is_in_head: !tag.is_in_body && !self.is_other_type,
            });
            return;
        }
    }
}

impl Meta {
    pub fn text(&self) -> String {
        format!(r#"<meta {}="{}" content="{}">"#, self.attribute, self.name, self.content)
    }

    fn is_mistaken(&self) -> bool {
        let name = self.name.as_str();
        let is_proper = self.attribute == "name" && PROPER_NAMES.contains(&name);
        MISTAKEN_NAMES.contains(&name) && !is_proper
    }
}

/// Whether there is a Content-Type, and none is that of HTML or XHTML.
fn is_other_type(headers: &Headers) -> bool {
    let media_types = headers.joined("Content-Type").unwrap_or_default();
    !media_types.is_empty() && !media_types.to_ascii_lowercase().contains("html")
}
