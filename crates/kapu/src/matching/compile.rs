//! Turns a rule into the patterns that a profile reads it as.
//!
//! A quirk of matching that is added here must also keep its rules out of [`super::as_written`].

use wide::u8x16;

use super::pattern::{EVERYTHING, WILDCARD};
use crate::base::escape;
use crate::base::vector;
use crate::profile::quirks::Quirks;

/// Room for nearly any pattern, so that the compiler allocates once.
const USUAL_PATTERN_LENGTH: usize = 128;

/// Why a rule matches a URL that its text does not describe.
///
/// ```
/// use kapu::{Alias, Robots};
///
/// let robots = Robots::parse(b"User-agent: *\nDisallow: /\nAllow: /docs/index.html\n");
/// let policy = robots.policy("Googlebot");
/// assert_eq!(policy.explain("/docs/").matches()[0].alias(), Some(Alias::IndexDirectory));
/// ```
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
pub(crate) struct Compiled<'a> {
    pub pattern: &'a [u8],
    /// The rule's length as the profile counts it. The heavier match wins, and Allow wins a tie.
    pub weight: u32,
    pub allows: bool,
    pub alias: Option<Alias>,
}

const EMPTY_DISALLOW_AS_ALLOW_ALL: Compiled<'_> =
    Compiled { pattern: EVERYTHING, weight: 1, allows: true, alias: Some(Alias::EmptyDisallow) };

pub(crate) struct Compiler {
    quirks: &'static Quirks,
    /// The pattern that is being made.
    pattern: Vec<u8>,
}

impl Compiler {
    pub fn new(quirks: &'static Quirks) -> Self {
        Self { quirks, pattern: Vec::with_capacity(USUAL_PATTERN_LENGTH) }
    }

    /// Calls `emit` for each pattern of the rule: none if it can never match, usually one.
    pub fn compile(&mut self, is_allow: bool, value: &str, mut emit: impl FnMut(Compiled<'_>)) {
        let quirks = self.quirks;
        if is_allow && !quirks.knows_allow {
            return;
        }
        if value.is_empty() {
            if !is_allow && quirks.empty_disallow_allows_all {
                emit(EMPTY_DISALLOW_AS_ALLOW_ALL);
            }
            return;
        }

        let is_literal = is_literal(value);
        let weight = if is_literal { self.load_literal(value) } else { self.load(value) };
        self.emit_rooted(weight, is_allow, None, &mut emit);

        if is_allow
            && quirks.index_html_allows_directory
            && let Some(directory) = directory_of_index_page(value)
        {
            let weight = self.load(&format!("{directory}/$"));
            self.emit_rooted(weight, is_allow, Some(Alias::IndexDirectory), &mut emit);
        }
        if quirks.query_matches_either_spelling && !is_literal {
            for spelling in other_query_spellings(value) {
                self.load(&spelling);
                self.emit_rooted(weight, is_allow, Some(Alias::QuerySpelling), &mut emit);
            }
        }
    }

    /// Leaves the pattern for `value` in `self.pattern`, and returns its weight.
    fn load(&mut self, value: &str) -> u32 {
        let Self { quirks, pattern } = self;
        let (body, is_anchored) = match value.strip_suffix('$') {
            Some(body) if quirks.knows_wildcards => (body, true),
            _ => (value, false),
        };
        let is_star = |&byte: &u8| byte == b'*' && quirks.knows_wildcards;

        pattern.clear();
        let mut literal_bytes = 0;
        let mut stars_and_anchor = 0;
        for (index, piece) in body.as_bytes().split(is_star).enumerate() {
            if index > 0 {
                stars_and_anchor += 1;
                push_wildcard(pattern);
            }
            let piece_start = pattern.len();
            escape::normalise(piece, quirks.escapes, pattern);
            literal_bytes += pattern.len() - piece_start;
        }
        if is_anchored {
            stars_and_anchor += 1;
        } else {
            push_wildcard(pattern);
        }

        if quirks.wildcards_add_weight {
            (literal_bytes + stars_and_anchor) as u32
        } else {
            literal_bytes as u32
        }
    }

    /// Like [`load`](Self::load), for a value that [is literal](is_literal).
    #[inline]
    fn load_literal(&mut self, value: &str) -> u32 {
        self.pattern.clear();
        self.pattern.extend_from_slice(value.as_bytes());
        self.pattern.push(WILDCARD);
        value.len() as u32
    }

    /// Emits the loaded pattern in forms that start with `/`, as every path does.
    ///
    /// A leading wildcard takes either that slash or nothing, so `*/a` becomes `/a` and `/*/a`.
    fn emit_rooted(
        &mut self,
        weight: u32,
        allows: bool,
        alias: Option<Alias>,
        emit: &mut impl FnMut(Compiled<'_>),
    ) {
        let mut emit = |pattern: &[u8]| emit(Compiled { pattern, weight, allows, alias });
        match self.pattern[..] {
            [b'/', ..] => emit(&self.pattern),
            [WILDCARD, ..] => {
                if self.pattern.get(1) == Some(&b'/') {
                    emit(&self.pattern[1..]);
                }
                self.pattern.insert(0, b'/');
                emit(&self.pattern);
            }
            // A rule such as `Disallow: cart` matches no path.
            _ => {}
        }
    }
}

/// Whether every profile reads each byte of `value` as itself, as in most rules.
#[inline]
pub(crate) fn is_literal(value: &str) -> bool {
    let mut is_special = u8x16::ZERO;
    vector::for_each([value.as_bytes()], |[bytes]| is_special |= special_lanes(bytes));
    !is_special.any()
}

/// Marks the bytes that some profile may not read as themselves.
///
/// All do from `+` to `z`, except `?` and those that a URL may not hold. Space, `$`, `%` and `*`
/// lie below them.
#[inline(always)]
pub(super) fn special_lanes(bytes: u8x16) -> u8x16 {
    let is_question_mark = bytes.simd_eq(u8x16::splat(b'?'));
    vector::lanes_outside(bytes, b'+'..=b'z') | is_question_mark | escape::excluded_lanes(bytes)
}

fn push_wildcard(pattern: &mut Vec<u8>) {
    if pattern.last() != Some(&WILDCARD) {
        pattern.push(WILDCARD);
    }
}

/// `/docs` for `/docs/index.html`.
pub(super) fn directory_of_index_page(value: &str) -> Option<&str> {
    let last_slash = value.bytes().rposition(|byte| byte == b'/')?;
    let (directory, file) = value.split_at(last_slash);
    if file.starts_with("/index.htm") { Some(directory) } else { None }
}

/// The path and the query of a rule, if the query may have another spelling.
pub(super) fn query_to_respell(value: &str) -> Option<(&str, &str)> {
    let question_mark = value.bytes().position(|byte| byte == b'?')?;
    let query = &value[question_mark + 1..];
    let may_differ = query.bytes().any(|byte| matches!(byte, b':' | b'/' | b'%'));
    if may_differ { Some((&value[..question_mark], query)) } else { None }
}

/// The rule with every `:` and `/` of its query escaped, and with none, where that differs.
fn other_query_spellings(value: &str) -> Vec<String> {
    let Some((path, query)) = query_to_respell(value) else { return Vec::new() };
    let plain =
        query.replace("%3A", ":").replace("%3a", ":").replace("%2F", "/").replace("%2f", "/");
    let escaped = plain.replace(':', "%3A").replace('/', "%2F");

    let mut spellings = Vec::new();
    for other_query in [plain, escaped] {
        if !other_query.eq_ignore_ascii_case(query) {
            spellings.push(format!("{path}?{other_query}"));
        }
    }
    spellings
}
