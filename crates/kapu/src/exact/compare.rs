//! Compares two policies over all URLs.

use std::collections::{BTreeMap, HashSet};

use strum::{VariantArray, VariantNames};

use super::example::Domain;
use super::overlap::{Party, find_shared_path};
use super::view::View;
use crate::Policy;
use crate::matcher::Rank;
use crate::names::impl_names;
use crate::work::{Undecided, WorkBudget};

/// Whether any verdict differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Outcome {
    /// It is proved that none does.
    Same,
    /// At least one does, and there is a URL to show it.
    Different,
    /// No difference was found before the work limit was reached.
    Undecided,
}

impl_names!(Outcome);

impl Outcome {
    pub(crate) fn of(has_changes: bool, is_complete: bool) -> Self {
        match (has_changes, is_complete) {
            (true, _) => Self::Different,
            (false, true) => Self::Same,
            (false, false) => Self::Undecided,
        }
    }
}

/// All URLs that one line decided before and a contrary line decides after, shown by one of them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    url: String,
    allowed_after: bool,
    lines: [Option<u32>; 2],
}

impl Change {
    /// A short path whose verdict changes.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// The old verdict.
    pub fn allowed_before(&self) -> bool {
        !self.allowed_after
    }

    /// The new verdict.
    pub fn allowed_after(&self) -> bool {
        self.allowed_after
    }

    /// The line that decided in the old file, if any did.
    pub fn line_before(&self) -> Option<u32> {
        self.lines[0]
    }

    /// The line that decides in the new file, if any does.
    pub fn line_after(&self) -> Option<u32> {
        self.lines[1]
    }
}

/// The result of [`Policy::compare`].
#[derive(Clone, Debug)]
pub struct Comparison {
    pub(crate) changes: Vec<Change>,
    is_complete: bool,
}

impl Comparison {
    /// Whether any verdict differs.
    pub fn outcome(&self) -> Outcome {
        Outcome::of(!self.changes.is_empty(), self.is_complete)
    }

    /// One change for each pair of lines that disagree on some URL.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// False if the work limit was reached, so that there may be more changes.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }
}

/// Keeping and printing a change costs far more than finding it; this bounds their number.
const STEPS_FOR_A_CHANGE: usize = 10_000;

/// [`Policy::compare`], drawing on a budget that the caller shares between questions.
pub fn compare(old: &Policy, new: &Policy, work: &mut WorkBudget) -> Comparison {
    compare_outside(old, new, &[], work)
}

/// The same for the URLs that none of `exceptions` matches.
pub(crate) fn compare_outside(
    old: &Policy,
    new: &Policy,
    exceptions: &[Vec<u8>],
    work: &mut WorkBudget,
) -> Comparison {
    let policies = [old, new];
    let domain = Domain::of(old.profile(), new.profile());
    let views = policies.map(|policy| View::new(policy.list(), domain));
    let identities = views.each_ref().map(identities);

    let (mut changes, mut is_complete) = (BTreeMap::new(), true);
    // Two entries that both lists have are in the same order in both, so they cannot both decide.
    // One of each pair is therefore an entry that the other list lacks.
    for (side, other) in [(0, 1), (1, 0)] {
        let is_shared =
            |side: usize, rank| identities[1 - side].contains(&identity(&views[side], rank));
        for rank in views[side].ranks().filter(|&rank| !is_shared(side, rank)) {
            let Ok(rivals) = rivals(&views[side], rank, &views[other], work) else {
                is_complete = false;
                continue;
            };
            for rival in rivals.into_iter().filter(|&rival| side == 0 || is_shared(other, rival)) {
                let ranks = if side == 0 { [rank, rival] } else { [rival, rank] };
                let lines = [0, 1].map(|side| policies[side].line_of(ranks[side]));
                let allowed_after = ranks[1].allows();
                if changes.contains_key(&(allowed_after, lines)) {
                    continue;
                }
                let parties = [0, 1]
                    .map(|side| Party::entry(views[side].list, ranks[side]).outside(exceptions));
                match find_shared_path(parties, domain, work) {
                    Ok(Some(url)) => {
                        changes
                            .insert((allowed_after, lines), Change { url, allowed_after, lines });
                        is_complete &= work.spend(STEPS_FOR_A_CHANGE).is_ok();
                    }
                    Ok(None) => {}
                    Err(Undecided) => is_complete = false,
                }
            }
        }
    }
    Comparison { changes: changes.into_values().collect(), is_complete }
}

/// All that an entry's place among contrary entries depends on.
type Identity<'a> = (&'a [u8], Option<u32>, bool);

fn identity<'a>(view: &View<'a>, rank: Rank) -> Identity<'a> {
    let entry = view.list.entry(rank);
    // The last entry has no weight: it loses even to a rule of weight zero.
    (view.list.pattern(rank), entry.record.map(|_| entry.weight), rank.allows())
}

fn identities<'a>(view: &View<'a>) -> HashSet<Identity<'a>> {
    view.list.entries().iter().map(|entry| identity(view, entry.rank)).collect()
}

/// The contrary entries of `other` that might decide a URL which `rank` decides in `own`.
fn rivals(
    own: &View<'_>,
    rank: Rank,
    other: &View<'_>,
    work: &mut WorkBudget,
) -> Result<Vec<Rank>, Undecided> {
    let pattern = own.list.pattern(rank);
    if own.list.decide_among(pattern, |_| true, work)? != rank {
        return Ok(Vec::new());
    }
    let takes_the_rest = other.list.decide_among(pattern, |_| true, work)?;
    Ok(other.neighbours(pattern, !rank.allows(), ..=takes_the_rest, work)?.collect())
}
