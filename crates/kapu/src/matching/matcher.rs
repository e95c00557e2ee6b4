//! Finds the strongest of one agent's rules that matches a path.

use super::as_written::PrefixScan;
use super::candidate::Candidate;
use super::contest::Contest;
use super::finder::{Finder, FinderBuilder};
use super::glob::Glob;
use super::respelled::Respelled;
use super::strength::Strength;
use super::{as_written, pattern};
use crate::base::sort::sorted_by_key;
use crate::profile::quirks::Quirks;
use crate::reading::group::Group;
use crate::reading::key::Key;
use crate::reading::records::{Record, Records};

/// To match so many rules in vain costs less than to build a matcher again without them.
const MAX_REPEATS_TO_KEEP: usize = 32;

/// It holds a few bytes for each rule, and finds the rules' text in the file's records.
#[derive(Clone, Debug)]
pub(super) struct Matcher {
    finder: Finder,
    /// `None` if all rules are read [as written](as_written).
    respelled: Option<Box<Respelled>>,
    has_disallow: bool,
    has_wildcard_allow: bool,
}

impl Matcher {
    pub fn new(groups: &[Group<'_>], quirks: &'static Quirks) -> Self {
        let rules = groups.iter().flat_map(Group::rule_records);
        let expected_count = groups.iter().map(Group::max_rule_count).sum();
        let matcher = Self::of_rules(rules.clone(), expected_count, quirks);
        if !matcher.finder.is_crowded() {
            return matcher;
        }

        // A faulty plugin can add the same lines thousands of times.
        let rules: Vec<_> = rules.collect();
        let distinct = without_repeats(&rules);
        if rules.len() - distinct.len() <= MAX_REPEATS_TO_KEEP {
            return matcher;
        }
        let distinct = sorted_by_key(&distinct, |rule| rule.index as u32);
        Self::of_rules(distinct.iter().copied(), distinct.len(), quirks)
    }

    #[inline(never)] // On its own, the loop keeps more of its state in registers.
    fn of_rules<'a>(
        rules: impl Iterator<Item = Record<'a>>,
        expected_count: usize,
        quirks: &'static Quirks,
    ) -> Self {
        let finder = FinderBuilder::new(expected_count);
        let mut builder = Builder {
            quirks,
            finder,
            to_compile: Vec::new(),
            has_disallow: false,
            has_wildcard_allow: false,
        };
        let mut prefixes = PrefixScan::new(quirks);
        rules.for_each(|rule| {
            if prefixes.is_prefix(rule) {
                builder.add_prefix(rule);
            } else {
                builder.add_other(rule);
            }
        });
        builder.finish()
    }

    pub fn memory_size(&self) -> usize {
        self.finder.memory_size() + self.respelled.as_deref().map_or(0, Respelled::memory_size)
    }

    /// False if no rule blocks anything, as on many sites.
    #[inline]
    pub fn has_disallow(&self) -> bool {
        self.has_disallow
    }

    /// The strongest rule that matches `path`. `records` and `quirks` are those that it was made of.
    #[inline(always)]
    pub fn decide(&self, records: &Records, quirks: &Quirks, path: &[u8], goal: Goal) -> Strength {
        let mut contest = Contest {
            records,
            respelled: self.respelled.as_deref(),
            quirks,
            path,
            strongest: Strength::NO_RULE,
            skips_wildcards_when_blocked: goal == Goal::Verdict && !self.has_wildcard_allow,
        };
        self.finder.for_each_candidate(path, &mut contest);
        contest.strongest
    }
}

/// What the caller needs of a decision.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// The very rule that decides.
    Rule,
    /// Any matching rule that has the same verdict.
    Verdict,
}

struct Builder<'a> {
    quirks: &'static Quirks,
    finder: FinderBuilder<'a>,
    to_compile: Vec<Record<'a>>,
    has_disallow: bool,
    has_wildcard_allow: bool,
}

impl<'a> Builder<'a> {
    #[inline(always)]
    fn add_prefix(&mut self, rule: Record<'a>) {
        self.add(rule, Glob { text: rule.value_bytes(), wildcard: None, is_anchored: false });
    }

    #[inline(never)] // Keeps the loop over all rules small.
    fn add_other(&mut self, rule: Record<'a>) {
        if let Some(glob) = as_written::read(rule, self.quirks) {
            self.has_wildcard_allow |= glob.wildcard.is_some() && rule.key() == Key::Allow;
            self.add(rule, glob);
        } else if !rule.value_bytes().is_empty() || self.quirks.empty_disallow_allows_all {
            self.to_compile.push(rule);
        }
    }

    #[inline(always)]
    fn add(&mut self, rule: Record<'a>, glob: Glob<'a>) {
        self.has_disallow |= rule.key() == Key::Disallow;
        self.finder.add(Candidate::as_written(rule, glob).0, glob);
    }

    #[inline(always)]
    fn finish(self) -> Matcher {
        let Builder { quirks, mut finder, to_compile, mut has_disallow, mut has_wildcard_allow } =
            self;
        if to_compile.is_empty() {
            let finder = finder.finish();
            return Matcher { finder, respelled: None, has_disallow, has_wildcard_allow };
        }

        let respelled = Box::new(Respelled::new(&to_compile, quirks));
        for index in 0..respelled.len() {
            let (strength, pattern) = respelled.get(index);
            let glob = pattern::glob(pattern);
            finder.add(Candidate::compiled(index).0, glob);
            has_disallow |= !strength.allows();
            has_wildcard_allow |= glob.wildcard.is_some() && strength.allows();
        }
        let finder = finder.finish();
        Matcher { finder, respelled: Some(respelled), has_disallow, has_wildcard_allow }
    }
}

/// Of rules with the same text, only the first ever decides. Sorting by a hash brings them together,
/// and they are left in that order.
fn without_repeats<'a>(rules: &[Record<'a>]) -> Vec<Record<'a>> {
    let hash_of = |rule: &Record<'_>| {
        let bytes = rule.value_bytes().iter();
        bytes
            .fold(rule.key() as u32, |hash, &byte| hash.wrapping_mul(131).wrapping_add(byte.into()))
    };
    let mut by_hash = sorted_by_key(rules, hash_of);
    by_hash.dedup_by_key(|rule| (rule.key(), rule.value_bytes()));
    by_hash
}
