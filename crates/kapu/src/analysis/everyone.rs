//! Every agent that a statement about "all crawlers" has to cover.

use std::collections::HashSet;

use crate::agent::Agent;
use crate::agent::crawler::Crawler;
use crate::profile::Profile;
use crate::profile::naming::Naming;
use crate::reading::key::Key;
use crate::reading::robots::Robots;

impl<'a> Agent<'a> {
    /// `*`, every catalogue crawler, and every other name in `files`, once each.
    ///
    /// Each reads files its own way, unless `profile` overrides that.
    pub fn everyone(files: &[&'a Robots], profile: Option<Profile>) -> Vec<Self> {
        let mut agents = vec![Self::from_token("*")];
        agents.extend(Crawler::all().iter().map(Self::from));

        let naming = profile.unwrap_or_default().quirks().naming;
        let mut seen_tokens = HashSet::new();
        for record in files.iter().flat_map(|robots| robots.records().all()) {
            if record.key() != Key::UserAgent || naming.is_star(record.value()) {
                continue;
            }
            let agent = agent_named_by(record.value(), naming);
            let is_new_name = agent.crawler().is_none() && !matches!(agent.token(), "" | "*");
            if is_new_name && seen_tokens.insert(agent.token().to_ascii_lowercase()) {
                agents.push(agent);
            }
        }

        if let Some(profile) = profile {
            for agent in &mut agents {
                *agent = agent.with_profile(profile);
            }
        }
        agents
    }
}

/// An agent that obeys a User-agent line with this value: `Zebra` for `Zebra/2.0`.
///
/// Profiles cut a value in different places, so each guess is checked against `naming`.
fn agent_named_by(value: &str, naming: Naming) -> Agent<'_> {
    let name_end = value.find(['/', ',', '(', ';']).unwrap_or(value.len());
    let by_name = Agent::new(value[..name_end].trim_end());
    let by_leading_token = Agent::from_token(naming.leading_token(value));
    for agent in [by_name, by_leading_token] {
        if naming.matching_part(value, agent.token()).is_some() {
            return agent;
        }
    }
    Agent::from_token(value)
}
