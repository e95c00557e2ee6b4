//! The vocabulary.

use std::fmt;
use std::time::SystemTime;

use super::date;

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
}

impl fmt::Display for Directive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::MaxSnippet(most) => write!(f, "max-snippet:{}", most.map_or(-1, i64::from)),
            Self::MaxVideoPreview(most) => {
                write!(f, "max-video-preview:{}", most.map_or(-1, i64::from))
            }
            Self::UnavailableAfter(time) => write!(f, "unavailable_after:{}", date::format(time)),
            plain => f.write_str(
                SPELLINGS.iter().find(|(_, other)| *other == plain).map_or("", |(name, _)| name),
            ),
        }
    }
}

/// Whether a word before a colon names a crawler, and not a directive with a value.
pub(super) fn is_agent(word: &str) -> bool {
    let lower = word.to_ascii_lowercase();
    let takes_a_value = lower.starts_with("max-")
        || lower.starts_with("unavailable")
        || matches!(&*lower, "ai-training" | "ai-grounding");
    word == "*"
        || (!word.is_empty()
            && !takes_a_value
            && word.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_.".contains(&b)))
}

/// Splits at commas, except the one after the weekday or the day of a date.
pub(super) fn items(mut list: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let is_within_date = |comma: usize| {
            let is_date = list[..comma].rsplit_once(':').is_some_and(|(key, _)| {
                key.to_ascii_lowercase().trim_end().ends_with("unavailable_after")
            });
            is_date && list[comma + 1..].trim_start().starts_with(|c: char| c.is_ascii_digit())
        };
        let mut commas = list.match_indices(',').map(|(comma, _)| comma);
        let end = commas.next().filter(|&comma| !is_within_date(comma)).or_else(|| commas.next());
        let (item, rest) = list.split_at(end.unwrap_or(list.len()));
        let is_left = !list.is_empty();
        list = rest.get(1..).unwrap_or_default();
        is_left.then_some(item)
    })
}

/// Whether `item` is evidently meant as a directive, but is none: `no-index`, or `max-snippet:x`.
pub(super) fn is_garbled(item: &str) -> bool {
    let item = item.trim().to_ascii_lowercase();
    match item.split_once(':').map(|(name, _)| name.trim_end()) {
        Some("unavailable_after" | "max-snippet" | "max-video-preview" | "max-image-preview") => {
            parse(&item).first().is_none_or(Vec::is_empty)
        }
        Some(_) => false,
        None => {
            item.contains([' ', '-', '_'])
                && !parse_word(&item.replace([' ', '-', '_'], "")).is_empty()
        }
    }
}

/// What each word of an item stands for. There should be just one.
pub(super) fn parse(item: &str) -> Vec<Vec<Directive>> {
    let item = item.trim().to_ascii_lowercase();
    if let Some(text) =
        item.strip_prefix("unavailable_after").and_then(|rest| rest.trim_start().strip_prefix(':'))
    {
        return vec![Vec::from_iter(date::parse(text).map(Directive::UnavailableAfter))];
    }
    let joined = Vec::from_iter(item.split(':').map(str::trim)).join(":");
    let words = joined.split([' ', '\t', '\n', '\r', ';']).filter(|word| !word.is_empty());
    words.map(parse_word).collect()
}

fn parse_word(word: &str) -> Vec<Directive> {
    let limit = |text: &str| if text == "-1" { Some(None) } else { text.parse().ok().map(Some) };
    match word.split_once(':').unwrap_or((word, "")) {
        ("none", "") => vec![Directive::NoIndex, Directive::NoFollow],
        ("all", "") => vec![Directive::Index, Directive::Follow],
        ("max-snippet", value) => Vec::from_iter(limit(value).map(Directive::MaxSnippet)),
        ("max-video-preview", value) => {
            Vec::from_iter(limit(value).map(Directive::MaxVideoPreview))
        }
        _ => SPELLINGS
            .iter()
            .filter(|(name, _)| *name == word)
            .map(|&(_, directive)| directive)
            .collect(),
    }
}
