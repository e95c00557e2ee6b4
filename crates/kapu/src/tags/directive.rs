//! The directives of meta robots and X-Robots-Tag, and how each is spelt.

use std::fmt;
use std::time::SystemTime;

use super::date;

/// How `max-snippet` and `max-video-preview` say that there is no limit.
pub(super) const NO_LIMIT: &str = "-1";

/// One directive. `none` is read as `NoIndex` and `NoFollow`, and `all` as `Index` and `Follow`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant is named after its directive")]
pub enum Directive {
    NoIndex,
    NoFollow,
    NoArchive,
    NoCache,
    NoSnippet,
    NoImageIndex,
    NoTranslate,
    NoYaca,
    NoOdp,
    NoYdir,
    NoSitelinksSearchBox,
    IndexIfEmbedded,
    Index,
    Follow,
    Archive,
    /// In characters; `None` for no limit.
    MaxSnippet(Option<u32>),
    MaxImagePreview(ImagePreview),
    /// In seconds; `None` for no limit.
    MaxVideoPreview(Option<u32>),
    UnavailableAfter(SystemTime),
    /// Bing's `ai-training:disallow`.
    NoAiTraining,
    /// Bing's `ai-grounding:disallow`.
    NoAiGrounding,
    /// Bing's `ai-grounding:disallowextended`.
    NoExtendedAiGrounding,
}

/// The value of `max-image-preview`, from the strictest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant is named after its value")]
pub enum ImagePreview {
    None,
    Standard,
    Large,
}

/// The directives that take no number or date.
const SPELLINGS: [(&str, Directive); 21] = [
    ("noindex", Directive::NoIndex),
    ("nofollow", Directive::NoFollow),
    ("noarchive", Directive::NoArchive),
    ("nocache", Directive::NoCache),
    ("nosnippet", Directive::NoSnippet),
    ("noimageindex", Directive::NoImageIndex),
    ("notranslate", Directive::NoTranslate),
    ("noyaca", Directive::NoYaca),
    ("noodp", Directive::NoOdp),
    ("noydir", Directive::NoYdir),
    ("nositelinkssearchbox", Directive::NoSitelinksSearchBox),
    ("indexifembedded", Directive::IndexIfEmbedded),
    ("index", Directive::Index),
    ("follow", Directive::Follow),
    ("archive", Directive::Archive),
    ("max-image-preview:none", Directive::MaxImagePreview(ImagePreview::None)),
    ("max-image-preview:standard", Directive::MaxImagePreview(ImagePreview::Standard)),
    ("max-image-preview:large", Directive::MaxImagePreview(ImagePreview::Large)),
    ("ai-training:disallow", Directive::NoAiTraining),
    ("ai-grounding:disallow", Directive::NoAiGrounding),
    ("ai-grounding:disallowextended", Directive::NoExtendedAiGrounding),
];

impl Directive {
    /// The prohibition that `Index`, `Follow` or `Archive` contradicts.
    pub fn contradicts(self) -> Option<Self> {
        match self {
            Self::Index => Some(Self::NoIndex),
            Self::Follow => Some(Self::NoFollow),
            Self::Archive => Some(Self::NoArchive),
            _ => None,
        }
    }

    /// Whether what it once controlled no longer exists.
    pub fn is_obsolete(self) -> bool {
        matches!(self, Self::NoOdp | Self::NoYdir | Self::NoSitelinksSearchBox)
    }

    /// The directive with this fixed spelling, in lower case.
    pub(super) fn from_spelling(word: &str) -> Option<Self> {
        let &(_, directive) = SPELLINGS.iter().find(|&&(spelling, _)| spelling == word)?;
        Some(directive)
    }

    fn spelling(self) -> Option<&'static str> {
        let &(spelling, _) = SPELLINGS.iter().find(|&&(_, directive)| directive == self)?;
        Some(spelling)
    }
}

impl fmt::Display for Directive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::MaxSnippet(Some(limit)) => write!(f, "max-snippet:{limit}"),
            Self::MaxSnippet(None) => write!(f, "max-snippet:{NO_LIMIT}"),
            Self::MaxVideoPreview(Some(limit)) => write!(f, "max-video-preview:{limit}"),
            Self::MaxVideoPreview(None) => write!(f, "max-video-preview:{NO_LIMIT}"),
            Self::UnavailableAfter(time) => {
                write!(f, "unavailable_after:{}", date::to_timestamp(time))
            }
            other => f.write_str(other.spelling().unwrap_or_default()),
        }
    }
}
