//! Matches a path against text with wildcards.

/// In a shorter text than this, setting up a clever search costs more than it saves.
const LONG_TEXT: usize = 256;

/// Text to match from the start of a path. It is a view of a rule as written, or of a
/// [pattern](super::pattern), which has another byte for its wildcard.
#[derive(Clone, Copy, Debug)]
pub(super) struct Glob<'a> {
    pub text: &'a [u8],
    /// The byte that stands for any run of bytes. `None` if there is no need to look for one.
    pub wildcard: Option<u8>,
    /// Whether the path must end where the text does.
    pub is_anchored: bool,
}

impl<'a> Glob<'a> {
    /// The literal start: `/shop/` for `/shop/*.pdf`.
    #[inline]
    pub fn head(self) -> &'a [u8] {
        let Some(wildcard) = self.wildcard else { return self.text };
        split_at_first(self.text, wildcard).map_or(self.text, |(head, _)| head)
    }

    #[inline]
    pub fn matches(self, path: &[u8]) -> bool {
        if let Some(wildcard) = self.wildcard
            && let Some((head, tail)) = split_at_first(self.text, wildcard)
        {
            return starts_with(path, head)
                && self.tail_matches(tail, wildcard, &path[head.len()..]);
        }
        let has_right_length = !self.is_anchored || path.len() == self.text.len();
        has_right_length && starts_with(path, self.text)
    }

    /// Whether `tail`, which follows a wildcard, matches the `rest` of a path.
    fn tail_matches(self, tail: &[u8], wildcard: u8, mut rest: &[u8]) -> bool {
        let mut pieces = tail.split(|&byte| byte == wildcard);
        if self.is_anchored {
            let last = pieces.next_back().unwrap_or_default();
            let Some(last_start) = rest.len().checked_sub(last.len()) else { return false };
            if !starts_with(&rest[last_start..], last) {
                return false;
            }
            rest = &rest[..last_start];
        }

        // The leftmost place for a piece leaves the most room for the others, so no choice is ever
        // taken back.
        for piece in pieces {
            let Some(start) = find(rest, piece) else { return false };
            rest = &rest[start + piece.len()..];
        }
        true
    }
}

/// What comes before and after the first `separator`.
#[inline]
fn split_at_first(text: &[u8], separator: u8) -> Option<(&[u8], &[u8])> {
    let position = text.iter().position(|&byte| byte == separator)?;
    Some((&text[..position], &text[position + 1..]))
}

/// The same as `text.starts_with(start)`, but it rules most texts out without a call to `memcmp`.
#[inline]
pub(super) fn starts_with(text: &[u8], start: &[u8]) -> bool {
    let Some(text) = text.get(..start.len()) else { return false };
    text.last() == start.last() && (start.len() <= 1 || text == start)
}

#[inline]
fn find(text: &[u8], piece: &[u8]) -> Option<usize> {
    match *piece {
        [] => Some(0),
        [byte] => memchr::memchr(byte, text),
        [first, .., last] if text.len() < LONG_TEXT => {
            text.windows(piece.len()).position(|window| {
                // The two ends rule most windows out without a call to `memcmp`.
                window[0] == first && window[piece.len() - 1] == last && window == piece
            })
        }
        _ => memchr::memmem::find(text, piece),
    }
}
