//! Compares two policies over all URLs.
//!
//! A verdict has changed if an Allow decides some URL in one list, and a Disallow decides it in
//! the other. Two such entries are *rivals*.
//!
//! If both lists have both entries, they cannot be rivals, since the same one wins each time. So
//! only the pairs with a removed or an added entry are tried, and those are few.

use std::collections::{BTreeMap, HashSet};

use super::comparison::{Change, Comparison};
use super::proof::domain::Domain;
use super::proof::overlap::{Requirement, find_shared_path};
use super::proof::view::View;
use super::search::first_found;
use crate::base::work::{Undecided, WorkBudget};
use crate::matching::entry::Rank;
use crate::matching::list::DecisionList;
use crate::matching::policy::Policy;

/// Bounds the number of changes, since keeping and printing one costs far more than finding it.
const STEPS_PER_CHANGE: usize = 10_000;

impl Policy {
    /// Compares this policy with another over all URLs.
    ///
    /// If one profile decodes escapes and the other does not, that covers only canonical URLs.
    /// They have upper-case hex in escapes, no escaped letter, digit or one of `-._~*$'`, and an
    /// escape for each byte that a URL may not hold, such as `|`.
    pub fn compare(&self, new: &Self) -> Comparison {
        self.compare_within(new, &mut WorkBudget::default())
    }

    /// Like [`compare`](Self::compare), within your own budget.
    ///
    /// ```
    /// use kapu::{Outcome, Robots, WorkBudget};
    ///
    /// let old = Robots::parse(b"User-agent: *\nDisallow: /a\n").policy("*");
    /// let new = Robots::parse(b"User-agent: *\nDisallow: /a*\n").policy("*");
    /// let outcome = |steps| old.compare_within(&new, &mut WorkBudget::new(steps)).outcome();
    /// assert_eq!(outcome(100_000), Outcome::Same);
    /// assert_eq!(outcome(10), Outcome::Undecided);
    /// ```
    pub fn compare_within(&self, new: &Self, budget: &mut WorkBudget) -> Comparison {
        compare_outside(self, new, &[], budget)
    }
}

/// [`Policy::compare`] for the URLs that none of the patterns in `exceptions` matches.
pub(super) fn compare_outside(
    old: &Policy,
    new: &Policy,
    exceptions: &[Vec<u8>],
    budget: &mut WorkBudget,
) -> Comparison {
    let domain = Domain::of_both(old.profile(), new.profile());
    let old = &Side::new(old, domain);
    let new = &Side::new(new, domain);
    let changes = BTreeMap::new();
    let mut comparer =
        Comparer { old, new, domain, exceptions, budget, changes, is_complete: true };

    for removed in old.view.ranks().filter(|&rank| !old.is_also_in(rank, new)) {
        for rival in comparer.rivals(old, removed, new) {
            comparer.try_pair(removed, rival);
        }
    }
    for added in new.view.ranks().filter(|&rank| !new.is_also_in(rank, old)) {
        for rival in comparer.rivals(new, added, old) {
            // Its pairs with removed entries were tried above.
            if old.is_also_in(rival, new) {
                comparer.try_pair(rival, added);
            }
        }
    }
    let changes = comparer.changes.into_values().collect();
    Comparison { changes, is_complete: comparer.is_complete }
}

/// Whether `new` blocks some URL that `old` allows. It stops at the first such URL.
pub(super) fn blocks_more(
    old: &Policy,
    new: &Policy,
    budget: &mut WorkBudget,
) -> Result<bool, Undecided> {
    let domain = Domain::of_both(old.profile(), new.profile());
    let old = &Side::new(old, domain);
    let new = &Side::new(new, domain);
    let removed_allows =
        old.view.ranks().filter(|&rank| rank.allows() && !old.is_also_in(rank, new));
    let added_disallows =
        new.view.ranks().filter(|&rank| !rank.allows() && !new.is_also_in(rank, old));

    let removed = removed_allows.map(|rank| (old, rank, new));
    let added = added_disallows.map(|rank| (new, rank, old));
    let searches = removed.chain(added).map(|(own, rank, other)| {
        let rivals = find_rivals(&own.view, rank, &other.view, budget)?;
        first_found(rivals.into_iter().map(|rival| {
            let decided_here = Requirement::decided_by(own.view.list, rank);
            let decided_there = Requirement::decided_by(other.view.list, rival);
            find_shared_path(decided_here, decided_there, domain, budget)
        }))
    });
    Ok(first_found(searches)?.is_some())
}

/// One of the two policies.
struct Side<'a> {
    policy: &'a Policy,
    view: View<'a>,
    entries: HashSet<EntryIdentity<'a>>,
}

impl<'a> Side<'a> {
    fn new(policy: &'a Policy, domain: Domain) -> Self {
        let list = policy.list();
        let entries = list.entries().iter().map(|entry| EntryIdentity::of(list, entry.rank));
        Self { policy, view: View::new(list, domain), entries: entries.collect() }
    }

    /// Whether `other` has this entry too.
    fn is_also_in(&self, rank: Rank, other: &Self) -> bool {
        other.entries.contains(&EntryIdentity::of(self.view.list, rank))
    }
}

/// What makes an entry the same in both lists. Its line does not count, since lines can move.
#[derive(PartialEq, Eq, Hash)]
struct EntryIdentity<'a> {
    pattern: &'a [u8],
    /// `None` for the last entry, which loses even to a rule of weight zero.
    weight: Option<u32>,
    allows: bool,
}

impl<'a> EntryIdentity<'a> {
    fn of(list: &'a DecisionList, rank: Rank) -> Self {
        let entry = list.entry(rank);
        let weight = if entry.record.is_some() { Some(entry.weight) } else { None };
        Self { pattern: list.pattern(rank), weight, allows: rank.allows() }
    }
}

/// One change is reported for each of these. The order of the fields is the order of the report.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ChangeKey {
    allowed_after: bool,
    line_before: Option<u32>,
    line_after: Option<u32>,
}

struct Comparer<'a> {
    old: &'a Side<'a>,
    new: &'a Side<'a>,
    domain: Domain,
    exceptions: &'a [Vec<u8>],
    budget: &'a mut WorkBudget,
    changes: BTreeMap<ChangeKey, Change>,
    is_complete: bool,
}

impl Comparer<'_> {
    /// [`find_rivals`], or none if the budget runs out.
    fn rivals(&mut self, own: &Side<'_>, rank: Rank, other: &Side<'_>) -> Vec<Rank> {
        match find_rivals(&own.view, rank, &other.view, self.budget) {
            Ok(rivals) => rivals,
            Err(Undecided) => {
                self.is_complete = false;
                Vec::new()
            }
        }
    }

    /// Records a change if these two entries both decide some URL.
    fn try_pair(&mut self, old_rank: Rank, new_rank: Rank) {
        let allowed_after = new_rank.allows();
        let line_before = self.old.policy.line_of(old_rank);
        let line_after = self.new.policy.line_of(new_rank);
        let key = ChangeKey { allowed_after, line_before, line_after };
        if self.changes.contains_key(&key) {
            return;
        }
        let before = Requirement::decided_by(self.old.view.list, old_rank).outside(self.exceptions);
        let after = Requirement::decided_by(self.new.view.list, new_rank).outside(self.exceptions);
        match find_shared_path(before, after, self.domain, self.budget) {
            Ok(Some(url)) => {
                self.changes.insert(key, Change { url, allowed_after, line_before, line_after });
                if self.budget.spend(STEPS_PER_CHANGE).is_err() {
                    self.is_complete = false;
                }
            }
            Ok(None) => {}
            Err(Undecided) => self.is_complete = false,
        }
    }
}

/// The entries of `other` with the opposite verdict that might decide a URL which `rank` decides
/// in `own`.
fn find_rivals(
    own: &View<'_>,
    rank: Rank,
    other: &View<'_>,
    budget: &mut WorkBudget,
) -> Result<Vec<Rank>, Undecided> {
    let pattern = own.list.pattern(rank);
    // A stronger entry may match every URL that this one does.
    let never_decides = own.list.decide_within(pattern, budget)? != rank;
    if never_decides {
        return Ok(Vec::new());
    }
    // `covering` matches every URL of the pattern, so no weaker entry decides any of them.
    let covering = other.list.decide_within(pattern, budget)?;
    let rivals = other.candidates(pattern, !rank.allows(), ..=covering, budget)?;
    Ok(rivals.collect())
}
