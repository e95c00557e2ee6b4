//! Finds the first entry of a long decision list that matches a path, without trying them all.

use std::ops::Range;

use super::fingerprint::Fingerprint;
use super::gram_index::GramIndex;
use super::pattern::{self, WILDCARD};
use super::prefix_tree::PrefixTree;
use super::{Entry, Rank};

/// With more patterns than this behind one head, hashing the path beats trying them in turn.
const CROWD: usize = 48;

/// An entry as filed under its head.
#[derive(Clone, Copy, Debug)]
struct Member {
    rank: Rank,
    /// Where the pattern goes on after its head, and where it ends.
    tail: (u32, u32),
    fingerprint: Fingerprint,
}

impl Member {
    #[inline]
    fn tail<'a>(&self, patterns: &'a [u8]) -> &'a [u8] {
        &patterns[self.tail.0 as usize..self.tail.1 as usize]
    }
}

/// What is known about a path that starts with a given head.
#[derive(Clone, Copy, Debug)]
struct Bounds {
    /// The best entry that asks for nothing but this head or a shorter one.
    best_prefix: Rank,
    /// The best of all entries under this head or a shorter one.
    best_possible: Rank,
}

#[derive(Clone, Debug)]
pub(super) struct Index {
    tree: PrefixTree<Bounds>,
    /// Where the members of each node start, and where the last end.
    starts: Box<[u32]>,
    members: Box<[Member]>,
    /// For each crowded node, by its first member.
    crowds: Box<[(u32, GramIndex<Member>)]>,
    /// The entry that decides when no other matches.
    last: Rank,
}

impl Index {
    pub fn new(patterns: &[u8], entries: &[Entry], last: Rank) -> Self {
        let head = |entry: &Entry| pattern::head(&patterns[entry.span()]);
        let mut by_head: Vec<_> = entries.iter().map(|entry| (head(entry), entry)).collect();
        by_head.sort_by_key(|&(head, _)| head);
        let branches = by_head.chunk_by(|a, b| a.0 == b.0);

        let count = branches.clone().count();
        let mut tree = PrefixTree::<Bounds>::with_capacity(count);
        let mut starts = Vec::with_capacity(count + 1);
        let (mut members, mut crowds) = (Vec::with_capacity(entries.len()), Vec::new());
        for sharing in branches {
            let (head, first) = sharing[0];
            let start = members.len() as u32;
            members.extend(sharing.iter().map(|(_, entry)| {
                let Range { start, end } = entry.span();
                Member {
                    rank: entry.rank,
                    tail: ((start + head.len()) as u32, end as u32),
                    fingerprint: Fingerprint::of_pattern(&patterns[start + head.len()..end]),
                }
            }));
            starts.push(start);
            let own = &members[start as usize..];
            if own.len() > CROWD {
                crowds.push((start, GramIndex::new(own, |member| member.tail(patterns))));
            }
            let prefix = own.iter().find(|member| member.tail(patterns) == [WILDCARD]);
            let prefix = prefix.map_or(last, |member| member.rank);
            let head_start = first.span().start;
            tree.push(patterns, head_start..head_start + head.len(), |parent| Bounds {
                best_prefix: prefix.min(parent.map_or(last, |parent| parent.best_prefix)),
                best_possible: first.rank.min(parent.map_or(last, |parent| parent.best_possible)),
            });
        }
        starts.push(members.len() as u32);
        Self { tree, starts: starts.into(), members: members.into(), crowds: crowds.into(), last }
    }

    /// An upper bound, since an entry has at most one node, one member and one place in a crowd.
    pub fn memory_size(&self) -> usize {
        const NODE_AND_MEMBER: usize = 64;
        const PLACE_IN_A_CROWD: usize = 90;
        let crowd = if self.crowds.is_empty() { 0 } else { PLACE_IN_A_CROWD };
        size_of::<Self>() + self.members.len() * (NODE_AND_MEMBER + crowd)
    }

    pub fn first_match(&self, patterns: &[u8], path: &[u8]) -> Rank {
        let Some(node) = self.tree.longest_prefix(patterns, path) else { return self.last };
        match self.tree.value(node) {
            Bounds { best_prefix, best_possible } if best_prefix == best_possible => best_prefix,
            Bounds { best_prefix, .. } => {
                self.improve(best_prefix, node, patterns, path, |_| true, |_| true)
            }
        }
    }

    /// The same for the entries that are present. It gives up when `spend` refuses some steps.
    pub fn first_match_among(
        &self,
        patterns: &[u8],
        path: &[u8],
        is_present: impl Fn(Rank) -> bool,
        spend: impl FnMut(usize) -> bool,
    ) -> Rank {
        let node = self.tree.longest_prefix(patterns, path);
        node.map_or(self.last, |node| {
            self.improve(self.last, node, patterns, path, is_present, spend)
        })
    }

    /// Tries the entries from `node` upwards that could beat `best`.
    fn improve(
        &self,
        mut best: Rank,
        node: usize,
        patterns: &[u8],
        path: &[u8],
        is_present: impl Fn(Rank) -> bool,
        mut spend: impl FnMut(usize) -> bool,
    ) -> Rank {
        let mut fingerprint = None;
        let mut lacks = |needed: Fingerprint| {
            needed.0 != 0
                && !fingerprint.get_or_insert_with(|| Fingerprint::of_path(path)).includes(needed)
        };
        for node in self.tree.upwards(node) {
            if best <= self.tree.value(node).best_possible {
                break;
            }
            let rest = &path[self.tree.head_length(node)..];
            self.for_each_shortlist(node, rest, |members| {
                for member in members {
                    if member.rank >= best || !spend(3) {
                        break;
                    }
                    if !lacks(member.fingerprint)
                        && is_present(member.rank)
                        && spend(20 + 2 * (member.tail(patterns).len() + rest.len()))
                        && pattern::matches(member.tail(patterns), rest)
                    {
                        best = member.rank;
                    }
                }
            });
        }
        best
    }

    /// Visits runs of members, each in the order of rank, that hold all which can match `rest`.
    #[inline]
    fn for_each_shortlist(&self, node: usize, rest: &[u8], mut visit: impl FnMut(&[Member])) {
        let (start, end) = (self.starts[node], self.starts[node + 1]);
        if (start..end).len() > CROWD {
            let crowd = self.crowds.partition_point(|&(first, _)| first < start);
            self.crowds[crowd].1.for_each_bucket(rest, visit);
        } else {
            visit(&self.members[start as usize..end as usize]);
        }
    }
}
