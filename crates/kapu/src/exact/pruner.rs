//! Finds the rules that can be deleted without changing a verdict.

use super::overlap::{Party, find_shared_path};
use super::search::view_of;
use super::view::View;
use crate::Policy;
use crate::matcher::Rank;
use crate::work::{Undecided, WorkBudget};

/// Deletes lines from a policy in thought, without building it again for each.
pub struct Pruner<'a> {
    view: View<'a>,
    /// Sorted. A line can have several entries.
    by_line: Vec<(u32, Rank)>,
    is_deleted: Vec<bool>,
    has_deletions: bool,
}

impl<'a> Pruner<'a> {
    /// Starts with every line in place.
    pub fn new(policy: &'a Policy) -> Self {
        let view = view_of(policy);
        let mut by_line =
            Vec::from_iter(view.ranks().filter_map(|r| Some((policy.line_of(r)?, r))));
        by_line.sort_unstable();
        Self {
            is_deleted: vec![false; view.list.entries().len()],
            has_deletions: false,
            view,
            by_line,
        }
    }

    /// Whether it is proved that deleting `line` changes no verdict, both in the whole policy and
    /// in what is left of it.
    pub fn can_delete(&self, line: u32, work: &mut WorkBudget) -> bool {
        let entries = &self.by_line[self.entries_of(line)];
        let is_left = |rank: Rank| !self.is_deleted[rank.index()];
        entries.iter().all(|&(_, rank)| {
            self.is_needless(rank, entries, &|_| true, work) == Ok(true)
                && (!self.has_deletions
                    || self.is_needless(rank, entries, &is_left, work) == Ok(true))
        })
    }

    /// Leaves `line` out of later questions.
    pub fn delete(&mut self, line: u32) {
        self.has_deletions = true;
        for &(_, rank) in &self.by_line[self.entries_of(line)] {
            self.is_deleted[rank.index()] = true;
        }
    }

    fn entries_of(&self, line: u32) -> std::ops::Range<usize> {
        let start = self.by_line.partition_point(|&(other, _)| other < line);
        start..start + self.by_line[start..].iter().take_while(|&&(other, _)| other == line).count()
    }

    fn is_needless(
        &self,
        rank: Rank,
        going: &[(u32, Rank)],
        is_present: &dyn Fn(Rank) -> bool,
        work: &mut WorkBudget,
    ) -> Result<bool, Undecided> {
        let (list, pattern) = (self.view.list, self.view.list.pattern(rank));
        let stays = |other| is_present(other) && going.iter().all(|&(_, gone)| gone != other);
        let heir = list.decide_among(pattern, stays, work)?;
        if heir < rank || heir.allows() != rank.allows() {
            return Ok(heir < rank);
        }
        let rivals = self.view.neighbours(pattern, !rank.allows(), rank..heir, work)?;
        for rival in rivals.filter(|&rival| stays(rival)) {
            let parties = [
                Party::entry(list, rank).among(is_present),
                Party::entry(list, rival).among(&stays),
            ];
            if find_shared_path(parties, self.view.domain, work)?.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
