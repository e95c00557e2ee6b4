//! Who is asking: a crawler's token, and what the catalogue knows about it.

mod catalogue;
pub(crate) mod crawler;
pub(crate) mod header;

use crate::profile::Profile;
use crate::profile::naming::is_token_byte;
use crawler::{Claim, Crawler};

/// A crawler on whose behalf a file is read.
///
/// ```
/// use kapu::{Agent, Profile};
///
/// let agent = Agent::new("Mozilla/5.0 (compatible; bingbot/2.0)");
/// assert_eq!((agent.token(), agent.profile()), ("Bingbot", Profile::Bing));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Agent<'a> {
    token: &'a str,
    /// The caller's own list, which takes the place of the catalogue's.
    fallbacks: Option<&'a [&'a str]>,
    crawler: Option<&'static Crawler>,
    profile: Profile,
    is_raw: bool,
}

impl<'a> Agent<'a> {
    /// Takes a product token in any letter case, or a whole User-Agent header. `*` stands for a
    /// crawler that the file does not name.
    ///
    /// A [`Crawler`] of the catalogue gets its own profile and fallbacks. Any other gets
    /// [`Profile::Rfc9309`] and falls back to `*`.
    pub fn new(name: &'a str) -> Self {
        let agent = Self::from_token(name);
        if agent.crawler.is_some() || name.bytes().all(is_token_byte) {
            return agent;
        }
        Self::from_token(header::product_token(name))
    }

    /// Takes everything literally: `token` is compared as given, there is no fallback but `*`, and
    /// URLs are not encoded. With [`Profile::Google`] this is exactly Google's open-source matcher.
    pub fn raw(token: &'a str) -> Self {
        Self { is_raw: true, ..Self::from_token(token) }
    }

    /// Like [`new`](Self::new), but never takes `token` for a header.
    pub(crate) fn from_token(token: &'a str) -> Self {
        match Crawler::find(token) {
            Some(crawler) => crawler.into(),
            None => Self {
                token,
                fallbacks: None,
                crawler: None,
                profile: Profile::Rfc9309,
                is_raw: false,
            },
        }
    }

    /// The same agent, reading files another way. Its fallbacks stay.
    #[must_use]
    pub fn with_profile(self, profile: Profile) -> Self {
        Self { profile, ..self }
    }

    /// The same agent, answering to further tokens, the most specific first. It obeys the first of
    /// its names that a file has, and `*` only if the file has none. They take the place of the
    /// catalogue's fallbacks. The profile stays that of its own token.
    ///
    /// Each is a product token in any letter case, and not a whole header. An empty one is skipped.
    /// `*` comes last wherever it stands, and then binds even a crawler that is known to ignore it.
    ///
    /// ```
    /// use kapu::{Agent, Robots};
    ///
    /// let robots = Robots::parse(b"User-agent: Acme\nDisallow: /\n");
    /// let agent = Agent::new("Acme-News").with_fallbacks(&["Acme"]);
    /// assert!(!robots.policy_for(agent).is_allowed("/"));
    /// ```
    #[must_use]
    pub fn with_fallbacks(self, tokens: &'a [&'a str]) -> Self {
        Self { fallbacks: Some(tokens), ..self }
    }

    /// The tokens that it answers to after its own, the most specific first.
    #[inline]
    pub fn fallbacks(&self) -> &'a [&'a str] {
        match (self.fallbacks, self.crawler) {
            (Some(tokens), _) => tokens,
            (None, Some(crawler)) if !self.is_raw => crawler.fallbacks(),
            (None, _) => &[],
        }
    }

    /// The product token; for a known crawler, in the catalogue's spelling.
    pub fn token(&self) -> &'a str {
        self.token
    }

    /// How this agent reads a file.
    pub fn profile(&self) -> Profile {
        self.profile
    }

    /// The catalogue's entry, if it has one.
    pub fn crawler(&self) -> Option<&'static Crawler> {
        self.crawler
    }

    /// Whether it was made by [`raw`](Self::raw).
    pub fn is_raw(&self) -> bool {
        self.is_raw
    }

    /// The names that the agent answers to, the preferred one first.
    #[inline]
    pub(crate) fn tokens(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let own = if self.token == "*" { None } else { Some(self.token) };
        let fallbacks = self.fallbacks().iter().copied();
        own.into_iter().chain(fallbacks.filter(|token| !matches!(*token, "" | "*")))
    }

    /// Whether its fallbacks are the caller's, and not the catalogue's.
    #[cfg(feature = "tags")]
    pub(crate) fn has_own_fallbacks(&self) -> bool {
        self.fallbacks.is_some()
    }

    pub(crate) fn ignores_crawl_delay(&self) -> bool {
        self.crawler.is_some_and(|crawler| crawler.obeys_crawl_delay() == Claim::No)
    }

    pub(crate) fn obeys_star(&self) -> bool {
        self.is_raw
            || self.crawler.is_none_or(Crawler::obeys_star)
            || self.fallbacks().contains(&"*")
    }
}

impl From<&'static Crawler> for Agent<'_> {
    fn from(crawler: &'static Crawler) -> Self {
        Self {
            token: crawler.token(),
            fallbacks: None,
            crawler: Some(crawler),
            profile: crawler.profile(),
            is_raw: false,
        }
    }
}
