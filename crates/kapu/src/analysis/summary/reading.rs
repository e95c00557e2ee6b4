//! What one set of rules means to one profile.

use std::cell::OnceCell;

use super::outline::Outline;
use crate::agent::Agent;
use crate::analysis::search::Access;
use crate::base::work::WorkBudget;
use crate::matching::policy::Policy;
use crate::profile::Profile;
use crate::reading::robots::Robots;

pub(super) struct Reading {
    pub profile: Profile,
    pub access: Access,
    pub is_home_open: bool,
    pub is_closed: bool,
    /// Built only for a proof.
    policy: OnceCell<Box<Policy>>,
}

impl Reading {
    /// For an access that [all profiles agree on](super::consensus::common_access).
    pub fn of_common_access(access: Access, profile: Profile) -> Self {
        let is_closed = access == Access::None;
        Self { profile, access, is_home_open: !is_closed, is_closed, policy: OnceCell::new() }
    }

    pub fn new(
        robots: &Robots,
        outline: &Outline<'_>,
        profile: Profile,
        budget: &mut WorkBudget,
    ) -> Self {
        let quirks = profile.quirks();
        let root = outline.root_verdicts(quirks);
        let mut reading = Self {
            profile,
            access: Access::Undecided,
            is_home_open: root.is_home_open,
            is_closed: root.is_closed,
            policy: OnceCell::new(),
        };
        reading.access = match outline.evident_access(root, quirks) {
            Some(access) => access,
            None => reading.policy(robots, outline).access_within(budget),
        };
        reading
    }

    /// `outline` is the one that this reading was made from.
    pub fn policy(&self, robots: &Robots, outline: &Outline<'_>) -> &Policy {
        self.policy.get_or_init(|| {
            // Once the groups are chosen, only the profile bears on verdicts.
            let agent = Agent::from_token("*").with_profile(self.profile);
            Box::new(Policy::new(robots, &agent, Some(&outline.selection)))
        })
    }
}
