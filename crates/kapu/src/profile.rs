//! The ways of reading a file, each a table of quirks. `docs/engines.md` gives the evidence.

use strum::{VariantArray, VariantNames};

use crate::escape::Escapes;
use crate::names::impl_names;
use crate::syntax::Leniency;

/// One way of reading a robots.txt.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Profile {
    /// RFC 9309. Where it leaves room, the site owner's evident intent prevails.
    #[default]
    Rfc9309,
    /// Google's open-source matcher.
    Google,
    /// What Bing's tester has been seen to do, and otherwise the RFC.
    Bing,
    /// What Yandex documents or its tester has been seen to do, and otherwise the RFC.
    Yandex,
    /// The simplest old crawlers: the first group that fits, and only Disallow prefixes.
    Legacy,
}

impl_names!(Profile);

impl Profile {
    pub(crate) const fn quirks(self) -> &'static Quirks {
        match self {
            Self::Rfc9309 => &RFC9309,
            Self::Google => &GOOGLE,
            Self::Bing => &BING,
            Self::Yandex => &YANDEX,
            Self::Legacy => &LEGACY,
        }
    }
}

/// How the value of a User-agent line is compared with a crawler's token.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Naming {
    /// The value may go on after the token, as in `MJ12bot/1.4`.
    LeadingToken,
    /// The value is cut at the first byte that is no letter, `_` or `-`.
    LeadingLetters,
    WholeValue,
}

#[derive(Debug)]
pub(crate) struct Quirks {
    pub leniency: Leniency,
    pub naming: Naming,
    pub escapes: Escapes,
    /// No merging, and a `*` group fits as well as the crawler's own.
    pub takes_first_group: bool,
    pub knows_allow: bool,
    pub knows_wildcards: bool,
    /// Whether `*` and a final `$` count towards a rule's length.
    pub wildcards_add_weight: bool,
    /// `Allow: /d/index.html` also allows `/d/`.
    pub index_html_allows_directory: bool,
    /// An empty Disallow acts as `Allow: /`.
    pub empty_disallow_allows_all: bool,
    /// `:` and `/` in a rule's query also match their escapes, and the reverse (RFC figure 4).
    pub query_matches_either_spelling: bool,
    pub exempts_robots_txt: bool,
    pub ignores_oversize_file: bool,
    /// Any status but 200 means that there is no file, even a server error.
    pub needs_status_200: bool,
    /// 429 is a server error; crawling stops for 12 hours, and then goes on even without a copy.
    pub has_googles_outage_stages: bool,
}

/// The letter of the RFC: the base for whatever is not known about an engine.
const STRICT: Quirks = Quirks {
    leniency: Leniency::UNCUT_LINE,
    naming: Naming::LeadingToken,
    escapes: Escapes::Decoded,
    takes_first_group: false,
    knows_allow: true,
    knows_wildcards: true,
    wildcards_add_weight: true,
    index_html_allows_directory: false,
    empty_disallow_allows_all: false,
    query_matches_either_spelling: true,
    exempts_robots_txt: true,
    ignores_oversize_file: false,
    needs_status_200: false,
    has_googles_outage_stages: false,
};

const RFC9309: Quirks = Quirks {
    leniency: STRICT.leniency.and(Leniency::TYPO).and(Leniency::NO_COLON).and(Leniency::UTF16),
    ..STRICT
};

const GOOGLE: Quirks = Quirks {
    leniency: Leniency::CUT_LINE
        .and(Leniency::TYPO)
        .and(Leniency::KEY_SUFFIX)
        .and(Leniency::NO_COLON)
        .and(Leniency::BROKEN_BOM),
    naming: Naming::LeadingLetters,
    escapes: Escapes::Kept,
    index_html_allows_directory: true,
    query_matches_either_spelling: false,
    exempts_robots_txt: false,
    has_googles_outage_stages: true,
    ..STRICT
};

const BING: Quirks = Quirks {
    naming: Naming::WholeValue,
    escapes: Escapes::Kept,
    query_matches_either_spelling: false,
    ..STRICT
};

const YANDEX: Quirks = Quirks {
    naming: Naming::WholeValue,
    wildcards_add_weight: false,
    empty_disallow_allows_all: true,
    ignores_oversize_file: true,
    needs_status_200: true,
    ..STRICT
};

const LEGACY: Quirks = Quirks {
    takes_first_group: true,
    knows_allow: false,
    knows_wildcards: false,
    query_matches_either_spelling: false,
    ..STRICT
};
