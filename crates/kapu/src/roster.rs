//! Sorts many agents into the few classes that a file treats alike.

use std::collections::HashMap;

use crate::selection::{Selection, fit};
use crate::syntax::{AgentListTracker, Key};
use crate::work::{Undecided, WorkBudget};
use crate::{Agent, Group, Policy, Profile, Robots};

/// A User-agent line, by its value and its list. A list is a run of such lines; a group has
/// several where a Crawl-delay or the like stands between them.
type Mention<'a> = (&'a str, usize);

/// One file's agent lists under one profile, indexed by name.
struct Lists<'a> {
    groups: Vec<Group<'a>>,
    group_of_list: Vec<usize>,
    /// By the index key of their value.
    mentions: HashMap<String, Vec<Mention<'a>>>,
    stars: Vec<Mention<'a>>,
}

impl<'a> Lists<'a> {
    fn new(robots: &'a Robots, profile: Profile) -> Self {
        let naming = profile.quirks().naming;
        let groups: Vec<_> = robots.groups(profile).collect();
        let (mut group_of_list, mut stars) = (Vec::new(), Vec::new());
        let mut mentions = HashMap::<_, Vec<_>>::new();
        for (index, group) in groups.iter().enumerate() {
            let mut tracker = AgentListTracker::default();
            for record in group.records().take_while(|record| !record.key().is_rule()) {
                if tracker.starts_list(record.key()) {
                    group_of_list.push(index);
                }
                if record.key() != Key::UserAgent {
                    continue;
                }
                let value = record.value();
                let filed = match naming.is_star(value) {
                    true => &mut stars,
                    false => mentions.entry(naming.index_key(value)).or_default(),
                };
                filed.push((value, group_of_list.len() - 1));
            }
        }
        Self { groups, group_of_list, mentions, stars }
    }

    fn seat(
        &self,
        agent: &Agent<'_>,
        work: &mut WorkBudget,
    ) -> Result<(Seat, Option<&'a str>), Undecided> {
        let quirks = agent.profile().quirks();
        let named = agent.tokens().filter_map(|t| self.mentions.get(&quirks.naming.index_key(t)));
        let mut fits = Vec::new();
        for mentions in named.chain([&self.stars]) {
            work.spend(10 * mentions.len())?;
            fits.extend(mentions.iter().filter_map(|&(value, list)| {
                let (preference, name) = fit(value, agent)?;
                let group = quirks.takes_first_group.then(|| self.group_of_list[list]);
                Some(((group, preference), list, name))
            }));
        }
        fits.sort_by_key(|&(order, list, _)| (order, list));
        let best = fits.chunk_by(|a, b| a.0 == b.0).next().unwrap_or_default();
        let mut lists: Vec<_> = best.iter().map(|&(_, list, _)| list).collect();
        lists.dedup();
        Ok((Seat { profile: agent.profile(), lists }, best.first().map(|&(_, _, name)| name)))
    }
}

/// Where an agent stands in a file. Agents with the same seat have the same rules and settings.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Seat {
    profile: Profile,
    lists: Vec<usize>,
}

/// Finds agents' seats without reading through the file for each.
pub(crate) struct Roster<'a> {
    robots: &'a Robots,
    lists: [Option<Lists<'a>>; Profile::ALL.len()],
}

impl<'a> Roster<'a> {
    pub fn new(robots: &'a Robots) -> Self {
        Self { robots, lists: Default::default() }
    }

    pub fn seat(&mut self, agent: &Agent<'_>, work: &mut WorkBudget) -> Result<Seat, Undecided> {
        Ok(self.lists(agent.profile()).seat(agent, work)?.0)
    }

    pub fn selection(
        &mut self,
        seat: &Seat,
        agent: &Agent<'_>,
        work: &mut WorkBudget,
    ) -> Result<Option<Selection<'a>>, Undecided> {
        let lists = self.lists(seat.profile);
        let mut groups: Vec<_> = seat.lists.iter().map(|&list| lists.group_of_list[list]).collect();
        groups.dedup();
        let groups = groups.into_iter().map(|group| lists.groups[group]);
        work.spend(groups.clone().map(|group| 10 * group.record_count()).sum())?;
        Ok(Selection::choose(groups, agent))
    }

    pub fn policy(
        &self,
        agent: &Agent<'_>,
        selection: Option<&Selection<'_>>,
        work: &mut WorkBudget,
    ) -> Result<Policy, Undecided> {
        let rules = selection.iter().flat_map(|selection| selection.rules());
        work.spend(rules.map(|rule| 500 + 10 * rule.pattern().len()).sum())?;
        Ok(Policy::new(self.robots, agent, selection))
    }

    fn lists(&mut self, profile: Profile) -> &Lists<'a> {
        self.lists[profile as usize].get_or_insert_with(|| Lists::new(self.robots, profile))
    }
}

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
    /// Its place in the list of agents that was given.
    pub index: usize,
    /// The name under which the file addresses it, as in [`Policy::group`].
    pub group: Option<&'a str>,
}

impl Robots {
    /// Sorts `agents` into the few classes that this file treats alike, so that a question about
    /// hundreds of crawlers needs only a few policies.
    ///
    /// If the budget runs out, some agents are in no class.
    pub fn agent_classes(
        &self,
        agents: &[Agent<'_>],
        budget: &mut WorkBudget,
    ) -> Vec<AgentClass<'_>> {
        classes(self, agents, budget)
    }
}

fn classes<'a>(
    robots: &'a Robots,
    agents: &[Agent<'_>],
    work: &mut WorkBudget,
) -> Vec<AgentClass<'a>> {
    let (mut roster, mut names) = (Roster::new(robots), Vec::new());
    let (seats, _) = sort_by_key(agents, |agent| {
        let (seat, name) = roster.lists(agent.profile()).seat(agent, work)?;
        names.push(name);
        Ok(seat)
    });
    let class = |(seat, members): (Seat, Vec<usize>)| {
        let agent = &agents[members[0]];
        let members =
            members.into_iter().map(|index| ClassMember { index, group: names[index] }).collect();
        let selection = roster.selection(&seat, agent, work).ok()?;
        Some(AgentClass { policy: roster.policy(agent, selection.as_ref(), work).ok()?, members })
    };
    seats.into_iter().map_while(class).collect()
}

/// The places of `items` by key, in order of first appearance, and whether every item had a key.
pub(crate) fn sort_by_key<T, K: Clone + Eq + std::hash::Hash>(
    items: &[T],
    mut key: impl FnMut(&T) -> Result<K, Undecided>,
) -> (Vec<(K, Vec<usize>)>, bool) {
    let (mut sorted, mut places) = (Vec::<(K, Vec<usize>)>::new(), HashMap::new());
    for (index, item) in items.iter().enumerate() {
        let Ok(key) = key(item) else { return (sorted, false) };
        let place = *places.entry(key).or_insert_with_key(|key| {
            sorted.push((key.clone(), Vec::new()));
            sorted.len() - 1
        });
        sorted[place].1.push(index);
    }
    (sorted, true)
}
