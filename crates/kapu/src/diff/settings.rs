//! Changes of the lines that decide no verdict.

use std::collections::{BTreeMap, BTreeSet};

use crate::records::Record;
use crate::selection::Selection;
use crate::syntax::Key;
use crate::{Agent, Profile, Robots};

/// A change of Sitemap, Crawl-delay or extension lines.
#[derive(Clone, Debug)]
pub struct OtherChange {
    directive: &'static str,
    removed: Vec<String>,
    added: Vec<String>,
    agents: Vec<String>,
}

impl OtherChange {
    /// The kind of line, such as `Sitemap`.
    pub fn directive(&self) -> &str {
        self.directive
    }

    /// The values that only the old file has.
    pub fn removed(&self) -> &[String] {
        &self.removed
    }

    /// The values that only the new file has.
    pub fn added(&self) -> &[String] {
        &self.added
    }

    /// The agents addressed. Empty for a line that holds for the whole file.
    pub fn agents(&self) -> &[String] {
        &self.agents
    }
}

type Values<'a> = BTreeSet<(Key, &'a str)>;

/// A kind of line, its removed and added values, and whether it holds for the whole file.
type Alteration<'a> = (Key, [Vec<&'a str>; 2], bool);

/// The agents that each alteration affects.
pub(super) struct OtherChanges<'a>(BTreeMap<Alteration<'a>, Vec<usize>>);

impl<'a> OtherChanges<'a> {
    /// Starts with the lines that hold for the whole file.
    pub fn new(old: &'a Robots, new: &'a Robots) -> Self {
        let mut changes = Self(BTreeMap::new());
        let global = |robots: &'a Robots| {
            let records = || robots.records_under(Profile::Rfc9309);
            let anywhere =
                records().filter(|r| matches!(r.key(), Key::Sitemap | Key::Host | Key::CleanParam));
            let above_groups = records().take_while(|record| record.key() != Key::UserAgent);
            values(anywhere.chain(above_groups.filter(|record| record.key() == Key::License)))
        };
        changes.add(&[global(old), global(new)], &[]);
        changes
    }

    pub fn compare_settings(
        &mut self,
        selections: [Option<&Selection<'a>>; 2],
        agent: &Agent<'_>,
        members: &[usize],
    ) {
        let settings = selections.map(|selection| {
            let mut records = selection.map(|s| s.settings(agent)).unwrap_or_default();
            // Of these only the first counts, so their order matters.
            let mut seen = BTreeSet::new();
            records.retain(|r| {
                !matches!(r.key(), Key::CrawlDelay | Key::VisitTime) || seen.insert(r.key())
            });
            values(records.into_iter())
        });
        self.add(&settings, members);
    }

    fn add(&mut self, [old, new]: &[Values<'a>; 2], members: &[usize]) {
        for key in BTreeSet::from_iter(old.symmetric_difference(new).map(|&(key, _)| key)) {
            let only_in =
                |a: &Values<'a>, b| a.difference(b).filter(|v| v.0 == key).map(|v| v.1).collect();
            let change = (key, [only_in(old, new), only_in(new, old)], members.is_empty());
            self.0.entry(change).or_default().extend(members);
        }
    }

    pub fn finish(
        self,
        agents: &[Agent<'_>],
        tokens: impl Fn(Vec<usize>) -> Vec<String>,
    ) -> Vec<OtherChange> {
        let change = |((key, values, _), mut members): (Alteration<'_>, Vec<usize>)| {
            let heeds =
                |&member: &usize| key != Key::CrawlDelay || !agents[member].ignores_crawl_delay();
            // A line that only they are given is still a change of the file.
            if members.iter().any(heeds) {
                members.retain(heeds);
            }
            let [removed, added] =
                values.map(|values| values.into_iter().map(str::to_owned).collect());
            OtherChange { directive: key.name(), removed, added, agents: tokens(members) }
        };
        self.0.into_iter().map(change).collect()
    }
}

fn values<'a>(records: impl Iterator<Item = Record<'a>>) -> Values<'a> {
    records.map(|record| (record.key(), record.value())).collect()
}
