//! The text of a page, in the encoding that it declares.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};
use kapu::internal::{decode_utf16, start_tags};

use crate::Resource;

/// As in a browser, a byte order mark beats the header, which beats a meta tag near the start.
pub(crate) fn decode(page: &Resource) -> Cow<'_, str> {
    let from_meta = || {
        let start = &page.body[..page.body.len().min(1024)];
        let declared = start_tags(start).filter(|tag| tag.is("meta")).find_map(|tag| {
            match tag.attribute("charset") {
                Some(label) => Encoding::for_label(label.as_bytes()),
                None => of_content_type(&tag.attribute("content")?),
            }
        });
        // Since the tag could be read, this is not the UTF-16 that it may claim to be.
        declared.filter(|encoding| encoding.is_ascii_compatible())
    };
    decode_utf16(&page.body).map(Cow::from).unwrap_or_else(|| {
        let encoding = page.headers("content-type").find_map(of_content_type).or_else(from_meta);
        encoding.unwrap_or(UTF_8).decode(&page.body).0
    })
}

fn of_content_type(value: &str) -> Option<&'static Encoding> {
    let value = value.to_ascii_lowercase();
    let label = value.split_once("charset=")?.1.split(';').next()?;
    Encoding::for_label(label.trim_matches(['"', '\'', ' ']).as_bytes())
}
