//! Which URLs a proof covers, and how a word such as `/*.pdf` becomes one of them: `/x.pdf`.

use crate::base::escape::{self, Escapes};
use crate::matching::path::ROBOTS_TXT;
use crate::matching::pattern::{self, WILDCARD};
use crate::profile::Profile;

/// The paths that a proof is about: printable ASCII without space or `#`, except `/robots.txt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Domain {
    /// All of them, compared as they are.
    Verbatim,
    /// All of them, each compared in its canonical spelling.
    Normalised,
    /// Only those in canonical spelling. Otherwise a profile that decodes escapes would always
    /// differ from one that does not, on `/%61`.
    Canonical,
}

impl Domain {
    /// For a question about one profile.
    pub fn of(profile: Profile) -> Self {
        match profile.quirks().escapes {
            Escapes::Decoded => Self::Normalised,
            Escapes::Kept => Self::Verbatim,
        }
    }

    /// For comparing two policies, whose profiles may differ.
    pub fn of_both(old: Profile, new: Profile) -> Self {
        if Self::of(old) == Self::of(new) { Self::of(old) } else { Self::Canonical }
    }

    /// False if no path of the domain matches `pattern`.
    pub fn may_match(self, pattern: &[u8]) -> bool {
        if pattern == ROBOTS_TXT {
            return false;
        }
        if self == Self::Canonical && !pattern::pieces(pattern).all(escape::is_canonical) {
            return false;
        }
        pattern.iter().all(|&byte| byte == WILDCARD || escape::is_sendable(byte))
    }

    /// Paths that match `word` and reach the matcher unchanged, the most readable first.
    pub fn example_paths(self, word: &[u8]) -> impl Iterator<Item = Vec<u8>> {
        let paths = fillers().flat_map(move |filler| {
            FILLINGS.into_iter().map(move |filling| fill_wildcards(word, filler, filling))
        });
        paths.filter(move |path| self.reaches_matcher_unchanged(path))
    }

    fn reaches_matcher_unchanged(self, path: &[u8]) -> bool {
        path != ROBOTS_TXT && (self == Self::Verbatim || escape::is_canonical(path))
    }
}

/// The bytes that may replace a wildcard: `x`, then the letters from `z` down, then any.
fn fillers() -> impl Iterator<Item = u8> {
    let letters = (b'a'..=b'z').rev();
    let printable = (b'!'..=b'~').filter(|&byte| byte != b'#');
    std::iter::once(b'x').chain(letters).chain(printable)
}

/// Which wildcards get a filler. The others are dropped.
#[derive(Clone, Copy)]
enum Filling {
    /// `/*.pdf` becomes `/x.pdf`, but `/cart/*` becomes `/cart/`.
    WhereANameIsMissing,
    AllButTrailing,
    All,
}

const FILLINGS: [Filling; 3] =
    [Filling::WhereANameIsMissing, Filling::AllButTrailing, Filling::All];

fn fill_wildcards(word: &[u8], filler: u8, filling: Filling) -> Vec<u8> {
    let mut pieces = pattern::pieces(word);
    let mut path = pieces.next().unwrap_or_default().to_vec();
    for piece in pieces {
        let needs_filler = match filling {
            Filling::WhereANameIsMissing => is_name_missing_between(&path, piece),
            Filling::AllButTrailing => !piece.is_empty(),
            Filling::All => true,
        };
        if needs_filler {
            path.push(filler);
        }
        path.extend(piece);
    }
    path
}

fn is_name_missing_between(left: &[u8], right: &[u8]) -> bool {
    let (Some(&before), Some(&after)) = (left.last(), right.first()) else { return false };
    if after.is_ascii_alphanumeric() {
        // `/shop*cart` would run two names together.
        before.is_ascii_alphanumeric()
    } else {
        // `/*.pdf` and `?id=*&` would lack one.
        matches!(before, b'/' | b'=') && after != b'?'
    }
}
