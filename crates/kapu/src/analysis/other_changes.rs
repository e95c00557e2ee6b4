//! Changes of the lines that decide no verdict.

use std::collections::{BTreeMap, BTreeSet};

use crate::agent::Agent;
use crate::profile::Profile;
use crate::reading::key::Key;
use crate::reading::robots::Robots;
use crate::reading::selection::Selection;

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

/// Lines, each as its key and value.
type LineSet<'a> = BTreeSet<(Key, &'a str)>;

/// How the lines of one kind differ. The order of the fields is the order of the report.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ValueChange<'a> {
    key: Key,
    removed: Vec<&'a str>,
    added: Vec<&'a str>,
    is_global: bool,
}

/// Collects the changes, each with the indices of the agents that it affects.
pub(super) struct OtherChanges<'a> {
    changes: BTreeMap<ValueChange<'a>, Vec<usize>>,
}

impl<'a> OtherChanges<'a> {
    /// Starts with the lines that hold for the whole file.
    pub fn new(old: &'a Robots, new: &'a Robots) -> Self {
        let mut other_changes = Self { changes: BTreeMap::new() };
        other_changes.add(&global_lines(old), &global_lines(new), &[]);
        other_changes
    }

    /// Adds the lines addressed to `agent`, which stands for all `members` of its class.
    pub fn compare_settings(
        &mut self,
        old: Option<&Selection<'a>>,
        new: Option<&Selection<'a>>,
        agent: &Agent<'_>,
        members: &[usize],
    ) {
        self.add(&setting_lines(old, agent), &setting_lines(new, agent), members);
    }

    /// The changes, each with the tokens of its agents in place of their indices.
    pub fn finish(self, agents: &[Agent<'_>]) -> Vec<OtherChange> {
        let mut other_changes = Vec::new();
        for (change, mut members) in self.changes {
            if change.key == Key::CrawlDelay {
                // Agents that ignore Crawl-delay are not listed, unless that would leave none.
                let obeys = |&member: &usize| !agents[member].ignores_crawl_delay();
                if members.iter().any(obeys) {
                    members.retain(obeys);
                }
            }
            other_changes.push(OtherChange {
                directive: change.key.name(),
                removed: change.removed.into_iter().map(str::to_owned).collect(),
                added: change.added.into_iter().map(str::to_owned).collect(),
                agents: tokens_in_order(agents, members),
            });
        }
        other_changes
    }

    fn add(&mut self, old: &LineSet<'a>, new: &LineSet<'a>, members: &[usize]) {
        let changed_keys: BTreeSet<Key> =
            old.symmetric_difference(new).map(|&(key, _)| key).collect();
        for key in changed_keys {
            let change = ValueChange {
                key,
                removed: values_only_in(old, new, key),
                added: values_only_in(new, old, key),
                is_global: members.is_empty(),
            };
            self.changes.entry(change).or_default().extend(members);
        }
    }
}

/// The tokens of the agents with these indices, in the order of `agents`.
pub(super) fn tokens_in_order(agents: &[Agent<'_>], mut indices: Vec<usize>) -> Vec<String> {
    indices.sort_unstable();
    indices.into_iter().map(|index| agents[index].token().to_owned()).collect()
}

fn global_lines(robots: &Robots) -> LineSet<'_> {
    let mut lines = LineSet::new();
    for record in robots.visible_records(Profile::Rfc9309) {
        if matches!(record.key(), Key::Sitemap | Key::Host | Key::CleanParam) {
            lines.insert((record.key(), record.value()));
        }
    }
    for record in robots.records_above_groups(Profile::Rfc9309) {
        if record.key() == Key::License {
            lines.insert((record.key(), record.value()));
        }
    }
    lines
}

fn setting_lines<'a>(selection: Option<&Selection<'a>>, agent: &Agent<'_>) -> LineSet<'a> {
    let mut lines = LineSet::new();
    let Some(selection) = selection else { return lines };
    let mut seen_keys = BTreeSet::new();
    for record in selection.settings(agent) {
        let only_first_counts = matches!(record.key(), Key::CrawlDelay | Key::VisitTime);
        let is_first = seen_keys.insert(record.key());
        if is_first || !only_first_counts {
            lines.insert((record.key(), record.value()));
        }
    }
    lines
}

/// The values with this key that `lines` has and `others` lacks.
fn values_only_in<'a>(lines: &LineSet<'a>, others: &LineSet<'a>, key: Key) -> Vec<&'a str> {
    let with_key = lines.difference(others).filter(|&&(line_key, _)| line_key == key);
    with_key.map(|&(_, value)| value).collect()
}
