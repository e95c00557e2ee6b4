//! Remembers what has been worked out about a file, for the next agent that needs the same.

use std::time::Duration;

use super::agent_lines::{AgentLines, Layout};
use super::consensus::common_access;
use super::outline::Outline;
use super::reading::Reading;
use super::treatment::{Side, Treatment};
use crate::agent::Agent;
use crate::analysis::search::Access;
use crate::base::work::WorkBudget;
use crate::extensions::pace::parse_seconds;
use crate::profile::Profile;
use crate::reading::group::Group;
use crate::reading::key::Key;
use crate::reading::records::values_with_key;
use crate::reading::robots::Robots;
use crate::reading::selection::Selection;

/// Room for the readings of most files, so that their list seldom has to grow.
const USUAL_READING_COUNT: usize = 12;

/// Stands for the rules of some groups in some layout.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct RuleSetId(usize);

/// Stands for a set of rules as one profile reads it.
#[derive(Clone, Copy)]
pub(super) struct ReadingId(usize);

/// What an agent gets from the groups that it obeys.
#[derive(Clone, Copy, Default)]
pub(super) struct Choice {
    /// `None` if it obeys no group.
    pub rule_set: Option<RuleSetId>,
    pub crawl_delay: Option<Duration>,
}

pub(super) struct Readings<'a> {
    robots: &'a Robots,
    lines: &'a AgentLines<'a>,
    unnamed_choices: Vec<(Layout, Choice)>,
    rule_sets: Vec<RuleSet<'a>>,
    known: Vec<KnownReading>,
}

struct RuleSet<'a> {
    layout: Layout,
    outline: Outline<'a>,
    common_access: Option<Access>,
}

struct KnownReading {
    rule_set: Option<RuleSetId>,
    reading: Reading,
    treatment: Option<Treatment>,
}

impl<'a> Readings<'a> {
    pub fn new(robots: &'a Robots, lines: &'a AgentLines<'a>) -> Self {
        Self {
            robots,
            lines,
            unnamed_choices: Vec::new(),
            rule_sets: Vec::new(),
            known: Vec::with_capacity(USUAL_READING_COUNT),
        }
    }

    pub fn choose_for_unnamed(&mut self, profile: Profile) -> Choice {
        let layout = self.lines.layout(profile);
        if let Some(&(_, choice)) = self.unnamed_choices.iter().find(|(seen, _)| *seen == layout) {
            return choice;
        }
        let choice = self.choose_for(&Agent::from_token("*").with_profile(profile));
        self.unnamed_choices.push((layout, choice));
        choice
    }

    pub fn choose_for(&mut self, agent: &Agent<'_>) -> Choice {
        let Some(selection) = self.robots.select(agent) else { return Choice::default() };
        let crawl_delay = if self.lines.has_delays { crawl_delay(&selection, agent) } else { None };
        let rule_set = self.rule_set_of(selection, self.lines.layout(agent.profile()));
        Choice { rule_set: Some(rule_set), crawl_delay }
    }

    fn rule_set_of(&mut self, selection: Selection<'a>, layout: Layout) -> RuleSetId {
        for (index, seen) in self.rule_sets.iter().enumerate() {
            if seen.layout == layout && have_same_groups(&seen.outline.selection, &selection) {
                return RuleSetId(index);
            }
        }
        let outline = Outline::new(selection);
        let common_access = common_access(&outline);
        self.rule_sets.push(RuleSet { layout, outline, common_access });
        RuleSetId(self.rule_sets.len() - 1)
    }

    pub fn read(
        &mut self,
        rule_set: Option<RuleSetId>,
        profile: Profile,
        budget: &mut WorkBudget,
    ) -> ReadingId {
        for (index, known) in self.known.iter().enumerate() {
            if known.rule_set == rule_set && known.reading.profile == profile {
                return ReadingId(index);
            }
        }
        let reading = match rule_set.map(|id| &self.rule_sets[id.0]) {
            None => Reading::of_common_access(Access::All, profile),
            Some(&RuleSet { common_access: Some(access), .. }) => {
                Reading::of_common_access(access, profile)
            }
            Some(RuleSet { outline, .. }) => Reading::new(self.robots, outline, profile, budget),
        };
        self.known.push(KnownReading { rule_set, reading, treatment: None });
        ReadingId(self.known.len() - 1)
    }

    pub fn get(&self, id: ReadingId) -> &Reading {
        &self.known[id.0].reading
    }

    /// Compares a reading with that of an unnamed crawler of the same profile.
    pub fn treatment(&mut self, id: ReadingId, budget: &mut WorkBudget) -> Treatment {
        if let Some(treatment) = self.known[id.0].treatment {
            return treatment;
        }
        let profile = self.get(id).profile;
        let unnamed_rule_set = self.choose_for_unnamed(profile).rule_set;
        if unnamed_rule_set == self.known[id.0].rule_set {
            return Treatment::Same;
        }
        let unnamed = self.read(unnamed_rule_set, profile, budget);
        let treatment = Treatment::of(self.side(id), self.side(unnamed), budget);
        self.known[id.0].treatment = Some(treatment);
        treatment
    }

    fn side(&self, id: ReadingId) -> Side<'_> {
        let KnownReading { rule_set, reading, .. } = &self.known[id.0];
        let outline = rule_set.map(|id| &self.rule_sets[id.0].outline);
        Side { robots: self.robots, outline, reading }
    }
}

fn crawl_delay(selection: &Selection<'_>, agent: &Agent<'_>) -> Option<Duration> {
    let settings = selection.settings(agent).into_iter();
    values_with_key(settings, Key::CrawlDelay).find_map(parse_seconds)
}

fn have_same_groups(a: &Selection<'_>, b: &Selection<'_>) -> bool {
    let a_starts = a.groups.iter().map(Group::start);
    let b_starts = b.groups.iter().map(Group::start);
    a_starts.eq(b_starts)
}
