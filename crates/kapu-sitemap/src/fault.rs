//! What callers are told about a faulty sitemap.

use kapu_messages::Message;

/// Something wrong with a sitemap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Whether the file, or the rest of it, could not be read.
    pub is_fatal: bool,
    /// What is wrong. It is worded to follow the name of the sitemap.
    pub message: Message,
}

impl Fault {
    /// The file, or the rest of it, could not be read.
    pub fn fatal(message: Message) -> Self {
        Self { is_fatal: true, message }
    }

    /// The file breaks the protocol, but reading went on.
    pub fn warning(message: Message) -> Self {
        Self { is_fatal: false, message }
    }
}
