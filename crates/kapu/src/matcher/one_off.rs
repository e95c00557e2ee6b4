//! Decides one URL without building an index.

use super::{Compiler, pattern, shared_length};
use crate::Rule;
use crate::profile::Quirks;

pub(crate) fn is_allowed<'a>(
    rules: impl Iterator<Item = Rule<'a>>,
    quirks: &'static Quirks,
    path: &[u8],
) -> bool {
    let mut compiler = Compiler::new(quirks);
    let mut best = None;
    rules.filter(|rule| might_match(rule.pattern().as_bytes(), path)).for_each(|rule| {
        compiler.compile(rule.is_allow(), rule.pattern(), |reading| {
            let strength = Some((reading.weight, reading.allow));
            if strength > best && pattern::matches(reading.pattern, path) {
                best = strength;
            }
        });
    });
    best.is_none_or(|(_, allow)| allow)
}

/// False where rule and path part ways before anything that a profile could read differently.
/// That spares compiling most rules.
#[inline]
fn might_match(value: &[u8], path: &[u8]) -> bool {
    let shared = shared_length(value, path);
    let is_plain =
        |byte: &u8| byte.is_ascii_graphic() && !matches!(byte, b'*' | b'$' | b'%' | b'?');
    shared == value.len().min(path.len()) || !value[..=shared].iter().all(is_plain)
}
