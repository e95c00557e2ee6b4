//! The names and attributes of XML tags.

use quick_xml::XmlVersion;
use quick_xml::events::BytesStart;

/// `image` for `image:loc`, and the empty text for `loc`.
pub fn prefix(name: &str) -> &str {
    name.split_once(':').map_or("", |(prefix, _)| prefix)
}

/// `loc` for both `image:loc` and `loc`.
pub fn local_name(name: &str) -> &str {
    name.split_once(':').map_or(name, |(_, local_name)| local_name)
}

/// The value of the first attribute of that name. If it cannot be unescaped, it stays as written.
pub fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    attributes.with_checks(false);
    let found = attributes.map_while(Result::ok).find(|attribute| attribute.key.0 == name)?;
    match found.normalized_value(XmlVersion::default()) {
        Ok(value) => Some(value.into_owned()),
        Err(_) => Some(found.value.into_owned()),
    }
}
