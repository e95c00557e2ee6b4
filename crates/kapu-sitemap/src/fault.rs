//! What callers are told about a faulty sitemap.

use std::fmt;
use std::sync::Arc;

use kapu_messages::{Message, id, message};
use url::Url;

/// The warnings that tell of something left out. Damaged gzip data may hide further entries.
const SKIPS: [&str; 10] = [
    id!(sitemap_damaged_gzip),
    id!(sitemap_entry_without_url),
    id!(sitemap_invalid_child_url),
    id!(sitemap_loc_outside_entry),
    id!(sitemap_robots_txt_too_large),
    id!(sitemap_second_loc),
    id!(sitemap_skipped_control_character),
    id!(sitemap_skipped_not_full_url),
    id!(sitemap_skipped_undecodable),
    id!(sitemap_too_many_items),
];

/// Something wrong with a sitemap. It displays as an English sentence, which may be reworded.
#[derive(Clone, PartialEq, Eq)]
pub struct Fault {
    kind: FaultKind,
    message: Message,
    sitemap: Option<Arc<Url>>,
}

/// The kinds of [`Fault`]. The first three are [fatal](Fault::is_fatal).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FaultKind {
    /// A walk could not get the file.
    NotFetched,
    /// The file is something else, such as a web page, or a robots.txt that names no sitemap.
    NotASitemap,
    /// The rest is missing: the file is cut short, broken, or past a limit.
    Incomplete,
    /// An entry was left out, or may have been. The others were read.
    Skipped,
    /// The file lists no URL, or a whole walk has found none.
    NoEntries,
    /// The file breaks the protocol, such as with a wrong date, but no entry is lost.
    Nonconforming,
}

impl FaultKind {
    /// Such as `not-a-sitemap`.
    pub fn name(self) -> &'static str {
        match self {
            Self::NotFetched => "not-fetched",
            Self::NotASitemap => "not-a-sitemap",
            Self::Incomplete => "incomplete",
            Self::Skipped => "skipped",
            Self::NoEntries => "no-entries",
            Self::Nonconforming => "nonconforming",
        }
    }
}

impl Fault {
    pub(crate) fn new(kind: FaultKind, message: Message) -> Self {
        Self { kind, message, sitemap: None }
    }

    /// A fault after which reading goes on.
    pub(crate) fn of_warning(message: Message) -> Self {
        let is_skip = SKIPS.contains(&message.id());
        let kind = if is_skip { FaultKind::Skipped } else { FaultKind::Nonconforming };
        Self::new(kind, message)
    }

    pub(crate) fn in_sitemap(self, sitemap: &Arc<Url>) -> Self {
        Self { sitemap: Some(Arc::clone(sitemap)), ..self }
    }

    /// What kind of fault it is.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    /// Whether the file, or the rest of it, could not be read.
    pub fn is_fatal(&self) -> bool {
        matches!(self.kind, FaultKind::NotFetched | FaultKind::NotASitemap | FaultKind::Incomplete)
    }

    /// The file that has the fault, if a [`Walk`](crate::Walk) found it.
    pub fn sitemap(&self) -> Option<&Url> {
        self.sitemap.as_deref()
    }
}

#[cfg(feature = "internal")]
impl Fault {
    /// Internal to kapu. The file, or the rest of it, could not be read.
    pub fn fatal(message: Message) -> Self {
        Self::new(FaultKind::Incomplete, message)
    }

    /// Internal to kapu. What is wrong, worded to follow the name of the sitemap.
    pub fn message(&self) -> &Message {
        &self.message
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = &self.message;
        let Some(sitemap) = self.sitemap() else {
            return message!(about, subject = message!(sitemap_unnamed), what).fmt(f);
        };
        // Faults end up in logs. This fails only for a URL that cannot have a password.
        let mut sitemap = sitemap.clone();
        let _ = sitemap.set_password(None);
        message!(about, subject = sitemap.as_str(), what).fmt(f)
    }
}

impl fmt::Debug for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Fault").field(&self.kind).field(&self.to_string()).finish()
    }
}

impl std::error::Error for Fault {}
