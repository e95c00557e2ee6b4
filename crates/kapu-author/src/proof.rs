//! Proves that a rewrite is harmless.

use kapu::{Agent, Outcome, Profile, Robots, WorkBudget};

/// A proof first parses both files and sorts their agents. Charging for that keeps thousands of
/// easy proofs on a large file within the budget too.
const STEPS_PER_BYTE: usize = 100;

/// Whether no verdict, sitemap or setting changes for any agent under any of `profiles`, where
/// `None` stands for each crawler's own.
pub(crate) fn means_the_same(
    old: &[u8],
    new: &[u8],
    profiles: &[Option<Profile>],
    budget: &mut WorkBudget,
) -> bool {
    if budget.spend(STEPS_PER_BYTE * (old.len() + new.len())).is_err() {
        return false;
    }
    let old = Robots::parse(old);
    let new = Robots::parse(new);
    let agents: Vec<_> =
        profiles.iter().flat_map(|&profile| Agent::everyone(&[&old, &new], profile)).collect();
    let diff = old.diff_within(&new, &agents, budget);
    diff.outcome() == Outcome::Same && diff.other().is_empty()
}
