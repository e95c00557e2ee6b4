//! Checks the namespaces of a sitemap and of its extensions. A namespace is a name, not an address,
//! so `https://` in place of `http://` makes it another one.

use kapu_messages::{Message, code, message};
use quick_xml::events::BytesStart;

use super::tag::{local_name, prefix};

const SITEMAP: &str = "http://www.sitemaps.org/schemas/sitemap/0.9";

/// The protocol's versions from before sitemaps.org, such as `0.84`.
const OLD_SITEMAP_START: &str = "http://www.google.com/schemas/sitemap/0.";

/// By the name of the element that starts the extension in an entry.
const EXTENSIONS: [(&str, &str); 4] = [
    ("image", "http://www.google.com/schemas/sitemap-image/1.1"),
    ("video", "http://www.google.com/schemas/sitemap-video/1.1"),
    ("news", "http://www.google.com/schemas/sitemap-news/0.9"),
    ("link", "http://www.w3.org/1999/xhtml"),
];

/// Real sitemaps declare a handful. Each element with a prefix is looked up among them.
const MAX_DECLARATIONS: usize = 100;

/// The declarations of the open elements, the outermost first.
#[derive(Default)]
pub struct Namespaces {
    declarations: Vec<Declaration>,
}

struct Declaration {
    /// That of the element which makes it.
    depth: usize,
    /// Empty for `xmlns="…"`.
    prefix: String,
    namespace: String,
}

impl Namespaces {
    /// Takes an element that opens at `depth`, and returns any warning about it.
    pub fn enter(&mut self, tag: &BytesStart<'_>, depth: usize) -> Option<Message> {
        self.declarations.retain(|declaration| declaration.depth < depth);
        self.add_declarations(tag, depth);

        let name = tag.name().0;
        if depth == 0 { self.check_root(name) } else { self.check_extension(name) }
    }

    fn add_declarations(&mut self, tag: &BytesStart<'_>, depth: usize) {
        let mut attributes = tag.attributes();
        attributes.with_checks(false);
        for attribute in attributes.map_while(Result::ok) {
            let Some(after_xmlns) = attribute.key.0.strip_prefix("xmlns") else { continue };
            if self.declarations.len() < MAX_DECLARATIONS {
                let prefix = after_xmlns.trim_start_matches(':').to_owned();
                let namespace = attribute.value.trim().to_owned();
                self.declarations.push(Declaration { depth, prefix, namespace });
            }
        }
    }

    fn check_root(&self, name: &str) -> Option<Message> {
        let Some(found) = self.namespace_of(name) else {
            let declaration = code(format!("xmlns=\"{SITEMAP}\""));
            return Some(message!(sitemap_missing_namespace, declaration));
        };
        if found == SITEMAP || found.starts_with(OLD_SITEMAP_START) {
            return None;
        }
        Some(message!(sitemap_wrong_namespace, found = code(found), expected = code(SITEMAP)))
    }

    fn check_extension(&self, name: &str) -> Option<Message> {
        let prefix = prefix(name);
        if prefix.is_empty() {
            return None;
        }
        let Some(found) = self.namespace_of(name) else {
            return Some(message!(sitemap_undeclared_prefix, prefix = code(prefix)));
        };
        let (_, expected) = EXTENSIONS.iter().find(|(element, _)| *element == local_name(name))?;
        // Another vocabulary may have an `<image>` or a `<link>` of its own.
        let is_meant_as_extension = matches!(prefix, "image" | "video" | "news" | "xhtml");
        if found == *expected || !is_meant_as_extension {
            return None;
        }
        Some(message!(
            sitemap_wrong_extension_namespace,
            prefix = code(prefix),
            found = code(found),
            expected = code(expected),
        ))
    }

    fn namespace_of(&self, name: &str) -> Option<&str> {
        let prefix = prefix(name);
        let innermost =
            self.declarations.iter().rfind(|declaration| declaration.prefix == prefix)?;
        Some(&innermost.namespace)
    }
}
