//! What one set of rules means to one profile.

use std::cell::OnceCell;

use super::outline::Outline;
use crate::agent::Agent;
use crate::analysis::search::Access;
use crate::base::work::WorkBudget;
use crate::matching::compile::Compiler;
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
    /// `outline` is `None` if no group applies.
    pub fn new(
        robots: &Robots,
        outline: Option<&Outline<'_>>,
        profile: Profile,
        budget: &mut WorkBudget,
    ) -> Self {
        let mut reading = Self {
            profile,
            access: Access::All,
            is_home_open: true,
            is_closed: false,
            policy: OnceCell::new(),
        };
        let Some(outline) = outline else { return reading };

        let quirks = profile.quirks();
        let compiler = &mut Compiler::new(quirks);
        let root = outline.root_verdicts(compiler);
        reading.is_home_open = root.is_home_open;
        reading.is_closed = root.is_closed;
        reading.access = match outline.evident_access(root, quirks, compiler) {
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
