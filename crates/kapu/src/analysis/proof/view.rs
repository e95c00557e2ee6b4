//! A decision list, prepared for questions about its entries.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::ops::RangeBounds;

use super::domain::Domain;
use crate::base::work::{Undecided, WorkBudget};
use crate::matching::entry::Rank;
use crate::matching::list::DecisionList;
use crate::matching::pattern;
use crate::matching::policy::Policy;

/// For the binary searches that find a run of entries. Each entry in it costs one more step.
const STEPS_PER_RUN: usize = 100;

pub(crate) struct View<'a> {
    pub list: &'a DecisionList,
    pub domain: Domain,
    // Each of these is sorted by head, when it is first needed.
    allowing: OnceCell<Vec<RankedHead<'a>>>,
    blocking: OnceCell<Vec<RankedHead<'a>>>,
}

#[derive(Clone, Copy)]
struct RankedHead<'a> {
    head: &'a [u8],
    rank: Rank,
}

impl<'a> View<'a> {
    pub fn new(list: &'a DecisionList, domain: Domain) -> Self {
        Self { list, domain, allowing: OnceCell::new(), blocking: OnceCell::new() }
    }

    /// For a question about this policy alone.
    pub fn of(policy: &'a Policy) -> Self {
        Self::new(policy.list(), Domain::of(policy.profile()))
    }

    /// The entries that some URL could match.
    pub fn ranks(&self) -> impl Iterator<Item = Rank> {
        let ranks = self.list.entries().iter().map(|entry| entry.rank);
        ranks.filter(|&rank| self.domain.may_match(self.list.pattern(rank)))
    }

    /// The entries among `ranks` that have the verdict `allows` and may share a URL with `pattern`.
    ///
    /// For that, one head must start with the other: `/shop/*.pdf` may share a URL with `/*.css`
    /// and `/shop/cart`, but not with `/blog/`. Broad entries tend to come first.
    pub fn candidates<R: RangeBounds<Rank> + Clone>(
        &self,
        pattern: &[u8],
        allows: bool,
        ranks: R,
        budget: &mut WorkBudget,
    ) -> Result<impl Iterator<Item = Rank> + Clone + use<'a, '_, R>, Undecided> {
        let runs = runs_of_related_heads(self.sorted_by_head(allows), pattern::head(pattern));
        let steps = runs.iter().map(|run| STEPS_PER_RUN + run.len()).sum();
        budget.spend(steps)?;
        let shortest_first = runs.into_iter().rev().flatten();
        Ok(shortest_first.map(|entry| entry.rank).filter(move |rank| ranks.contains(rank)))
    }

    fn sorted_by_head(&self, allows: bool) -> &[RankedHead<'a>] {
        let cell = if allows { &self.allowing } else { &self.blocking };
        cell.get_or_init(|| {
            let mut entries = Vec::new();
            for rank in self.ranks().filter(|rank| rank.allows() == allows) {
                entries.push(RankedHead { head: pattern::head(self.list.pattern(rank)), rank });
            }
            entries.sort_unstable_by_key(|entry| (entry.head, Reverse(entry.rank)));
            entries
        })
    }
}

/// The entries whose heads start with `head`, and then those whose heads are prefixes of it, the
/// longest first. For `/shop/`, that may be `/shop/cart`, then `/sh`, then `/`.
fn runs_of_related_heads<'s, 'a>(
    sorted: &'s [RankedHead<'a>],
    head: &[u8],
) -> Vec<&'s [RankedHead<'a>]> {
    let (mut before, from_head) = split_before(sorted, head);
    let extensions = from_head.partition_point(|entry| entry.head.starts_with(head));
    let mut runs = vec![&from_head[..extensions]];

    // Any prefix of the head is also a prefix of the last head that sorts before it.
    let mut prefix = head;
    while let Some(last) = before.last() {
        prefix = &prefix[..common_prefix_length(prefix, last.head)];
        let (before_prefix, from_prefix) = split_before(before, prefix);
        let equals = from_prefix.partition_point(|entry| entry.head == prefix);
        runs.push(&from_prefix[..equals]);
        before = before_prefix;
    }
    runs
}

/// The entries whose heads sort before `head`, and the others.
fn split_before<'s, 'a>(
    sorted: &'s [RankedHead<'a>],
    head: &[u8],
) -> (&'s [RankedHead<'a>], &'s [RankedHead<'a>]) {
    sorted.split_at(sorted.partition_point(|entry| entry.head < head))
}

/// The length of the longest prefix that `a` and `b` share.
#[inline]
fn common_prefix_length(a: &[u8], b: &[u8]) -> usize {
    let (a_chunks, _) = a.as_chunks::<8>();
    let (b_chunks, _) = b.as_chunks::<8>();
    let mut length = 0;
    for (a_chunk, b_chunk) in a_chunks.iter().zip(b_chunks) {
        let differing_bits = u64::from_le_bytes(*a_chunk) ^ u64::from_le_bytes(*b_chunk);
        if differing_bits != 0 {
            let equal_bytes = differing_bits.trailing_zeros() / u8::BITS;
            return length + equal_bytes as usize;
        }
        length += a_chunk.len();
    }
    let remaining_pairs = a[length..].iter().zip(&b[length..]);
    length + remaining_pairs.take_while(|(a, b)| a == b).count()
}
