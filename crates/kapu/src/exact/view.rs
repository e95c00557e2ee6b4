//! A decision list, prepared for questions about its entries.

use std::cell::OnceCell;
use std::ops::RangeBounds;

use super::example::Domain;
use crate::matcher::{DecisionList, Rank, pattern, shared_length};
use crate::work::{Undecided, WorkBudget};

/// An entry's head and rank.
type Filed<'a> = (&'a [u8], Rank);

pub(super) struct View<'a> {
    pub list: &'a DecisionList,
    pub domain: Domain,
    /// The blocking and the allowing entries, each sorted by head.
    by_head: [OnceCell<Vec<Filed<'a>>>; 2],
}

impl<'a> View<'a> {
    pub fn new(list: &'a DecisionList, domain: Domain) -> Self {
        Self { list, domain, by_head: Default::default() }
    }

    /// The entries that some URL could match.
    pub fn ranks(&self) -> impl Iterator<Item = Rank> {
        let ranks = self.list.entries().iter().map(|entry| entry.rank);
        ranks.filter(|&rank| self.domain.can_hold(self.list.pattern(rank)))
    }

    /// The entries with that verdict, among `ranks`, whose heads do not rule out sharing a URL
    /// with `pattern`. Broad ones tend to come first.
    pub fn neighbours<R: RangeBounds<Rank>>(
        &self,
        pattern: &[u8],
        allows: bool,
        ranks: R,
        work: &mut WorkBudget,
    ) -> Result<impl Iterator<Item = Rank> + use<'a, '_, R>, Undecided> {
        let sorted = self.sorted(allows);
        let mut head = pattern::head(pattern);
        let (mut before, after) = sorted.split_at(sorted.partition_point(|entry| entry.0 < head));
        let mut runs = vec![&after[..after.partition_point(|entry| entry.0.starts_with(head))]];

        // Any prefix of the head is also a prefix of the last head that sorts before it.
        while let Some(&(last, _)) = before.last() {
            head = &head[..shared_length(head, last)];
            let (shorter, rest) = before.split_at(before.partition_point(|entry| entry.0 < head));
            runs.push(&rest[..rest.partition_point(|entry| entry.0 == head)]);
            before = shorter;
        }
        work.spend(runs.iter().map(|run| 100 + run.len()).sum())?;
        let filed = runs.into_iter().rev().flatten();
        Ok(filed.map(|&(_, rank)| rank).filter(move |rank| ranks.contains(rank)))
    }

    fn sorted(&self, allows: bool) -> &[Filed<'a>] {
        self.by_head[usize::from(allows)].get_or_init(|| {
            let ranks = self.ranks().filter(|rank| rank.allows() == allows);
            let mut sorted =
                Vec::from_iter(ranks.map(|r| (pattern::head(self.list.pattern(r)), r)));
            sorted.sort_unstable_by_key(|&(head, rank)| (head, std::cmp::Reverse(rank)));
            sorted
        })
    }
}
