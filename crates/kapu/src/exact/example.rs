//! Which URLs a statement covers, and how a generic word becomes one of them.

use crate::escape::{self, Escapes};
use crate::matcher::pattern::{self, WILDCARD};
use crate::{Profile, path};

/// The paths that a statement is about: printable ASCII without space or `#`, except `/robots.txt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Domain {
    /// All of them, compared as they are.
    Verbatim,
    /// All of them, each compared in its canonical spelling.
    Normalised,
    /// Only those in canonical spelling. Otherwise two profiles would always differ, on `/%61`.
    Canonical,
}

impl Domain {
    pub fn of(a: Profile, b: Profile) -> Self {
        match a.quirks().escapes {
            _ if a != b => Self::Canonical,
            Escapes::Decoded => Self::Normalised,
            Escapes::Kept => Self::Verbatim,
        }
    }

    /// False if no path of the domain matches `pattern`.
    pub fn can_hold(self, pattern: &[u8]) -> bool {
        pattern != path::ROBOTS_TXT
            && pattern.iter().all(|&byte| byte == WILDCARD || escape::is_sendable(byte))
            && (self != Self::Canonical || escape::has_canonical_escapes(pattern))
    }

    /// Paths that match `word` and reach the matcher unchanged, the most readable first.
    pub fn instances(self, word: &[u8]) -> impl Iterator<Item = Vec<u8>> {
        let others = (b'a'..=b'z').rev().chain(b'!'..=b'~').filter(|&byte| byte != b'#');
        let fillers = [b'x'].into_iter().chain(others);
        let filled = fillers.flat_map(move |filler| {
            let ways = [Fill::Sparingly, Fill::Inside, Fill::Everywhere];
            ways.into_iter().map(move |way| fill(word, filler, way))
        });
        filled.filter(move |path| {
            path != path::ROBOTS_TXT
                && (self == Self::Verbatim || escape::has_canonical_escapes(path))
        })
    }
}

#[derive(Clone, Copy)]
enum Fill {
    /// Only where a name seems to be missing: `/x.pdf` and `/cart/`.
    Sparingly,
    Inside,
    Everywhere,
}

fn fill(word: &[u8], filler: u8, way: Fill) -> Vec<u8> {
    let mut pieces = pattern::pieces(word);
    let mut path = pieces.next().unwrap_or_default().to_vec();
    for piece in pieces {
        let is_filled = match way {
            Fill::Sparingly => {
                let joins_two_names = path
                    .last()
                    .zip(piece.first())
                    .is_some_and(|(a, b)| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric());
                let lacks_a_name = matches!(path.last(), Some(b'/' | b'='))
                    && piece
                        .first()
                        .is_some_and(|&next| !next.is_ascii_alphanumeric() && next != b'?');
                joins_two_names || lacks_a_name
            }
            Fill::Inside => !piece.is_empty(),
            Fill::Everywhere => true,
        };
        path.extend(is_filled.then_some(filler));
        path.extend(piece);
    }
    path
}
