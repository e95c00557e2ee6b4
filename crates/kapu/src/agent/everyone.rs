//! Every agent that a statement about "all crawlers" has to cover.

use std::collections::HashSet;

use super::{Agent, Crawler};
use crate::profile::Naming;
use crate::syntax::Key;
use crate::{Profile, Robots};

impl<'a> Agent<'a> {
    /// `*`, every catalogue crawler, and every other name in `files`, once each.
    ///
    /// Each reads files its own way, unless `profile` overrides that.
    pub fn everyone(files: &[&'a Robots], profile: Option<Profile>) -> Vec<Self> {
        let naming = profile.unwrap_or_default().quirks().naming;
        let records = files.iter().flat_map(|robots| robots.records().all());
        let values = records.filter(|r| r.key() == Key::UserAgent).map(|record| record.value());
        let mut seen = HashSet::new();
        let named = (values.filter(|value| !naming.is_star(value)))
            .map(|value| Self::named_by(value, naming))
            .filter(|agent| agent.crawler.is_none() && !matches!(agent.token, "" | "*"))
            .filter(|agent| seen.insert(agent.token.to_ascii_lowercase()));

        let known =
            [Self::from_token("*")].into_iter().chain(Crawler::all().iter().map(Self::from));
        known
            .chain(named)
            .map(|agent| agent.with_profile(profile.unwrap_or(agent.profile)))
            .collect()
    }

    /// An agent that obeys a User-agent line with this value.
    fn named_by(value: &'a str, naming: Naming) -> Self {
        let name = value.split(['/', ',', '(', ';']).next().unwrap_or(value).trim_end();
        let candidates = [Self::new(name), Self::from_token(naming.leading_token(value))];
        let obeys = |agent: &Self| naming.part_naming(value, agent.token).is_some();
        candidates.into_iter().find(obeys).unwrap_or_else(|| Self::from_token(value))
    }
}
