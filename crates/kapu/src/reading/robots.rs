//! A parsed file.

use std::convert::Infallible;
use std::str::FromStr;

use super::file_kind::FileKind;
use super::group::{Group, Groups};
use super::key::Key;
use super::parse::parse;
use super::records::{Record, Records, values_with_key};
use super::selection::Selection;
use crate::agent::Agent;
use crate::profile::Profile;
use crate::profile::leniency::Leniency;

/// A parsed robots.txt. One parse serves every profile, and a clone shares it.
#[derive(Clone, Debug)]
pub struct Robots {
    records: Records,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Whole,
    Oversize,
    /// Whole, but a web page, an archive or the like. Only the AI preferences tell it from `Whole`.
    NotPlainText,
    Unavailable,
    Unreachable,
}

/// Why a crawler has no file to go by, in the words of RFC 9309 §2.3.1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Absence {
    /// There is none, so everything is allowed.
    Unavailable,
    /// It could not be fetched, so everything is blocked.
    Unreachable,
}

impl Robots {
    /// How many bytes of a file are read: the 500 KiB of RFC 9309 §2.5.
    pub const SIZE_LIMIT: usize = 512_000;

    /// Parses any bytes. Lines that mean nothing are skipped, as crawlers skip them.
    pub fn parse(bytes: &[u8]) -> Self {
        let within_limit = &bytes[..bytes.len().min(Self::SIZE_LIMIT)];
        let records = parse(within_limit);
        let kind = if bytes.len() > Self::SIZE_LIMIT {
            Kind::Oversize
        } else if cfg!(feature = "tags") && is_not_plain_text(bytes, &records) {
            Kind::NotPlainText
        } else {
            Kind::Whole
        };
        Self { records, kind }
    }

    /// Stands for a site without a file: everything is allowed. See [`Profile::after_fetch`].
    pub fn unavailable() -> Self {
        Self { kind: Kind::Unavailable, ..Self::parse(b"") }
    }

    /// Stands for a file that could not be fetched: everything is blocked, for every crawler.
    pub fn unreachable() -> Self {
        Self { kind: Kind::Unreachable, ..Self::parse(b"User-agent: *\nDisallow: /") }
    }

    /// Whether the file went on past [`SIZE_LIMIT`](Self::SIZE_LIMIT).
    pub fn is_oversize(&self) -> bool {
        self.kind == Kind::Oversize
    }

    /// Whether this is the stand-in for a file that [could not be fetched](Self::unreachable).
    pub fn is_unreachable(&self) -> bool {
        self.kind == Kind::Unreachable
    }

    /// The groups as `profile` sees them, in the order of the file and not merged.
    pub fn groups(&self, profile: Profile) -> impl Iterator<Item = Group<'_>> {
        match self.absence(profile) {
            None => Groups::new(&self.records, profile.quirks()),
            Some(_) => Groups::none(&self.records, profile.quirks()),
        }
    }

    /// The values of the Sitemap lines, wherever they stand.
    pub fn sitemaps(&self) -> impl Iterator<Item = &str> {
        self.values(Key::Sitemap)
    }

    /// The main mirror named by the first Host line. Yandex, which defined it, no longer reads it.
    pub fn host(&self) -> Option<&str> {
        self.values(Key::Host).next()
    }

    /// The values of all lines with this key, wherever they stand, except empty ones.
    ///
    /// ```
    /// use kapu::{Robots, syntax::Key};
    ///
    /// let robots = Robots::parse(b"User-agent: a\nDisallow: /\nUser-agent: b\nDisallow:\n");
    /// let agents: Vec<_> = robots.values(Key::UserAgent).collect();
    /// assert_eq!(agents, ["a", "b"]);
    /// ```
    pub fn values(&self, key: Key) -> impl Iterator<Item = &str> {
        values_with_key(self.visible_records(Profile::Rfc9309), key)
    }

    #[cfg(feature = "tags")]
    pub(crate) fn is_not_plain_text(&self) -> bool {
        self.kind == Kind::NotPlainText
    }

    /// The lines whose word only begins with `key`, as `DisallowAITraining` does.
    #[cfg(feature = "tags")]
    pub(crate) fn records_with_longer_word(&self, key: Key) -> impl Iterator<Item = Record<'_>> {
        let records = self.records.all().filter(move |record| record.key() == key);
        records.filter(|record| record.needs().covers(Leniency::KEY_SUFFIX))
    }

    pub(crate) fn records(&self) -> &Records {
        &self.records
    }

    /// The group that has this [`Group::start`].
    pub(crate) fn group_at(&self, start: u32, profile: Profile) -> Option<Group<'_>> {
        Groups::starting_at(&self.records, profile.quirks(), start).next()
    }

    /// The records that `profile` understands.
    pub(crate) fn visible_records(&self, profile: Profile) -> impl Iterator<Item = Record<'_>> {
        self.records.visible(0..self.records.len(), profile.quirks().leniency)
    }

    /// Those of them that come before the first User-agent line.
    pub(crate) fn records_above_groups(
        &self,
        profile: Profile,
    ) -> impl Iterator<Item = Record<'_>> {
        self.visible_records(profile).take_while(|record| record.key() != Key::UserAgent)
    }

    /// Set if `profile` has no file to go by.
    pub(crate) fn absence(&self, profile: Profile) -> Option<Absence> {
        match self.kind {
            Kind::Oversize if profile.quirks().ignores_oversize_file => Some(Absence::Unavailable),
            Kind::Unavailable => Some(Absence::Unavailable),
            Kind::Unreachable => Some(Absence::Unreachable),
            Kind::Whole | Kind::Oversize | Kind::NotPlainText => None,
        }
    }

    /// The groups that `agent` obeys, if any.
    pub(crate) fn select(&self, agent: &Agent<'_>) -> Option<Selection<'_>> {
        if self.is_unreachable() {
            // The stand-in's `*` group binds even a crawler that ignores `*`.
            let groups = Groups::new(&self.records, Profile::Rfc9309.quirks());
            return Selection::choose(groups, &Agent::from_token("*"));
        }
        Selection::choose(self.groups(agent.profile()), agent)
    }
}

/// Only a file without a User-agent line is looked at again, so that the usual one costs nothing.
fn is_not_plain_text(bytes: &[u8], records: &Records) -> bool {
    let first_agent = records.find(0, Leniency::NONE, |key| key == Key::UserAgent);
    first_agent == records.len() && FileKind::of(bytes) != FileKind::Text
}

/// The same as [`Robots::parse`].
///
/// ```
/// let Ok(robots) = "User-agent: *\nDisallow: /cart/\n".parse::<kapu::Robots>();
/// assert!(!robots.is_allowed("examplebot", "/cart/1"));
/// ```
impl FromStr for Robots {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self::parse(text.as_bytes()))
    }
}
