//! The edit that a typed value stands for.

use kapu_messages::Message;

use crate::edit::Edits;

/// Edits for everyone, and what the owner should know of how they were chosen.
pub(super) struct Plan {
    pub edits: Edits,
    pub notes: Vec<Message>,
}

impl Plan {
    pub fn disallow(disallow: Vec<String>, notes: Vec<Message>) -> Self {
        Self { edits: Edits { disallow, ..Edits::default() }, notes }
    }

    pub fn allow(allow: Vec<String>, notes: Vec<Message>) -> Self {
        Self { edits: Edits { allow, ..Edits::default() }, notes }
    }

    /// Smaller engines that the file shuts out by name stay out, since that is an everyday wish.
    pub fn open_site() -> Self {
        let unblock = ["*", "Googlebot", "Bingbot"].map(String::from).to_vec();
        Self { edits: Edits { unblock, ..Edits::default() }, notes: Vec::new() }
    }

    pub fn sitemap(url: &str) -> Self {
        let edits = Edits { sitemaps: vec![url.to_owned()], ..Edits::default() };
        Self { edits, notes: Vec::new() }
    }
}
