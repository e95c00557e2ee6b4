//! Finds the first entry of a long decision list that matches a path, without trying them all.
//!
//! Each entry is filed under the [head](pattern::head) of its pattern. A path only meets the
//! entries under the heads that it starts with.

use super::entry::{Entry, Rank};
use super::fingerprint::Fingerprint;
use super::gram_index::GramIndex;
use super::pattern::{self, WILDCARD};
use super::prefix_tree::PrefixTree;

/// With more patterns than this under one head, a [`GramIndex`] beats trying them in turn.
const MAX_MEMBERS_TO_SCAN: usize = 48;

/// The steps that it costs to look at a member's fingerprint.
const STEPS_PER_MEMBER: usize = 3;

/// An entry as filed under its head.
#[derive(Clone, Copy, Debug)]
struct Member {
    rank: Rank,
    /// The *tail* is what follows the head in the pattern.
    tail_start: u32,
    tail_end: u32,
    tail_fingerprint: Fingerprint,
}

impl Member {
    fn new(patterns: &[u8], entry: &Entry, head_length: usize) -> Self {
        let pattern = entry.pattern_range();
        let tail_start = pattern.start + head_length;
        Self {
            rank: entry.rank,
            tail_start: tail_start as u32,
            tail_end: pattern.end as u32,
            tail_fingerprint: Fingerprint::of_pattern(&patterns[tail_start..pattern.end]),
        }
    }

    #[inline]
    fn tail<'a>(&self, patterns: &'a [u8]) -> &'a [u8] {
        &patterns[self.tail_start as usize..self.tail_end as usize]
    }
}

/// What is known about a path that starts with a given head.
#[derive(Clone, Copy, Debug)]
struct Bounds {
    /// The best entry that is sure to match, since it is a plain prefix such as `/shop/`.
    best_certain: Rank,
    /// The best of all entries under this head or a shorter one.
    best_possible: Rank,
}

impl Bounds {
    /// The bounds from the `members` of one head alone. They must be in the order of rank.
    fn of(members: &[Member], patterns: &[u8], last: Rank) -> Self {
        let certain = members.iter().find(|member| member.tail(patterns) == [WILDCARD]);
        let best_certain = certain.map_or(last, |member| member.rank);
        Self { best_certain, best_possible: members[0].rank }
    }

    /// Adds what a shorter head gives.
    fn inherit(self, parent: Option<Self>) -> Self {
        let Some(parent) = parent else { return self };
        Self {
            best_certain: self.best_certain.min(parent.best_certain),
            best_possible: self.best_possible.min(parent.best_possible),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Index {
    /// One node for each head.
    tree: PrefixTree<Bounds>,
    /// Where the members of each node start, and where the last end.
    starts: Box<[u32]>,
    members: Box<[Member]>,
    /// One for each node with too many members to scan, keyed by the node's start in `members`.
    gram_indexes: Box<[(u32, GramIndex<Member>)]>,
    /// The entry that decides when no other matches.
    last: Rank,
}

impl Index {
    pub fn new(patterns: &[u8], entries: &[Entry], last: Rank) -> Self {
        let head_of = |entry: &Entry| pattern::head(&patterns[entry.pattern_range()]);
        let mut by_head: Vec<_> = entries.iter().map(|entry| (head_of(entry), entry)).collect();
        // Stable, so that the entries of a head stay in the order of rank.
        by_head.sort_by_key(|&(head, _)| head);
        let runs = by_head.chunk_by(|(head, _), (next_head, _)| head == next_head);

        let head_count = runs.clone().count();
        let mut tree = PrefixTree::with_capacity(head_count);
        let mut starts = Vec::with_capacity(head_count + 1);
        let mut members = Vec::with_capacity(entries.len());
        let mut gram_indexes = Vec::new();
        for run in runs {
            let (head, first_entry) = run[0];
            let start = members.len();
            starts.push(start as u32);
            members.extend(run.iter().map(|(_, entry)| Member::new(patterns, entry, head.len())));

            let own_members = &members[start..];
            if own_members.len() > MAX_MEMBERS_TO_SCAN {
                let grams = GramIndex::new(own_members, |member| member.tail(patterns));
                gram_indexes.push((start as u32, grams));
            }
            let bounds = Bounds::of(own_members, patterns, last);
            let head_start = first_entry.pattern_range().start;
            tree.push(patterns, head_start..head_start + head.len(), |parent| {
                bounds.inherit(parent)
            });
        }
        starts.push(members.len() as u32);

        let gram_indexes = gram_indexes.into();
        Self { tree, starts: starts.into(), members: members.into(), gram_indexes, last }
    }

    /// An upper bound, since an entry has at most one node, one member and one gram.
    pub fn memory_size(&self) -> usize {
        const NODE_AND_MEMBER_SIZE: usize = 64;
        const SIZE_IN_GRAM_INDEX: usize = 90;
        let mut entry_size = NODE_AND_MEMBER_SIZE;
        if !self.gram_indexes.is_empty() {
            entry_size += SIZE_IN_GRAM_INDEX;
        }
        size_of::<Self>() + self.members.len() * entry_size
    }

    pub fn first_match(&self, patterns: &[u8], path: &[u8]) -> Rank {
        let Some(node) = self.tree.longest_prefix(patterns, path) else { return self.last };
        let Bounds { best_certain, best_possible } = self.tree.value(node);
        if best_certain == best_possible {
            return best_certain;
        }
        let is_present = |_| true;
        let can_spend = |_| true;
        self.find_better(best_certain, node, patterns, path, is_present, can_spend)
    }

    /// The first match among the entries that are present. It gives up once `can_spend` refuses.
    pub fn first_match_among(
        &self,
        patterns: &[u8],
        path: &[u8],
        is_present: impl Fn(Rank) -> bool,
        can_spend: impl FnMut(usize) -> bool,
    ) -> Rank {
        let Some(node) = self.tree.longest_prefix(patterns, path) else { return self.last };
        self.find_better(self.last, node, patterns, path, is_present, can_spend)
    }

    /// The first match under `node` or one of its ancestors that beats `best`, or else `best`.
    fn find_better(
        &self,
        mut best: Rank,
        node: usize,
        patterns: &[u8],
        path: &[u8],
        is_present: impl Fn(Rank) -> bool,
        mut can_spend: impl FnMut(usize) -> bool,
    ) -> Rank {
        let mut path_fingerprint = LazyFingerprint { path, fingerprint: None };
        for node in self.tree.self_and_ancestors(node) {
            if best <= self.tree.value(node).best_possible {
                break;
            }
            let rest = &path[self.tree.head_length(node)..];
            self.for_each_shortlist(node, rest, |members| {
                for member in members {
                    if member.rank >= best || !can_spend(STEPS_PER_MEMBER) {
                        break;
                    }
                    if path_fingerprint.includes(member.tail_fingerprint)
                        && is_present(member.rank)
                        && can_spend(pattern::steps_to_match(member.tail(patterns), rest))
                        && pattern::matches(member.tail(patterns), rest)
                    {
                        best = member.rank;
                    }
                }
            });
        }
        best
    }

    /// Visits lists of the members of `node`, each in the order of rank. Together they hold every
    /// member whose tail can match `rest`.
    #[inline]
    fn for_each_shortlist(&self, node: usize, rest: &[u8], mut visit: impl FnMut(&[Member])) {
        let start = self.starts[node];
        let end = self.starts[node + 1];
        if (start..end).len() > MAX_MEMBERS_TO_SCAN {
            let position = self.gram_indexes.partition_point(|&(other, _)| other < start);
            let (_, grams) = &self.gram_indexes[position];
            grams.for_each_bucket(rest, visit);
        } else {
            visit(&self.members[start as usize..end as usize]);
        }
    }
}

/// The fingerprint of a path, taken only if some pattern needs it.
struct LazyFingerprint<'a> {
    path: &'a [u8],
    fingerprint: Option<Fingerprint>,
}

impl LazyFingerprint<'_> {
    #[inline]
    fn includes(&mut self, needed: Fingerprint) -> bool {
        if needed.is_empty() {
            return true;
        }
        self.fingerprint.get_or_insert_with(|| Fingerprint::of_path(self.path)).includes(needed)
    }
}
