//! Groups and their lines, as one profile sees them.

use std::fmt;

use crate::records::{Record, Records};
use crate::syntax::{Key, Leniency};

/// One or more User-agent lines and the rules that follow them.
#[derive(Clone, Copy)]
pub struct Group<'a> {
    file: &'a Records,
    leniency: Leniency,
    /// Indices into the file's records: the first agent, the first rule, and the next group.
    start: usize,
    rules: usize,
    end: usize,
}

impl<'a> Group<'a> {
    /// Only a rule closes a list of agents; blank lines and other records do not (RFC 9309 §2.2.4).
    pub(crate) fn all(file: &'a Records, leniency: Leniency) -> impl Iterator<Item = Self> {
        let find = move |from, wanted: fn(Key) -> bool| file.find(from, leniency, wanted);
        let mut next = find(0, |key| key == Key::UserAgent);
        std::iter::from_fn(move || {
            let start = next;
            let rules = find(start, Key::is_rule);
            next = find(rules, |key| key == Key::UserAgent);
            (start < next).then_some(Self { file, leniency, start, rules, end: next })
        })
    }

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

    pub(crate) fn agent_records(&self) -> impl Iterator<Item = Record<'a>> + use<'a> {
        let records = self.file.visible(self.start..self.rules, self.leniency);
        records.filter(|record| record.key() == Key::UserAgent)
    }

    pub(crate) fn rule_records(&self) -> impl Iterator<Item = Record<'a>> + Clone + use<'a> {
        let records = self.file.visible(self.rules..self.end, self.leniency);
        records.filter(|record| record.key().is_rule())
    }

    pub(crate) fn rules_with(&self, key: Key) -> impl Iterator<Item = Record<'a>> + use<'a> {
        self.file
            .visible(self.rules..self.end, self.leniency)
            .filter(move |record| record.key() == key)
    }

    pub(crate) fn record_count(&self) -> usize {
        self.end - self.start
    }

    pub(crate) fn records(&self) -> impl Iterator<Item = Record<'a>> + use<'a> {
        self.file.visible(self.start..self.end, self.leniency)
    }
}

impl fmt::Debug for Group<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Group")
            .field("agents", &Vec::from_iter(self.agents()))
            .field("rules", &Vec::from_iter(self.rules()))
            .finish()
    }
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
    allow: bool,
}

impl<'a> Rule<'a> {
    #[inline]
    pub(crate) fn new(record: Record<'a>) -> Self {
        Self { pattern: record.value(), line: record.line(), allow: record.key() == Key::Allow }
    }

    /// True for Allow, false for Disallow.
    pub fn is_allow(&self) -> bool {
        self.allow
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
        let key = if self.allow { Key::Allow } else { Key::Disallow };
        let space = if self.pattern.is_empty() { "" } else { " " };
        write!(f, "{}:{space}{}", key.name(), self.pattern)
    }
}
