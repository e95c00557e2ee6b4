//! One agent's rules in the order in which they decide, indexed for finding the first match.

use std::cmp::Reverse;
use std::ops::Range;

use super::gram_index::GramIndex;
use super::pattern::{self, EVERYTHING, WILDCARD};
use super::prefix_tree::PrefixTree;
use super::{Alias, Compiler, Rank};
use crate::profile::Quirks;
use crate::records::{Record, Records};
use crate::syntax::Key;

/// With more patterns than this behind one head, hashing the path beats trying them in turn.
const CROWD: usize = 48;

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pattern: Range<u32>,
    pub weight: u32,
    pub allow: bool,
    pub alias: Option<Alias>,
    /// `None` for the last entry, which allows whatever no rule matches.
    pub record: Option<Record>,
}

/// An entry as filed under its head.
#[derive(Clone, Copy, Debug)]
struct Member {
    rank: Rank,
    /// True if any path that starts with the head matches.
    is_prefix: bool,
    /// Of the pattern after its head.
    fingerprint: u64,
}

/// The entries that share one head.
#[derive(Clone, Debug)]
struct Branch {
    members: Range<u32>,
    /// The lowest rank here or under any shorter head; a search that has a lower one is done.
    best_from_here: Rank,
    crowd: Option<Box<GramIndex<Member>>>,
}

#[derive(Clone, Debug)]
pub(crate) struct DecisionList {
    patterns: Vec<u8>,
    entries: Vec<Entry>,
    tree: PrefixTree,
    /// One for each node of the tree.
    branches: Vec<Branch>,
    members: Vec<Member>,
}

impl DecisionList {
    pub fn new<'a>(
        file: &Records,
        rules: impl Iterator<Item = &'a Record>,
        quirks: &'static Quirks,
    ) -> Self {
        let (mut patterns, mut entries) = (Vec::new(), Vec::new());
        let mut store = |pattern: &[u8]| {
            patterns.extend_from_slice(pattern);
            (patterns.len() - pattern.len()) as u32..patterns.len() as u32
        };
        let mut compiler = Compiler::new(quirks);
        for record in rules {
            compiler.compile(record.key == Key::Allow, file.value(record), |reading| {
                entries.push(Entry {
                    pattern: store(reading.pattern),
                    weight: reading.weight,
                    allow: reading.allow,
                    alias: reading.alias,
                    record: Some(*record),
                });
            });
        }
        // Stable, so that the earliest line is reported among equals.
        entries.sort_by_key(|entry| Reverse((entry.weight, entry.allow)));
        let pattern = store(EVERYTHING);
        entries.push(Entry { pattern, weight: 0, allow: true, alias: None, record: None });

        let (tree, branches, members) = Default::default();
        let mut list = Self { patterns, entries, tree, branches, members };
        list.build_index();
        list
    }

    fn build_index(&mut self) {
        let mut by_head: Vec<_> =
            (0..self.last()).map(|rank| (pattern::head(self.pattern(rank)), rank)).collect();
        by_head.sort_unstable();

        let (mut tree, mut branches) = (PrefixTree::default(), Vec::<Branch>::new());
        let mut members = Vec::with_capacity(by_head.len());
        for sharing in by_head.chunk_by(|a, b| a.0 == b.0) {
            let (head, first_rank) = sharing[0];
            let tail = |rank| &self.pattern(rank)[head.len()..];
            let start = members.len();
            members.extend(sharing.iter().map(|&(_, rank)| Member {
                rank,
                is_prefix: tail(rank) == [WILDCARD],
                fingerprint:
                    pattern::pieces(tail(rank)).fold(0, |f, p| f | pattern::fingerprint(p)),
            }));
            tree.push(head);
            let above = tree.parent(branches.len()).map(|parent| branches[parent].best_from_here);
            branches.push(Branch {
                members: start as u32..members.len() as u32,
                best_from_here: above.map_or(first_rank, |above| above.min(first_rank)),
                crowd: (sharing.len() > CROWD)
                    .then(|| Box::new(GramIndex::new(&members[start..], |m| tail(m.rank)))),
            });
        }
        (self.tree, self.branches, self.members) = (tree, branches, members);
    }

    /// The rank of the entry that allows whatever no rule matches.
    #[inline]
    pub fn last(&self) -> Rank {
        self.entries.len() as Rank - 1
    }

    #[inline]
    pub fn entry(&self, rank: Rank) -> &Entry {
        &self.entries[rank as usize]
    }

    #[inline]
    pub fn pattern(&self, rank: Rank) -> &[u8] {
        let Range { start, end } = self.entry(rank).pattern;
        &self.patterns[start as usize..end as usize]
    }

    /// The first entry that matches `path`.
    #[inline]
    pub fn decide(&self, path: &[u8]) -> Rank {
        let mut best = self.last();
        let mut fingerprint = None;
        for node in self.tree.prefixes_of(path) {
            let branch = &self.branches[node];
            if best <= branch.best_from_here {
                break;
            }
            let head = self.tree.head(node).len();
            let mut try_in_turn = |members: &[Member]| {
                for member in members {
                    if member.rank >= best {
                        break;
                    }
                    let might_match = member.fingerprint == 0
                        || member.fingerprint
                            & !*fingerprint.get_or_insert_with(|| pattern::fingerprint(path))
                            == 0;
                    if might_match
                        && (member.is_prefix
                            || pattern::matches(&self.pattern(member.rank)[head..], &path[head..]))
                    {
                        best = member.rank;
                    }
                }
            };
            match &branch.crowd {
                Some(crowd) => crowd.for_each_bucket(&path[head..], try_in_turn),
                None => try_in_turn(self.members_of(branch)),
            }
        }
        best
    }

    #[inline]
    fn members_of(&self, branch: &Branch) -> &[Member] {
        &self.members[branch.members.start as usize..branch.members.end as usize]
    }
}
