//! Proves that a rewrite is harmless.

use kapu::internal::{Work, diff};
use kapu::{Agent, Outcome, Profile, Robots};

/// Whether no verdict, sitemap or setting changes for any agent under any of `profiles`, where
/// `None` stands for each crawler's own.
pub(crate) fn means_the_same(
    old: &[u8],
    new: &[u8],
    profiles: &[Option<Profile>],
    work: &mut Work,
) -> bool {
    if work.spend(100 * (old.len() + new.len())).is_err() {
        return false;
    }
    let (old, new) = (Robots::parse(old), Robots::parse(new));
    let agents: Vec<_> =
        profiles.iter().flat_map(|&profile| Agent::everyone(&[&old, &new], profile)).collect();
    let diff = diff(&old, &new, &agents, work);
    diff.outcome() == Outcome::Same && diff.other().is_empty()
}
