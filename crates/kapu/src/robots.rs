//! A parsed file.

use std::borrow::Cow;
use std::convert::Infallible;
use std::str::FromStr;
use std::sync::Arc;

use crate::extensions::{self, CleanParam};
use crate::records::{self, Record, Records};
use crate::selection::Selection;
use crate::syntax::{Key, Leniency};
use crate::{Agent, Group, Policy, Profile, Reason, matcher, path};

/// A parsed robots.txt. One parse serves every profile, and a clone shares it.
#[derive(Clone, Debug)]
pub struct Robots {
    records: Arc<Records>,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Whole,
    Oversize,
    Unavailable,
    Unreachable,
}

impl Robots {
    /// How many bytes of a file are read: the 500 KiB of RFC 9309 §2.5.
    pub const SIZE_LIMIT: usize = 512_000;

    /// Parses any bytes. Lines that mean nothing are skipped, as crawlers skip them.
    pub fn parse(bytes: &[u8]) -> Self {
        let read = &bytes[..bytes.len().min(Self::SIZE_LIMIT)];
        let kind = if read.len() < bytes.len() { Kind::Oversize } else { Kind::Whole };
        Self { records: Arc::new(Records::read(read)), kind }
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

    /// What the file means for `agent`, a product token or a User-Agent header.
    pub fn policy(&self, agent: &str) -> Policy {
        self.policy_for(Agent::new(agent))
    }

    /// Like [`policy`](Self::policy), for an agent with a profile of your choice.
    ///
    /// ```
    /// use kapu::{Agent, Profile, Robots};
    ///
    /// let robots = Robots::parse(b"User-agent: *\nDisallow: /*.pdf$\n");
    /// let old = Agent::new("examplebot").with_profile(Profile::Legacy);
    /// assert!(robots.policy_for(old).is_allowed("/a.pdf"));
    /// ```
    pub fn policy_for(&self, agent: Agent<'_>) -> Policy {
        Policy::new(self, &agent, self.select(&agent).as_ref())
    }

    /// Whether `agent` may fetch `url`, a path or a full URL.
    ///
    /// This reads through the agent's rules each time. For more than a few URLs, a [`Policy`] is
    /// faster.
    pub fn is_allowed(&self, agent: &str, url: &str) -> bool {
        // Before anything else, so that the waits for the two strings overlap.
        let (plain, agent) = (path::plain(url), Agent::new(agent));
        let Some(selection) = self.select(&agent) else { return true };
        let quirks = agent.profile().quirks();
        let path = plain.map_or_else(|| path::unusual_path(url, false, quirks.escapes), Cow::from);
        (quirks.exempts_robots_txt && *path == *path::ROBOTS_TXT)
            || matcher::is_allowed(&selection, quirks, &path)
    }

    /// The groups as `profile` sees them, in the order of the file and not merged.
    pub fn groups(&self, profile: Profile) -> impl Iterator<Item = Group<'_>> {
        let is_read = self.absence(profile).is_none();
        Group::all(&self.records, profile.quirks().leniency).take_while(move |_| is_read)
    }

    /// The values of the Sitemap lines, wherever they stand.
    pub fn sitemaps(&self) -> impl Iterator<Item = &str> {
        self.values(Key::Sitemap)
    }

    /// The main mirror named by the first Host line. Yandex, which defined it, no longer reads it.
    pub fn host(&self) -> Option<&str> {
        self.values(Key::Host).next()
    }

    /// The well-formed Clean-param lines, wherever they stand.
    pub fn clean_params(&self) -> impl Iterator<Item = CleanParam<'_>> {
        self.values(Key::CleanParam).filter_map(CleanParam::parse)
    }

    /// `url` without the query parameters that Clean-param declares irrelevant for its path.
    ///
    /// ```
    /// let robots = kapu::Robots::parse(b"Clean-param: ref&sid /shop/\n");
    /// assert_eq!(robots.clean_url("/shop/a?ref=x&size=2"), "/shop/a?size=2");
    /// ```
    pub fn clean_url<'a>(&self, url: &'a str) -> Cow<'a, str> {
        extensions::clean_url(url, self.clean_params())
    }

    pub(crate) fn records(&self) -> &Records {
        &self.records
    }

    /// The reason for every verdict, if `profile` has no file to go by.
    pub(crate) fn absence(&self, profile: Profile) -> Option<Reason> {
        match self.kind {
            Kind::Oversize if profile.quirks().ignores_oversize_file => Some(Reason::Unavailable),
            Kind::Unavailable => Some(Reason::Unavailable),
            Kind::Unreachable => Some(Reason::Unreachable),
            Kind::Whole | Kind::Oversize => None,
        }
    }

    /// The records that `profile` understands.
    pub(crate) fn records_under(&self, profile: Profile) -> impl Iterator<Item = Record<'_>> {
        self.records.visible(0..self.records.len(), profile.quirks().leniency)
    }

    pub(crate) fn select(&self, agent: &Agent<'_>) -> Option<Selection<'_>> {
        match self.kind {
            // Through the one hidden group, even for a crawler that ignores `*`.
            Kind::Unreachable => Selection::choose(
                Group::all(&self.records, Leniency::NONE),
                &Agent::from_token("*"),
            ),
            _ => Selection::choose(self.groups(agent.profile()), agent),
        }
    }

    /// The values of all lines with this key, wherever they stand, except empty ones.
    pub fn values(&self, key: Key) -> impl Iterator<Item = &str> {
        records::values(self.records_under(Profile::Rfc9309), key)
    }
}

impl FromStr for Robots {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self::parse(text.as_bytes()))
    }
}
