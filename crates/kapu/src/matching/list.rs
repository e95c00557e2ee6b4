//! One agent's rules in the order in which they decide, as proofs need them.

use std::ops::ControlFlow;

use super::compile::{Compiled, Compiler};
use super::entry::{Entry, Rank};
use super::finder::{Finder, FinderBuilder};
use super::glob::Glob;
use super::pattern::{self, EVERYTHING};
use crate::base::sort::sorted_by_key;
use crate::base::work::{Undecided, WorkBudget};
use crate::profile::quirks::Quirks;
use crate::reading::key::Key;
use crate::reading::records::Record;

/// The steps that a lookup costs before it tries any pattern.
const STEPS_PER_LOOKUP: usize = 60;
const STEPS_PER_LOOKUP_BYTE: usize = 4;

/// The steps that it costs the finder to look at an entry.
const STEPS_PER_ENTRY: usize = 3;

const STEPS_PER_MATCH: usize = 20;
const STEPS_PER_MATCHED_BYTE: usize = 2;
/// Without a wildcard, a match is one call to `memcmp`.
const COMPARED_BYTES_PER_STEP: usize = 8;

/// The last entry of every list.
const ALLOW_THE_REST: Compiled<'_> =
    Compiled { pattern: EVERYTHING, weight: 0, allows: true, alias: None };

#[derive(Clone, Debug)]
pub(crate) struct DecisionList {
    /// The patterns of all entries, one after the other.
    patterns: Box<[u8]>,
    entries: Box<[Entry]>,
    /// It knows each entry but the last by its rank.
    finder: Finder,
}

impl DecisionList {
    pub fn new<'a>(
        rules: impl Iterator<Item = Record<'a>> + Clone,
        quirks: &'static Quirks,
    ) -> Self {
        let mut builder = Builder::with_room_for(rules.clone());
        let mut compiler = Compiler::new(quirks);
        for rule in rules {
            let is_allow = rule.key() == Key::Allow;
            let record = Some(rule.index as u32);
            compiler.compile(is_allow, rule.value(), |compiled| builder.push(compiled, record));
        }
        builder.finish()
    }

    pub fn memory_size(&self) -> usize {
        let entries = self.patterns.len() + size_of_val(&*self.entries);
        size_of::<Self>() + entries + self.finder.memory_size()
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn entry(&self, rank: Rank) -> &Entry {
        &self.entries[rank.index()]
    }

    pub fn pattern(&self, rank: Rank) -> &[u8] {
        &self.patterns[self.entry(rank).pattern_range()]
    }

    /// The first entry that matches `word`, which is a path or a pattern, at a cost to `budget`.
    pub fn decide_within(&self, word: &[u8], budget: &mut WorkBudget) -> Result<Rank, Undecided> {
        self.decide_among(word, |_| true, budget)
    }

    /// Like [`decide_within`](Self::decide_within), among the entries that are present.
    pub fn decide_among(
        &self,
        word: &[u8],
        is_present: impl Fn(Rank) -> bool,
        budget: &mut WorkBudget,
    ) -> Result<Rank, Undecided> {
        budget.spend(STEPS_PER_LOOKUP + STEPS_PER_LOOKUP_BYTE * word.len())?;
        let mut first = self.entries[self.entries.len() - 1].rank;
        let looked_at = self.finder.for_each_candidate(word, &mut |id| {
            let rank = Rank::from_id(id);
            if rank >= first {
                return ControlFlow::Break(());
            }
            if !is_present(rank) {
                return ControlFlow::Continue(());
            }
            let glob = pattern::glob(self.pattern(rank));
            if budget.spend(steps_to_match(glob, word)).is_err() {
                return ControlFlow::Break(());
            }
            if glob.matches(word) {
                first = rank;
            }
            ControlFlow::Continue(())
        });
        budget.spend(STEPS_PER_ENTRY * looked_at)?;
        Ok(first)
    }
}

fn steps_to_match(glob: Glob<'_>, word: &[u8]) -> usize {
    match glob.wildcard {
        Some(_) => STEPS_PER_MATCH + STEPS_PER_MATCHED_BYTE * (glob.text.len() + word.len()),
        None => STEPS_PER_MATCH + glob.text.len() / COMPARED_BYTES_PER_STEP,
    }
}

struct Builder {
    patterns: Vec<u8>,
    entries: Vec<Entry>,
}

impl Builder {
    /// A rule usually gives one pattern: its value and a wildcard.
    fn with_room_for<'a>(rules: impl Iterator<Item = Record<'a>>) -> Self {
        let mut entry_count = 1;
        let mut pattern_bytes = ALLOW_THE_REST.pattern.len();
        rules.for_each(|rule| {
            entry_count += 1;
            pattern_bytes += rule.value_bytes().len() + 1;
        });
        Self {
            patterns: Vec::with_capacity(pattern_bytes),
            entries: Vec::with_capacity(entry_count),
        }
    }

    #[inline]
    fn push(&mut self, compiled: Compiled<'_>, record: Option<u32>) {
        let Compiled { pattern, weight, allows, alias } = compiled;
        let start = self.patterns.len() as u32;
        self.patterns.extend_from_slice(pattern);
        let end = self.patterns.len() as u32;
        // It gets its real position once the entries are sorted.
        let rank = Rank::new(0, allows);
        self.entries.push(Entry { pattern: start..end, rank, weight, alias, record });
    }

    fn finish(mut self) -> DecisionList {
        // The heaviest comes first, then an Allow, and then the earliest line.
        let strength = |entry: &Entry| 2 * entry.weight + u32::from(entry.rank.allows());
        self.entries = sorted_by_key(&self.entries, |entry| u32::MAX - strength(entry));
        let rule_count = self.entries.len();
        self.push(ALLOW_THE_REST, None);

        let Self { patterns, mut entries } = self;
        for (index, entry) in entries.iter_mut().enumerate() {
            entry.rank = Rank::new(index, entry.rank.allows());
        }
        let mut finder = FinderBuilder::new(rule_count);
        for entry in &entries[..rule_count] {
            finder.add(entry.rank.to_id(), pattern::glob(&patterns[entry.pattern_range()]));
        }
        let finder = finder.finish();
        DecisionList { patterns: patterns.into(), entries: entries.into(), finder }
    }
}
