//! Decides one URL without building a decision list.

use std::borrow::Cow;

use super::compile::Compiler;
use super::{path, pattern};
use crate::agent::Agent;
use crate::base::escape::{Escapes, may_be_respelled};
use crate::profile::quirks::Quirks;
use crate::reading::key::Key;
use crate::reading::robots::Robots;
use crate::reading::selection::Selection;

impl Robots {
    /// Whether `agent` may fetch `url`, a path or a full URL.
    ///
    /// This reads through the agent's rules each time. For more than a few URLs, a
    /// [`Policy`](crate::Policy) is faster.
    pub fn is_allowed(&self, agent: &str, url: &str) -> bool {
        // Both arguments are read first, so that the processor can load them at the same time.
        let plain_path = path::of_plain_url(url);
        let agent = Agent::new(agent);

        self.allows_once(&agent, |escapes| match plain_path {
            Some(path) => Cow::Borrowed(path),
            None => path::of_typed_url(url, escapes),
        })
    }

    /// Like [`is_allowed`](Self::is_allowed), for an agent with a profile of your choice.
    ///
    /// ```
    /// use kapu::{Agent, Profile, Robots};
    ///
    /// let robots = Robots::parse(b"User-agent: *\nDisallow: /*.pdf$\n");
    /// let old = Agent::new("examplebot").with_profile(Profile::Legacy);
    /// assert!(robots.is_allowed_for(old, "/a.pdf"));
    /// ```
    pub fn is_allowed_for(&self, agent: Agent<'_>, url: &str) -> bool {
        self.allows_once(&agent, |escapes| {
            if agent.is_raw() { path::of_raw_url(url, escapes) } else { path::of_url(url, escapes) }
        })
    }

    /// `path_of_url` is called only if a group applies.
    #[inline]
    fn allows_once<'a>(
        &self,
        agent: &Agent<'_>,
        path_of_url: impl FnOnce(Escapes) -> Cow<'a, [u8]>,
    ) -> bool {
        let Some(selection) = self.select(agent) else { return true };
        let quirks = agent.profile().quirks();
        let path = path_of_url(quirks.escapes);
        if quirks.exempts_robots_txt && *path == *path::ROBOTS_TXT {
            return true;
        }
        rules_allow(&selection, quirks, &path)
    }
}

/// Whether the selected rules allow `path`.
pub(crate) fn rules_allow(selection: &Selection<'_>, quirks: &'static Quirks, path: &[u8]) -> bool {
    let filter = RuleFilter::new(path, quirks);
    let mut compiler = Compiler::new(quirks);
    // The weight and verdict of the strongest match. In this order, Allow wins a tie.
    let mut strongest: Option<(u32, bool)> = None;

    // Allow rules matter only once a Disallow has matched.
    for key in [Key::Disallow, Key::Allow] {
        for group in &selection.groups {
            let rules = group.rule_records_with(key);
            for rule in rules.filter(|rule| filter.may_match(key, rule.value_bytes())) {
                compiler.compile(key == Key::Allow, rule.value(), |compiled| {
                    let strength = Some((compiled.weight, compiled.allows));
                    if strength > strongest && pattern::matches(compiled.pattern, path) {
                        strongest = strength;
                    }
                });
            }
        }
        let is_blocked = matches!(strongest, Some((_, false)));
        if !is_blocked {
            return true;
        }
    }
    false
}

/// A flag for a byte that the path does not have.
const ABSENT: u8 = 1;
/// A flag for a byte such as `%` or a space. A rule with one may be compared in another spelling,
/// so its bytes say nothing about the paths that it matches.
const RESPELLS: u8 = 2;

/// The flags of each byte, for a path that is empty.
const INITIAL_FLAGS: [u8; 256] = {
    let mut flags = [RESPELLS; 256];
    let mut byte = b'!';
    while byte <= b'~' {
        flags[byte as usize] = match byte {
            _ if may_be_respelled(byte) => RESPELLS,
            // A rule can have these and match a path without them.
            b'*' | b'$' | b':' => 0,
            _ => ABSENT,
        };
        byte += 1;
    }
    flags
};

/// So many bytes of a rule are looked at first, since they usually settle it.
const QUICK_LOOK: usize = 6;

/// Skips most rules that cannot match a path, without compiling them. `/cart` cannot match
/// `/about`, which has no `c`.
pub(crate) struct RuleFilter {
    flags: [u8; 256],
    /// The byte after the path's slash.
    first_byte: Option<u8>,
    /// Whether an Allow for an index page could allow the path without matching it.
    index_page_may_allow: bool,
}

impl RuleFilter {
    pub fn new(path: &[u8], quirks: &Quirks) -> Self {
        let mut flags = INITIAL_FLAGS;
        for &byte in path {
            flags[usize::from(byte)] &= !ABSENT;
        }
        Self {
            flags,
            first_byte: path.get(1).copied(),
            index_page_may_allow: quirks.index_html_allows_directory && path.ends_with(b"/"),
        }
    }

    #[inline]
    pub fn may_match(&self, key: Key, value: &[u8]) -> bool {
        if key == Key::Allow
            && self.index_page_may_allow
            && value.array_windows().any(|text| text == b"/index.htm")
        {
            return true;
        }
        // Most rules are out after one letter. `&` takes one branch where `&&` would take two.
        if let [b'/', first_byte, ..] = *value
            && first_byte.is_ascii_alphanumeric() & (self.first_byte != Some(first_byte))
        {
            return false;
        }
        if let Some(start) = value.first_chunk::<QUICK_LOOK>()
            && self.needs_an_absent_byte(start)
        {
            return false;
        }
        !self.needs_an_absent_byte(value)
    }

    /// Whether `text` is compared as it is written, and has a byte that the path lacks.
    #[inline]
    fn needs_an_absent_byte(&self, text: &[u8]) -> bool {
        let mut flags = 0;
        for &byte in text {
            flags |= self.flags[usize::from(byte)];
        }
        // False if `RESPELLS` is set too.
        flags == ABSENT
    }
}
