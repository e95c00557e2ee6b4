//! Finds the rules that can be deleted without changing a verdict.

use std::ops::Range;

use super::proof::overlap::{Requirement, find_shared_path};
use super::proof::view::View;
use crate::base::work::{Undecided, WorkBudget};
use crate::matching::entry::Rank;
use crate::matching::policy::Policy;

/// Tries out deleting lines from a policy, without building the policy again for each.
pub(super) struct Pruner<'a> {
    view: View<'a>,
    /// Sorted. A line can have several entries.
    entries: Vec<LineEntry>,
    /// By the index of an entry's rank.
    is_deleted: Vec<bool>,
    has_deletions: bool,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct LineEntry {
    line: u32,
    rank: Rank,
}

impl<'a> Pruner<'a> {
    /// Starts with every line in place.
    pub fn new(policy: &'a Policy) -> Self {
        let view = View::of(policy);
        let mut entries = Vec::new();
        for rank in view.ranks() {
            if let Some(line) = policy.line_of(rank) {
                entries.push(LineEntry { line, rank });
            }
        }
        entries.sort_unstable();
        let is_deleted = vec![false; view.list.entries().len()];
        Self { view, entries, is_deleted, has_deletions: false }
    }

    /// Whether it is proved that deleting `line` changes no verdict, both in the whole policy and
    /// in what is left of it.
    pub fn can_delete(&self, line: u32, budget: &mut WorkBudget) -> bool {
        let any_entry = |_| true;
        if !self.is_line_redundant(line, &any_entry, budget) {
            return false;
        }
        !self.has_deletions || self.can_delete_from_rest(line, budget)
    }

    /// Like [`can_delete`](Self::can_delete), only in what is left of the policy.
    pub fn can_delete_from_rest(&self, line: u32, budget: &mut WorkBudget) -> bool {
        self.is_line_redundant(line, &|rank| self.is_left(rank), budget)
    }

    pub fn is_left(&self, rank: Rank) -> bool {
        !self.is_deleted[rank.index()]
    }

    /// Leaves `line` out of later questions.
    pub fn delete(&mut self, line: u32) {
        self.has_deletions = true;
        for entry in &self.entries[self.range_of(line)] {
            self.is_deleted[entry.rank.index()] = true;
        }
    }

    /// Where the entries of `line` lie in `self.entries`.
    fn range_of(&self, line: u32) -> Range<usize> {
        let start = self.entries.partition_point(|entry| entry.line < line);
        let end = self.entries.partition_point(|entry| entry.line <= line);
        start..end
    }

    fn is_line_redundant(
        &self,
        line: u32,
        is_present: &dyn Fn(Rank) -> bool,
        budget: &mut WorkBudget,
    ) -> bool {
        let line_entries = &self.entries[self.range_of(line)];
        line_entries.iter().all(|entry| {
            self.is_redundant(entry.rank, line_entries, is_present, budget) == Ok(true)
        })
    }

    /// Whether every URL that `rank` decides keeps its verdict once `line_entries` are gone.
    fn is_redundant(
        &self,
        rank: Rank,
        line_entries: &[LineEntry],
        is_present: &dyn Fn(Rank) -> bool,
        budget: &mut WorkBudget,
    ) -> Result<bool, Undecided> {
        let list = self.view.list;
        let pattern = list.pattern(rank);
        let stays = |other| is_present(other) && line_entries.iter().all(|gone| gone.rank != other);

        // The strongest remaining entry that matches every URL of the pattern.
        let covering = list.decide_among(pattern, stays, budget)?;
        let never_decides = covering < rank;
        if never_decides {
            return Ok(true);
        }
        if covering.allows() != rank.allows() {
            return Ok(false);
        }

        // An entry between the two, with the opposite verdict, could decide some of those URLs.
        let rivals = self.view.candidates(pattern, !rank.allows(), rank..covering, budget)?;
        for rival in rivals.filter(|&rival| stays(rival)) {
            let before = Requirement::decided_by(list, rank).among(is_present);
            let after = Requirement::decided_by(list, rival).among(&stays);
            if find_shared_path(before, after, self.view.domain, budget)?.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
