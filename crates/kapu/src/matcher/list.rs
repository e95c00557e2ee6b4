//! One agent's rules in the order in which they decide.

use std::cmp::Reverse;
use std::ops::Range;

use super::index::Index;
use super::pattern::EVERYTHING;
use super::screen::Screen;
use super::{Alias, Compiler};
use crate::profile::Quirks;
use crate::records::Record;
use crate::syntax::Key;
use crate::work::{Undecided, WorkBudget};

/// A place in a decision list; the lowest one that matches decides. It carries that entry's
/// verdict in its last bit, so a check need not load the entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Rank(u32);

impl Rank {
    pub(super) fn new(index: usize, allows: bool) -> Self {
        Self((index as u32) << 1 | u32::from(allows))
    }

    pub fn index(self) -> usize {
        self.0 as usize >> 1
    }

    #[inline]
    pub fn allows(self) -> bool {
        self.0 & 1 == 1
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pattern: Range<u32>,
    pub rank: Rank,
    pub weight: u32,
    pub alias: Option<Alias>,
    /// The rule's place in the file's records. `None` for the last entry, which allows whatever
    /// no rule matches.
    pub record: Option<u32>,
}

impl Entry {
    pub(super) fn span(&self) -> Range<usize> {
        self.pattern.start as usize..self.pattern.end as usize
    }
}

#[derive(Clone, Debug)]
pub(crate) struct DecisionList {
    patterns: Box<[u8]>,
    entries: Box<[Entry]>,
    finder: Finder,
}

#[derive(Clone, Debug)]
enum Finder {
    Short(Screen),
    Long(Box<Index>),
}

impl DecisionList {
    pub fn new<'a>(
        rules: impl Iterator<Item = Record<'a>> + Clone,
        quirks: &'static Quirks,
    ) -> Self {
        let size = |(count, bytes), rule: Record<'_>| (count + 1, bytes + rule.value().len() + 1);
        let (count, bytes) = rules.clone().fold((1, EVERYTHING.len()), size);
        let (mut patterns, mut entries) = (Vec::with_capacity(bytes), Vec::with_capacity(count));
        let mut entry = |pattern: &[u8], allows, weight, alias, record| {
            let start = patterns.len() as u32;
            patterns.extend_from_slice(pattern);
            let pattern = start..patterns.len() as u32;
            Entry { pattern, rank: Rank::new(0, allows), weight, alias, record }
        };

        let mut compiler = Compiler::new(quirks);
        for record in rules {
            let place = Some(record.place as u32);
            compiler.compile(record.key() == Key::Allow, record.value(), |read| {
                entries.push(entry(read.pattern, read.allow, read.weight, read.alias, place));
            });
        }
        // Stable, so that the earliest line is reported among equals.
        entries.sort_by_key(|entry| Reverse((entry.weight, entry.rank.allows())));
        entries.push(entry(EVERYTHING, true, 0, None, None));
        for (index, entry) in entries.iter_mut().enumerate() {
            entry.rank = Rank::new(index, entry.rank.allows());
        }

        let (rules, last) = (&entries[..entries.len() - 1], entries[entries.len() - 1].rank);
        let finder = match Screen::new(&patterns, rules, last) {
            Some(screen) => Finder::Short(screen),
            None => Finder::Long(Box::new(Index::new(&patterns, rules, last))),
        };
        Self { patterns: patterns.into(), entries: entries.into(), finder }
    }

    pub fn memory_size(&self) -> usize {
        let finder = match &self.finder {
            Finder::Short(screen) => screen.memory_size(),
            Finder::Long(index) => index.memory_size(),
        };
        self.patterns.len() + size_of_val(&*self.entries) + finder
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn entry(&self, rank: Rank) -> &Entry {
        &self.entries[rank.index()]
    }

    pub fn pattern(&self, rank: Rank) -> &[u8] {
        &self.patterns[self.entry(rank).span()]
    }

    /// The first entry that matches `path`.
    #[inline]
    pub fn decide(&self, path: &[u8]) -> Rank {
        match &self.finder {
            Finder::Short(screen) => screen.first_match(&self.patterns, path),
            Finder::Long(index) => index.first_match(&self.patterns, path),
        }
    }

    /// The first entry that is present and matches `word`, a path or a pattern.
    pub fn decide_among(
        &self,
        word: &[u8],
        is_present: impl Fn(Rank) -> bool,
        work: &mut WorkBudget,
    ) -> Result<Rank, Undecided> {
        work.spend(60 + 4 * word.len())?;
        let mut exhausted = Ok(());
        let spend = |steps| {
            exhausted = work.spend(steps);
            exhausted.is_ok()
        };
        let patterns = &self.patterns;
        let rank = match &self.finder {
            Finder::Short(screen) => screen.first_match_among(patterns, word, is_present, spend),
            Finder::Long(index) => index.first_match_among(patterns, word, is_present, spend),
        };
        exhausted.map(|()| rank)
    }
}
