//! Groups and their lines, as one profile sees them.

use std::fmt;

use super::key::Key;
use super::records::{Record, Records};
use crate::profile::leniency::Leniency;
use crate::profile::quirks::Quirks;

/// One or more User-agent lines and the rules that follow them, if any do.
#[derive(Clone, Copy)]
pub struct Group<'a> {
    file: &'a Records,
    leniency: Leniency,
    // These three are indices into the file's records. Without rules, the last two are equal.
    start: usize,
    first_rule: usize,
    end: usize,
}

impl<'a> Group<'a> {
    /// The number of the group's first line, counting from 1.
    pub fn line(&self) -> u32 {
        self.file.get(self.start).line()
    }

    /// The User-agent lines.
    pub fn agents(&self) -> impl Iterator<Item = AgentLine<'a>> + use<'a> {
        self.agent_records().map(|record| AgentLine { value: record.value(), line: record.line() })
    }

    /// The Allow and Disallow lines in the order of the file, empty ones included.
    pub fn rules(&self) -> impl Iterator<Item = Rule<'a>> + use<'a> {
        self.rule_records().map(Rule::new)
    }

    /// The index of its first record.
    pub(crate) fn start(&self) -> u32 {
        self.start as u32
    }

    pub(crate) fn records(&self) -> impl Iterator<Item = Record<'a>> + use<'a> {
        self.file.visible(self.start..self.end, self.leniency)
    }

    /// Counts the records that this profile does not understand, too.
    pub(crate) fn record_count(&self) -> usize {
        self.end - self.start
    }

    /// Counts the other records among its rules, too.
    pub(crate) fn max_rule_count(&self) -> usize {
        self.end - self.first_rule
    }

    /// False for most groups, and quick to find out.
    pub(crate) fn may_have_settings(&self) -> bool {
        self.file.keys(self.start..self.end).any(Key::is_group_setting)
    }

    pub(crate) fn records_before_rules(&self) -> impl Iterator<Item = Record<'a>> + use<'a> {
        self.file.visible(self.start..self.first_rule, self.leniency)
    }

    pub(crate) fn agent_records(&self) -> impl Iterator<Item = Record<'a>> + use<'a> {
        self.records_before_rules().filter(|record| record.key() == Key::UserAgent)
    }

    pub(crate) fn rule_records(&self) -> impl Iterator<Item = Record<'a>> + Clone + use<'a> {
        let records = self.file.visible(self.first_rule..self.end, self.leniency);
        records.filter(|record| record.key().is_rule())
    }
}

impl fmt::Debug for Group<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let agents: Vec<_> = self.agents().collect();
        let rules: Vec<_> = self.rules().collect();
        f.debug_struct("Group").field("agents", &agents).field("rules", &rules).finish()
    }
}

/// The groups of a file, in order.
///
/// A User-agent line opens a new group only after a rule. Blank lines and other records do not
/// separate two groups (RFC 9309 §2.2.4), unless the profile needs adjacent agents.
pub(super) struct Groups<'a> {
    file: &'a Records,
    quirks: &'static Quirks,
    /// The index of the next group's first record.
    next_start: usize,
}

impl<'a> Groups<'a> {
    #[inline]
    pub fn new(file: &'a Records, quirks: &'static Quirks) -> Self {
        Self { file, quirks, next_start: file.find(0, quirks.leniency, is_user_agent) }
    }

    /// The groups from the one with this [`Group::start`] on.
    pub fn starting_at(file: &'a Records, quirks: &'static Quirks, start: u32) -> Self {
        Self { file, quirks, next_start: start as usize }
    }

    /// No groups, for a crawler that does not read the file.
    pub fn none(file: &'a Records, quirks: &'static Quirks) -> Self {
        Self { file, quirks, next_start: file.len() }
    }

    /// The index of the first rule after `start`, or of a User-agent line before it that stands
    /// apart from the one above. Failing both, the end of the file.
    #[inline(never)] // Keeps the loop of the other profiles small.
    fn end_of_adjacent_agents(file: &Records, start: usize, leniency: Leniency) -> usize {
        let mut last_agent = start;
        loop {
            let next =
                file.find(last_agent + 1, leniency, |key| is_user_agent(key) || key.is_rule());
            let is_agent = next < file.len() && is_user_agent(file.get(next).key());
            if !is_agent || !file.are_adjacent(last_agent, next) {
                return next;
            }
            last_agent = next;
        }
    }
}

impl<'a> Iterator for Groups<'a> {
    type Item = Group<'a>;

    #[inline]
    fn next(&mut self) -> Option<Group<'a>> {
        let Self { file, quirks, next_start: start } = *self;
        let leniency = quirks.leniency;
        if start == file.len() {
            return None;
        }
        let first_rule = if quirks.needs_adjacent_agents {
            Self::end_of_adjacent_agents(file, start, leniency)
        } else {
            file.find(start, leniency, Key::is_rule)
        };
        let end = file.find(first_rule, leniency, is_user_agent);
        self.next_start = end;
        Some(Group { file, leniency, start, first_rule, end })
    }
}

#[inline]
fn is_user_agent(key: Key) -> bool {
    key == Key::UserAgent
}

/// A User-agent line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AgentLine<'a> {
    value: &'a str,
    line: u32,
}

impl<'a> AgentLine<'a> {
    /// The text after the colon, as written.
    pub fn value(&self) -> &'a str {
        self.value
    }

    /// The line's number, counting from 1.
    pub fn line(&self) -> u32 {
        self.line
    }
}

/// An Allow or Disallow line. It displays as `Disallow: /cart/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule<'a> {
    pattern: &'a str,
    line: u32,
    is_allow: bool,
}

impl<'a> Rule<'a> {
    #[inline]
    pub(crate) fn new(record: Record<'a>) -> Self {
        let is_allow = record.key() == Key::Allow;
        Self { pattern: record.value(), line: record.line(), is_allow }
    }

    /// True for Allow, false for Disallow.
    pub fn is_allow(&self) -> bool {
        self.is_allow
    }

    /// The text after the colon, as written, except that bytes which are not UTF-8 are escaped.
    pub fn pattern(&self) -> &'a str {
        self.pattern
    }

    /// The line's number, counting from 1.
    pub fn line(&self) -> u32 {
        self.line
    }
}

impl fmt::Display for Rule<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = if self.is_allow { Key::Allow } else { Key::Disallow };
        let space = if self.pattern.is_empty() { "" } else { " " };
        write!(f, "{}:{space}{}", key.name(), self.pattern)
    }
}
