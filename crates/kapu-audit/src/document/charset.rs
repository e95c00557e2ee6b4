//! The text of a page, in the encoding that it declares.

use kapu::internal::{HtmlVisitor, Tag};
use kapu_input::{Encoding, UTF_8};

use crate::site::Resource;

/// As in a browser, a byte order mark beats the header, which beats a meta tag near the start.
pub fn decode_page(page: &Resource) -> String {
    let declared = declared_in_header(page).or_else(|| declared_in_meta_tag(page));
    kapu_input::decode_all(&page.body, declared.unwrap_or(UTF_8))
}

fn declared_in_header(page: &Resource) -> Option<&'static Encoding> {
    page.header_values("content-type").find_map(charset_of_content_type)
}

fn declared_in_meta_tag(page: &Resource) -> Option<&'static Encoding> {
    let mut first = FirstCharset(None);
    first.visit_html(page.start_of_body());
    // A page whose tag could be read as ASCII is not the UTF-16 that it may claim to be.
    first.0.filter(|encoding| encoding.is_ascii_compatible())
}

struct FirstCharset(Option<&'static Encoding>);

impl HtmlVisitor for FirstCharset {
    fn tag(&mut self, tag: &Tag) {
        if self.0.is_none() && tag.is("meta") {
            self.0 = charset_of_meta_tag(tag);
        }
    }
}

/// Reads `<meta charset=…>`, or the older `<meta content="text/html; charset=…">`.
fn charset_of_meta_tag(tag: &Tag) -> Option<&'static Encoding> {
    match tag.attribute("charset") {
        Some(label) => Encoding::for_label(label.as_bytes()),
        None => charset_of_content_type(&tag.attribute("content")?),
    }
}

fn charset_of_content_type(content_type: &str) -> Option<&'static Encoding> {
    let content_type = content_type.to_ascii_lowercase();
    let (_, after_name) = content_type.split_once("charset=")?;
    let label = after_name.split(';').next()?.trim_matches(['"', '\'', ' ']);
    Encoding::for_label(label.as_bytes())
}
