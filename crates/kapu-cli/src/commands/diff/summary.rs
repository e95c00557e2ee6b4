//! What the formats of a diff have in common.

use std::collections::{HashMap, HashSet};

use kapu::{Change, Diff, OtherChange, Outcome, Profile, Robots, Rule, SharedChange, WholeSite};

use crate::output::{count, crawlers};

/// What a person can be expected to read. JSON has it all.
const MOST_SECTIONS: usize = 15;
pub const MOST_ROWS: usize = 15;

pub struct Summary<'a> {
    pub diff: &'a Diff,
    rules: [HashMap<u32, Rule<'a>>; 2],
    agents: usize,
}

/// The changes that one set of crawlers has in common.
pub struct Section<'a> {
    whole_site: Option<WholeSite>,
    agents: &'a [String],
    pub changes: Vec<&'a Change>,
}

impl<'a> Summary<'a> {
    pub fn new(diff: &'a Diff, files: [&'a Robots; 2], agents: usize) -> Self {
        let rules = files.map(|robots| {
            // Between them, these two read every line that any profile does.
            let groups = robots.groups(Profile::Google).chain(robots.groups(Profile::Rfc9309));
            groups.flat_map(|group| group.rules()).map(|rule| (rule.line(), rule)).collect()
        });
        Self { diff, rules, agents }
    }

    /// The rules that decide before and after.
    pub fn rules(&self, change: &Change) -> [Option<&Rule<'a>>; 2] {
        let lines = [change.line_before(), change.line_after()];
        [0, 1].map(|side| self.rules[side].get(&lines[side]?))
    }

    /// The sections to show, and a line about the rest.
    pub fn sections(&self) -> (Vec<Section<'a>>, Option<String>) {
        let (mut sections, mut places) = (Vec::new(), HashMap::new());
        for shared in self.diff.changes() {
            let (whole_site, agents) = (shared.whole_site(), shared.agents());
            let place = *places.entry((whole_site, agents)).or_insert(sections.len());
            if place == sections.len() {
                sections.push(Section { whole_site, agents, changes: Vec::new() });
            }
            sections[place].changes.push(SharedChange::change(shared));
        }
        // Once a crawler is known to be shut out, more examples of that say nothing new.
        let mut shut_out = HashSet::new();
        sections.retain(|section: &Section<'a>| {
            let news = |agents: &'a [String], known: &mut HashSet<_>| {
                agents.iter().filter(|&a| known.insert(a)).count()
            };
            section.whole_site != Some(WholeSite::Closed) || news(section.agents, &mut shut_out) > 0
        });
        // A long list of small crawlers must not push out those that matter most.
        let matters = |agent: &String| ["*", "Googlebot", "Bingbot"].contains(&agent.as_str());
        let total = sections.len();
        let shown: Vec<_> = (sections.into_iter().enumerate())
            .filter(|(place, section)| *place < MOST_SECTIONS || section.agents.iter().any(matters))
            .map(|(_, section)| section)
            .collect();
        let rest = left_out(total, shown.len(), "sets of crawlers");
        (shown, rest)
    }

    pub fn headline(&self) -> String {
        let whom = if self.agents == 1 {
            "this crawler".into()
        } else {
            format!("any of {} crawlers", self.agents)
        };
        let changes = count(self.diff.changes().len(), "change");
        match self.diff.outcome() {
            Outcome::Same => format!("Same: no URL changes its verdict for {whom}."),
            Outcome::Different if self.diff.is_complete() => format!("Different: {changes} of verdict."),
            Outcome::Different => format!("Different: {changes} of verdict, and the work limit may hide more."),
            _ => "Undecided: no change was found before the work limit. Try one --agent, or a smaller edit.".into(),
        }
    }
}

impl Section<'_> {
    pub fn is_alarming(&self) -> bool {
        matches!(self.whole_site, Some(WholeSite::Closed | WholeSite::MostlyClosed))
    }

    pub fn title(&self, quote: impl Fn(&str) -> String) -> String {
        let whom = crawlers(self.agents, quote);
        match self.whole_site {
            Some(WholeSite::Closed) => format!("The whole site is now closed to {whom}"),
            Some(WholeSite::MostlyClosed) => {
                format!("The site, but for what an Allow opens, is now closed to {whom}")
            }
            Some(WholeSite::Opened) => format!("The whole site is now open to {whom}"),
            Some(_) => format!("The site is no longer closed to {whom}"),
            None => format!("For {whom}"),
        }
    }
}

pub fn describe_rule(rule: Option<&Rule<'_>>, quote: impl Fn(&str) -> String) -> String {
    rule.map_or("no rule".into(), |rule| {
        format!("line {}: {}", rule.line(), quote(&rule.to_string()))
    })
}

pub fn describe_other(change: &OtherChange, quote: impl Fn(&str) -> String) -> String {
    let list = |values: &[String]| {
        crate::output::some_of(&Vec::from_iter(values.iter().map(|v| quote(v))), 5)
    };
    let what = match (change.removed(), change.added()) {
        ([], added) => format!("added {}", list(added)),
        (removed, []) => format!("removed {}", list(removed)),
        (removed, added) => format!("{} → {}", list(removed), list(added)),
    };
    match change.agents() {
        [] => format!("{}: {what}", change.directive()),
        agents => format!("{}: {what}, for {}", change.directive(), crawlers(agents, &quote)),
    }
}

/// Says how much was left out, if anything was.
pub fn left_out(total: usize, shown: usize, what: &str) -> Option<String> {
    (total > shown).then(|| format!("… and {} more {what}; --format json lists all", total - shown))
}
