//! The words that may stand before the colon.

use super::Leniency;

/// A kind of line that kapu gives a meaning to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "each variant is named after its directive")]
pub enum Key {
    Disallow,
    UserAgent,
    Allow,
    Sitemap,
    CrawlDelay,
    RequestRate,
    VisitTime,
    Host,
    CleanParam,
    ContentSignal,
    ContentUsage,
    License,
}

/// The misspellings that Google's matcher forgives.
const TYPOS: [(&str, Key); 8] = [
    ("useragent", Key::UserAgent),
    ("user agent", Key::UserAgent),
    ("dissallow", Key::Disallow),
    ("dissalow", Key::Disallow),
    ("disalow", Key::Disallow),
    ("diasllow", Key::Disallow),
    ("disallaw", Key::Disallow),
    ("site-map", Key::Sitemap),
];

impl Key {
    /// Every key, the commonest first.
    pub const ALL: [Self; 12] = [
        Self::Disallow,
        Self::UserAgent,
        Self::Allow,
        Self::Sitemap,
        Self::CrawlDelay,
        Self::RequestRate,
        Self::VisitTime,
        Self::Host,
        Self::CleanParam,
        Self::ContentSignal,
        Self::ContentUsage,
        Self::License,
    ];

    /// The customary spelling.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Disallow => "Disallow",
            Self::UserAgent => "User-agent",
            Self::Allow => "Allow",
            Self::Sitemap => "Sitemap",
            Self::CrawlDelay => "Crawl-delay",
            Self::RequestRate => "Request-rate",
            Self::VisitTime => "Visit-time",
            Self::Host => "Host",
            Self::CleanParam => "Clean-param",
            Self::ContentSignal => "Content-Signal",
            Self::ContentUsage => "Content-Usage",
            Self::License => "License",
        }
    }

    /// Allow or Disallow: the only lines that close a list of agents.
    pub const fn is_rule(self) -> bool {
        matches!(self, Self::Allow | Self::Disallow)
    }

    /// A line that is no rule but is addressed to the agents named above it.
    pub const fn is_group_setting(self) -> bool {
        matches!(
            self,
            Self::CrawlDelay
                | Self::RequestRate
                | Self::VisitTime
                | Self::ContentSignal
                | Self::ContentUsage
                | Self::License
        )
    }

    /// The key that `word` spells, and what it takes to read it so.
    pub(super) fn recognise(word: &[u8]) -> Option<(Self, Leniency)> {
        // Spares the lines of a web page all the comparisons below.
        word.first().filter(|first| first.is_ascii_alphabetic())?;
        let exact = |key: &Self| word.eq_ignore_ascii_case(key.name().as_bytes());
        if let Some(key) = Self::ALL.into_iter().find(exact) {
            return Some((key, Leniency::NONE));
        }
        // Google knows only these four, and goes by how the word begins.
        let known_to_google = [Self::UserAgent, Self::Allow, Self::Disallow, Self::Sitemap];
        let mut spellings = known_to_google.into_iter().map(|key| (key.name(), key)).chain(TYPOS);
        spellings.find_map(|(spelling, key)| {
            let (start, suffix) = word.split_at_checked(spelling.len())?;
            start.eq_ignore_ascii_case(spelling.as_bytes()).then(|| {
                let inflected =
                    [&b""[..], b"s", b"ed"].iter().any(|s| suffix.eq_ignore_ascii_case(s));
                (key, if inflected { Leniency::TYPO } else { Leniency::KEY_SUFFIX })
            })
        })
    }
}
