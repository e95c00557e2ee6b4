//! Sums up what a file says of a few crawlers, for a scan of millions of files.
//!
//! Each file is read only once, so a [`Policy`](crate::Policy) is built only where the rules leave
//! the answer open. Crawlers that obey the same groups share the work.

mod agent_lines;
mod consensus;
mod example;
mod outline;
mod reading;
mod readings;
mod rule_changes;
mod treatment;

use std::time::Duration;

use super::search::Access;
use crate::agent::Agent;
use crate::base::work::WorkBudget;
use crate::reading::robots::Robots;
use agent_lines::AgentLines;
use readings::Readings;
use treatment::Treatment;

/// What a file says of one crawler.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AgentSummary {
    /// Whether a User-agent line has its own token.
    pub is_named: bool,
    /// As [`Policy::access`](crate::Policy::access).
    pub access: Access,
    /// As [`Policy::requested_crawl_delay`](crate::Policy::requested_crawl_delay).
    pub crawl_delay: Option<Duration>,
    /// Whether it may fetch `/`.
    pub is_home_open: bool,
    /// Whether a URL that no rule singles out is blocked, so that only what Allow rules open is
    /// left.
    ///
    /// Precisely: of the rules that match every URL as the crawler's engine reads them, the one
    /// that wins is a Disallow. For most engines `/`, `/*`, `*` and `/*$` match every URL, and
    /// `/$` and `/*?` do not. [`Access::None`] implies true, and [`Access::All`] implies false.
    pub is_closed: bool,
    /// How its verdicts compare with those of a crawler that the file does not name. Its
    /// `name()` is `same`, `worse`, `better`, `mixed` or `undecided`.
    pub treatment: Treatment,
}

impl AgentSummary {
    /// One summary for each of `agents`.
    ///
    /// Every access is settled first, so a hard comparison can leave only a treatment undecided.
    pub fn of_each(robots: &Robots, agents: &[Agent<'_>], budget: &mut WorkBudget) -> Vec<Self> {
        let lines = AgentLines::of(robots);
        let mut readings = Readings::new(robots, &lines);
        let mut summaries = Vec::with_capacity(agents.len());
        let mut to_compare = Vec::new();

        for (index, agent) in agents.iter().enumerate() {
            let mention = lines.mention_of(agent);
            let is_like_unnamed = !mention.may_be_addressed && agent.obeys_star();
            let choice = if is_like_unnamed {
                readings.choose_for_unnamed(agent.profile())
            } else {
                readings.choose_for(agent)
            };
            let id = readings.read(choice.rule_set, agent.profile(), budget);
            if !is_like_unnamed {
                to_compare.push((index, id));
            }
            let reading = readings.get(id);
            summaries.push(Self {
                is_named: mention.is_named,
                access: reading.access,
                crawl_delay: choice.crawl_delay,
                is_home_open: reading.is_home_open,
                is_closed: reading.is_closed,
                treatment: Treatment::Same,
            });
        }

        for (index, id) in to_compare {
            summaries[index].treatment = readings.treatment(id, budget);
        }
        summaries
    }
}
