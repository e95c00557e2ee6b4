//! Decides one URL without building an index.

use super::{Compiler, pattern, shared_length};
use crate::Rule;
use crate::profile::Quirks;

pub(crate) fn is_allowed<'a>(
    rules: impl Iterator<Item = Rule<'a>>,
    quirks: &'static Quirks,
    path: &[u8],
) -> bool {
    let sieve = Sieve::new(path);
    let mut compiler = Compiler::new(quirks);
    let mut best = None;
    rules.filter(|rule| sieve.passes(rule)).for_each(|rule| {
        compiler.compile(rule.is_allow(), rule.pattern(), |reading| {
            let strength = Some((reading.weight, reading.allow));
            if strength > best && pattern::matches(reading.pattern, path) {
                best = strength;
            }
        });
    });
    best.is_none_or(|(_, allow)| allow)
}

/// Turns away, by their text alone, most rules that no profile could match with a path.
struct Sieve<'a> {
    path: &'a [u8],
    /// The bytes of the path, and those that a rule need not match literally.
    is_possible: [bool; 256],
}

impl<'a> Sieve<'a> {
    fn new(path: &'a [u8]) -> Self {
        let mut is_possible = [false; 256];
        path.iter().chain(b"*$:").for_each(|&byte| is_possible[usize::from(byte)] = true);
        Self { path, is_possible }
    }

    #[inline]
    fn passes(&self, rule: &Rule<'_>) -> bool {
        let value = rule.pattern().as_bytes();
        let shared = shared_length(value, self.path);
        if shared == value.len().min(self.path.len()) {
            return true;
        }
        let is_special = |byte: u8| is_respelt(byte) | matches!(byte, b'*' | b'$' | b'?');
        if !value[..=shared].iter().any(|&byte| is_special(byte)) {
            return false;
        }
        let mut literal = value.iter().take_while(|&&byte| !is_respelt(byte));
        literal.all(|&byte| self.is_possible[usize::from(byte)])
            || (rule.is_allow() && rule.pattern().contains("/index.htm"))
    }
}

#[inline]
fn is_respelt(byte: u8) -> bool {
    !byte.is_ascii_graphic() | (byte == b'%')
}
