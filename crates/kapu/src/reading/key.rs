//! The words that may stand before the colon.

use strum::{VariantArray, VariantNames};

use crate::profile::leniency::Leniency;

/// A kind of line that kapu gives a meaning to.
///
/// ```
/// use kapu::syntax::Key;
///
/// assert_eq!(Key::CrawlDelay.name(), "Crawl-delay");
/// assert!(Key::CrawlDelay.is_group_setting());
/// assert!(!Key::Sitemap.is_group_setting());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray, VariantNames)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant is named after its directive")]
pub enum Key {
    Disallow,
    #[strum(serialize = "User-agent")]
    UserAgent,
    Allow,
    Sitemap,
    #[strum(serialize = "Crawl-delay")]
    CrawlDelay,
    #[strum(serialize = "Request-rate")]
    RequestRate,
    #[strum(serialize = "Visit-time")]
    VisitTime,
    Host,
    #[strum(serialize = "Clean-param")]
    CleanParam,
    #[strum(serialize = "Content-Signal")]
    ContentSignal,
    #[strum(serialize = "Content-Usage")]
    ContentUsage,
    License,
}

/// Google's matcher knows only these, and goes by how a word begins.
const GOOGLE_KEYS: [Key; 4] = [Key::UserAgent, Key::Allow, Key::Disallow, Key::Sitemap];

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
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    /// The customary spelling.
    pub const fn name(self) -> &'static str {
        <Self as VariantNames>::VARIANTS[self as usize]
    }

    /// Allow or Disallow: in the RFC, the only lines after which a User-agent line opens a group.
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

    /// Whether some key starts with this byte. Each misspelling starts as its key does.
    #[inline]
    pub(super) fn may_start_with(byte: u8) -> bool {
        const ANSWERS: [bool; 256] = {
            let mut answers = [false; 256];
            let mut index = 0;
            while index < Key::ALL.len() {
                let initial = Key::ALL[index].name().as_bytes()[0];
                answers[initial.to_ascii_lowercase() as usize] = true;
                answers[initial.to_ascii_uppercase() as usize] = true;
                index += 1;
            }
            answers
        };
        ANSWERS[usize::from(byte)]
    }

    /// The key that `word` spells, and the leniency that it takes to read it so.
    pub(super) fn recognise(word: &[u8]) -> Option<(Self, Leniency)> {
        if !Self::may_start_with(*word.first()?) {
            return None;
        }
        for &key in Self::ALL {
            if word.eq_ignore_ascii_case(key.name().as_bytes()) {
                return Some((key, Leniency::NONE));
            }
        }
        for key in GOOGLE_KEYS {
            if let Some(needs) = leniency_to_read_as(word, key.name()) {
                return Some((key, needs));
            }
        }
        for (typo, key) in TYPOS {
            if let Some(needs) = leniency_to_read_as(word, typo) {
                return Some((key, needs));
            }
        }
        None
    }
}

/// What it takes to read `word` as `spelling`, if it begins with that.
#[inline]
fn leniency_to_read_as(word: &[u8], spelling: &str) -> Option<Leniency> {
    let (start, suffix) = word.split_at_checked(spelling.len())?;
    if !start.eq_ignore_ascii_case(spelling.as_bytes()) {
        return None;
    }
    let is_inflection = suffix.eq_ignore_ascii_case(b"s") || suffix.eq_ignore_ascii_case(b"ed");
    if suffix.is_empty() || is_inflection {
        Some(Leniency::TYPO)
    } else {
        Some(Leniency::KEY_SUFFIX)
    }
}
