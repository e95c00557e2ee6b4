//! Turns a rule into the patterns that a profile reads it as. Every quirk of matching ends here.

use wide::u8x16;

use super::pattern::{EVERYTHING, WILDCARD};
use crate::escape::{self, Escapes};
use crate::profile::Quirks;
use crate::{Profile, vector};

/// Why a rule matches a URL that its text does not describe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Alias {
    /// An Allow for `index.html` also allows the bare directory.
    IndexDirectory,
    /// An empty Disallow acts as `Allow: /`.
    EmptyDisallow,
    /// `:` and `/` in a query equal their escapes.
    QuerySpelling,
}

/// One pattern that a rule stands for.
#[derive(Clone, Copy)]
pub(crate) struct Reading<'a> {
    pub pattern: &'a [u8],
    /// The heavier match wins, and Allow wins a tie.
    pub weight: u32,
    pub allow: bool,
    pub alias: Option<Alias>,
}

pub(crate) struct Compiler {
    quirks: &'static Quirks,
    pattern: Vec<u8>,
}

impl Compiler {
    pub fn new(quirks: &'static Quirks) -> Self {
        Self { quirks, pattern: Vec::with_capacity(128) }
    }

    /// Calls `emit` for each pattern of the rule: none if it can never match, usually one.
    pub fn compile(&mut self, allow: bool, value: &str, mut emit: impl FnMut(Reading<'_>)) {
        let quirks = self.quirks;
        if allow && !quirks.knows_allow {
            return;
        }
        if value.is_empty() {
            if !allow && quirks.empty_disallow_allows_all {
                let alias = Some(Alias::EmptyDisallow);
                emit(Reading { pattern: EVERYTHING, weight: 1, allow: true, alias });
            }
            return;
        }

        let is_literal = is_literal(value);
        let weight = if is_literal { self.copy(value) } else { self.translate(value) };
        self.emit_rooted(weight, allow, None, &mut emit);

        if allow
            && quirks.index_html_allows_directory
            && let Some((directory, file)) = value.rsplit_once('/')
            && file.starts_with("index.htm")
        {
            let weight = self.translate(&format!("{directory}/$"));
            self.emit_rooted(weight, allow, Some(Alias::IndexDirectory), &mut emit);
        }
        if quirks.query_matches_either_spelling && !is_literal {
            for respelt in other_query_spellings(value) {
                self.translate(&respelt);
                self.emit_rooted(weight, allow, Some(Alias::QuerySpelling), &mut emit);
            }
        }
    }

    /// Leaves the pattern for `value` in `self.pattern` and returns its weight.
    fn translate(&mut self, value: &str) -> u32 {
        let Self { quirks, pattern } = self;
        pattern.clear();
        let anchored = value.strip_suffix('$').filter(|_| quirks.knows_wildcards);
        let body = anchored.unwrap_or(value).as_bytes();
        let (mut literals, mut specials) = (0, usize::from(anchored.is_some()));
        for (index, piece) in body.split(|&b| b == b'*' && quirks.knows_wildcards).enumerate() {
            if index > 0 {
                specials += 1;
                push_wildcard(pattern);
            }
            let start = pattern.len();
            escape::normalise(piece, quirks.escapes, pattern);
            literals += pattern.len() - start;
        }
        if anchored.is_none() {
            push_wildcard(pattern);
        }
        (literals + if quirks.wildcards_add_weight { specials } else { 0 }) as u32
    }

    /// The same for a value that [is literal](is_literal).
    #[inline]
    fn copy(&mut self, value: &str) -> u32 {
        self.pattern.clear();
        self.pattern.extend_from_slice(value.as_bytes());
        self.pattern.push(WILDCARD);
        value.len() as u32
    }

    /// Every path starts with `/`, so a leading wildcard either takes that slash or nothing.
    fn emit_rooted(
        &mut self,
        weight: u32,
        allow: bool,
        alias: Option<Alias>,
        emit: &mut impl FnMut(Reading<'_>),
    ) {
        let mut emit = |pattern: &[u8]| emit(Reading { pattern, weight, allow, alias });
        match self.pattern[..] {
            [b'/', ..] => emit(&self.pattern),
            [WILDCARD, ..] => {
                if self.pattern.get(1) == Some(&b'/') {
                    emit(&self.pattern[1..]);
                }
                self.pattern.insert(0, b'/');
                emit(&self.pattern);
            }
            _ => {}
        }
    }
}

/// The patterns for the URLs that a user means by `text`, in the spelling in which `profile`
/// compares them. `*` and `$` work as in a rule, but no engine's quirks apply.
pub(crate) fn url_patterns(text: &str, profile: Profile) -> Vec<Vec<u8>> {
    let slash = if text.starts_with(['/', '*']) { "" } else { "/" };
    let text = format!("{slash}{}", text.split('#').next().unwrap_or(text));
    let text: String = escape::make_sendable(text.as_bytes()).into_iter().map(char::from).collect();
    let plain = match profile.quirks().escapes {
        Escapes::Decoded => Profile::Rfc9309,
        Escapes::Kept => Profile::Bing,
    };
    let mut patterns = Vec::new();
    Compiler::new(plain.quirks()).compile(false, &text, |reading| {
        patterns.extend(reading.alias.is_none().then(|| reading.pattern.to_vec()));
    });
    patterns
}

/// Whether every profile reads each byte of `value` as itself, as in most rules.
#[inline]
fn is_literal(value: &str) -> bool {
    let (mut special, splat) = (u8x16::ZERO, u8x16::splat);
    vector::for_each([value.as_bytes()], |[bytes]| {
        let is_ordinary = bytes.max(splat(b'+')).min(splat(b'~')).simd_eq(bytes);
        special |= !is_ordinary | bytes.simd_eq(splat(b'?'));
    });
    !special.any()
}

fn push_wildcard(pattern: &mut Vec<u8>) {
    if pattern.last() != Some(&WILDCARD) {
        pattern.push(WILDCARD);
    }
}

/// The rule with every `:` and `/` of its query escaped, and with none, where that differs.
fn other_query_spellings(value: &str) -> Vec<String> {
    let Some((path, query)) = value.split_once('?').filter(|(_, q)| q.contains([':', '/', '%']))
    else {
        return Vec::new();
    };
    let plain =
        query.replace("%3A", ":").replace("%3a", ":").replace("%2F", "/").replace("%2f", "/");
    let escaped = plain.replace(':', "%3A").replace('/', "%2F");
    let others = [plain, escaped].into_iter().filter(|other| !other.eq_ignore_ascii_case(query));
    others.map(|other| format!("{path}?{other}")).collect()
}
