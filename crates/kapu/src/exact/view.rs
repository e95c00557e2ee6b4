//! A decision list, prepared for questions about its entries.

use std::cell::OnceCell;

use super::example::Domain;
use crate::matcher::{DecisionList, Rank, pattern, shared_length};
use crate::work::{Undecided, Work};

pub(super) struct View<'a> {
    pub list: &'a DecisionList,
    pub domain: Domain,
    /// The blocking and the allowing entries, each sorted by head.
    by_head: [OnceCell<Vec<(&'a [u8], Rank)>>; 2],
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

    /// The entries with that verdict whose heads do not rule out sharing a URL with `pattern`,
    /// the broadest first.
    pub fn neighbours(
        &self,
        pattern: &[u8],
        allows: bool,
        work: &mut Work,
    ) -> Result<Vec<Rank>, Undecided> {
        let sorted = self.by_head[usize::from(allows)].get_or_init(|| {
            let ranks = self.ranks().filter(|rank| rank.allows() == allows);
            let mut sorted =
                Vec::from_iter(ranks.map(|r| (pattern::head(self.list.pattern(r)), r)));
            sorted.sort_unstable();
            sorted
        });
        let mut head = pattern::head(pattern);
        let (mut before, after) =
            sorted.split_at(sorted.partition_point(|&(other, _)| other < head));
        let longer = after.iter().take_while(|(other, _)| other.starts_with(head));
        let mut found: Vec<_> = longer.map(|&(_, rank)| rank).collect();

        // Any prefix of the head is also a prefix of the last head that sorts before it.
        while let Some((&(last, rank), earlier)) = before.split_last() {
            head = &head[..shared_length(head, last)];
            before = if head == last {
                found.push(rank);
                earlier
            } else {
                &earlier[..earlier.partition_point(|&(other, _)| other <= head)]
            };
        }
        work.spend(100 + 20 * found.len())?;
        found.sort_unstable_by(|a, b| b.cmp(a));
        Ok(found)
    }
}
