//! What is known about one crawler.

use std::fmt;

use super::catalogue::CATALOGUE;
use crate::Profile;

/// An entry of the built-in catalogue.
#[derive(Debug)]
pub struct Crawler {
    pub(super) token: &'static str,
    pub(super) operator: &'static str,
    pub(super) purposes: Vec<Purpose>,
    pub(super) profile: Profile,
    pub(super) fallbacks: Vec<&'static str>,
    pub(super) obeys_star: bool,
    pub(super) obeys_rules: Claim,
    pub(super) obeys_crawl_delay: Claim,
    pub(super) basis: Basis,
    pub(super) traits: Vec<&'static str>,
}

impl Crawler {
    /// The whole catalogue.
    pub fn all() -> &'static [Self] {
        &CATALOGUE.crawlers
    }

    /// The crawler with exactly this token, in any letter case.
    pub fn find(token: &str) -> Option<&'static Self> {
        CATALOGUE.find(token)
    }

    /// The name to write after `User-agent:`.
    pub fn token(&self) -> &'static str {
        self.token
    }

    /// Who runs it.
    pub fn operator(&self) -> &'static str {
        self.operator
    }

    /// What it fetches for, the main purpose first. Never empty.
    pub fn purposes(&self) -> &[Purpose] {
        &self.purposes
    }

    /// How it reads a file.
    pub fn profile(&self) -> Profile {
        self.profile
    }

    /// The tokens whose group it uses when it has none of its own, in order, without `*`.
    pub fn fallbacks(&self) -> &[&'static str] {
        &self.fallbacks
    }

    /// Whether it uses the `*` group as a last resort.
    pub fn obeys_star(&self) -> bool {
        self.obeys_star
    }

    /// Whether it is said to obey robots.txt at all.
    pub fn obeys_rules(&self) -> Claim {
        self.obeys_rules
    }

    /// Whether it is said to obey Crawl-delay.
    pub fn obeys_crawl_delay(&self) -> Claim {
        self.obeys_crawl_delay
    }

    /// How sure this entry is.
    pub fn basis(&self) -> Basis {
        self.basis
    }

    /// True for a token that fetches nothing, and only controls how content may be used.
    pub fn is_control_token(&self) -> bool {
        self.traits.contains(&"control")
    }

    /// True if the operator no longer uses this token.
    pub fn is_retired(&self) -> bool {
        self.traits.iter().any(|name| name.starts_with("retired"))
    }

    /// The crawler that took over from a retired one.
    pub fn successor(&self) -> Option<&'static Self> {
        self.traits.iter().find_map(|name| Self::find(name.strip_prefix("retired:")?))
    }
}

/// Declares an enum whose variants have names, for the catalogue file and for output.
macro_rules! named_enum {
    ($(#[$doc:meta])* $type:ident { $($(#[$variant_doc:meta])* $variant:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $type { $($(#[$variant_doc])* $variant,)* }

        impl $type {
            /// Every value.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name used on the command line and in JSON.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// The value of that [name](Self::name), in any letter case.
            pub fn from_name(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|value| value.name().eq_ignore_ascii_case(name))
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }
    };
}

named_enum! {
    /// Why a crawler fetches pages.
    Purpose {
        /// A search engine's index.
        Search = "search",
        /// Training AI models.
        AiTraining = "ai-training",
        /// An index from which an AI product answers.
        AiSearch = "ai-search",
        /// A page that a user of an AI product asked for.
        AiUser = "ai-user",
        /// Link and site analysis.
        Seo = "seo",
        /// Checking or targeting advertisements.
        Ads = "ads",
        /// Link previews.
        Social = "social",
        /// Keeping copies of the web.
        Archive = "archive",
        /// Anything else: feeds, site verification, research, resale of data.
        Other = "other",
    }
}

named_enum! {
    /// What is said about a crawler's manners, mostly by its operator.
    Claim {
        /// It obeys.
        Yes = "yes",
        /// It does not, or may not.
        No = "no",
        /// No statement is known.
        Unstated = "unstated",
    }
}

named_enum! {
    /// What a catalogue entry rests on.
    Basis {
        /// The operator's own documentation.
        Documented = "documented",
        /// A third party's quotation, list or observation.
        Reported = "reported",
        /// The token is in use, but no source was checked for the rest.
        Unconfirmed = "unconfirmed",
    }
}
