//! Sorts many agents into the few classes that a file treats alike.

use super::agent_index::{AgentIndex, ClassKey};
use super::partition::Partition;
use crate::agent::Agent;
use crate::base::work::{Undecided, WorkBudget};
use crate::matching::policy::Policy;
use crate::reading::robots::Robots;

/// Agents to which a file gives the same rules and settings. See [`Robots::agent_classes`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AgentClass<'a> {
    /// The agents, in the order in which they were given. Never empty.
    pub members: Vec<ClassMember<'a>>,
    /// The policy of the first of them, which gives the verdicts of all.
    pub policy: Policy,
}

/// One agent of an [`AgentClass`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClassMember<'a> {
    /// Its position in the list of agents that was given.
    pub index: usize,
    /// The name under which the file addresses it, as in [`Policy::group`].
    pub group: Option<&'a str>,
}

impl Robots {
    /// Sorts `agents` into the few classes that this file treats alike, so that a question about
    /// hundreds of crawlers needs only a few policies.
    ///
    /// If the budget runs out, some agents are in no class. [`WorkBudget::is_spent`] tells.
    ///
    /// ```
    /// use kapu::{Access, Agent, Robots, WorkBudget};
    ///
    /// let robots = Robots::parse(b"User-agent: GPTBot\nUser-agent: CCBot\nDisallow: /\n");
    /// let agents = ["GPTBot", "examplebot", "CCBot"].map(Agent::new);
    /// let classes = robots.agent_classes(&agents, &mut WorkBudget::default());
    ///
    /// let [named, others] = &classes[..] else { panic!() };
    /// assert_eq!((named.members.len(), named.policy.access()), (2, Access::None));
    /// assert_eq!((others.members.len(), others.policy.access()), (1, Access::All));
    /// ```
    pub fn agent_classes(
        &self,
        agents: &[Agent<'_>],
        budget: &mut WorkBudget,
    ) -> Vec<AgentClass<'_>> {
        let mut agent_index = AgentIndex::new(self);
        let mut partition = Partition::new();
        for (index, agent) in agents.iter().enumerate() {
            let Ok(lookup) = agent_index.look_up(agent, budget) else { break };
            partition.add(lookup.key, ClassMember { index, group: lookup.name });
        }

        let mut classes = Vec::new();
        for (key, members) in partition.into_classes() {
            let first_agent = &agents[members[0].index];
            let Ok(policy) = class_policy(&mut agent_index, &key, first_agent, budget) else {
                break;
            };
            classes.push(AgentClass { members, policy });
        }
        classes
    }
}

fn class_policy(
    agent_index: &mut AgentIndex<'_>,
    key: &ClassKey,
    agent: &Agent<'_>,
    budget: &mut WorkBudget,
) -> Result<Policy, Undecided> {
    let selection = agent_index.select(key, agent, budget)?;
    agent_index.policy(agent, selection.as_ref(), budget)
}
