//! Chooses the groups that a crawler obeys.

use std::cmp::Reverse;

use super::agent_list::AgentListTracker;
use super::group::{Group, Rule};
use super::key::Key;
use super::records::Record;
use crate::agent::Agent;
use crate::profile::naming::Naming;
use crate::profile::yandex;

/// The groups that one agent obeys in one file.
pub(crate) struct Selection<'a> {
    /// The name under which the agent is addressed, as the first of the groups spells it.
    pub name: &'a str,
    /// The index of the User-agent line whose value starts with that name.
    pub name_record: usize,
    pub groups: Vec<Group<'a>>,
    /// How well that name fits.
    preference: Preference,
}

impl<'a> Selection<'a> {
    /// Chooses among `groups`, which are in the order of the file. `None` if none fits.
    pub fn choose(groups: impl Iterator<Item = Group<'a>>, agent: &Agent<'_>) -> Option<Self> {
        let quirks = agent.profile().quirks();
        let initials = Initials::of(agent);
        let mut best: Option<Self> = None;
        for group in groups {
            let lines = group.agent_records().filter(|line| initials.may_match(line.value_bytes()));
            let matches =
                lines.filter_map(|line| Some((NameMatch::of(line.value(), agent)?, line)));
            let Some((found, line)) = matches.min_by_key(|(found, _)| found.preference) else {
                continue;
            };
            let NameMatch { preference, name } = found;
            let name_record = line.index;
            // A worse group is skipped, an equal one is merged, and a better one replaces all.
            match &mut best {
                Some(selection) if selection.preference < preference => {}
                Some(selection) if selection.preference == preference => {
                    selection.groups.push(group)
                }
                _ => best = Some(Self { name, name_record, groups: vec![group], preference }),
            }
            if quirks.takes_first_group {
                break;
            }
        }
        best
    }

    /// Whether the groups name the agent's own token, and not a fallback or `*`.
    pub fn is_for_own_token(&self, agent: &Agent<'_>) -> bool {
        // The agent `*` has no token of its own, so its first name is already a fallback.
        self.preference.token_index == 0 && agent.token() != "*"
    }

    pub fn rules(&self) -> impl Iterator<Item = Rule<'a>> {
        self.groups.iter().flat_map(Group::rules)
    }

    /// The Crawl-delay and extension lines addressed to the agent.
    ///
    /// Such a line does not close a group, so two agents with a delay each can share one. Each
    /// gets the lines below its own name, as the owner meant.
    pub fn settings(&self, agent: &Agent<'_>) -> Vec<Record<'a>> {
        if !self.groups.iter().any(Group::may_have_settings) {
            return Vec::new();
        }
        let preference_of = |value| NameMatch::of(value, agent).map(|found| found.preference);
        let chosen = Some(self.preference);
        let mut tracker = AgentListTracker::default();
        let mut is_addressed = false;
        let mut settings = Vec::new();
        for record in self.groups.iter().flat_map(Group::records) {
            if tracker.starts_list(record.key()) {
                is_addressed = false;
            }
            if record.key() == Key::UserAgent {
                is_addressed = is_addressed || preference_of(record.value()) == chosen;
            } else if is_addressed && record.key().is_group_setting() {
                settings.push(record);
            }
        }
        settings
    }
}

/// How a User-agent line addresses an agent.
#[derive(Clone, Copy)]
pub(crate) struct NameMatch<'a> {
    pub preference: Preference,
    /// The part of the line's value that matches.
    pub name: &'a str,
}

/// How well a name fits an agent. Lower is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Preference {
    /// The agent's own token comes first, then each fallback, and `*` last.
    token_index: usize,
    /// For Yandex, `YandexBot/3.0` comes before `YandexBot`. Zero for the other engines.
    length: Reverse<usize>,
}

impl Preference {
    const STAR: Self = Self { token_index: usize::MAX, length: Reverse(0) };
}

impl<'a> NameMatch<'a> {
    /// `None` if a line with this value does not address `agent`.
    #[inline(never)] // Few lines get this far, and the loop over all of them stays small.
    pub fn of(value: &'a str, agent: &Agent<'_>) -> Option<Self> {
        let naming = agent.profile().quirks().naming;
        if naming.is_star(value) {
            if !agent.obeys_star() {
                return None;
            }
            return Some(Self { preference: Preference::STAR, name: "*" });
        }
        if naming == Naming::Yandex {
            return Self::for_yandex(value, agent);
        }
        for (token_index, token) in agent.tokens().enumerate() {
            if let Some(name) = naming.matching_part(value, token) {
                let preference = Preference { token_index, length: Reverse(0) };
                return Some(Self { preference, name });
            }
        }
        None
    }

    fn for_yandex(value: &'a str, agent: &Agent<'_>) -> Option<Self> {
        let is_in_family = agent.tokens().any(|token| token.eq_ignore_ascii_case(yandex::FAMILY));
        let token_index = agent.tokens().position(|token| {
            Naming::Yandex.matching_part(value, token).is_some()
                || (is_in_family && yandex::is_short_for(value, token))
        })?;
        let preference = Preference { token_index, length: Reverse(value.len()) };
        Some(Self { preference, name: value })
    }
}

/// The first letters of an agent's names, as a set of bits. It rules most User-agent lines out.
pub(crate) struct Initials(u32);

impl Initials {
    pub fn of(agent: &Agent<'_>) -> Self {
        let mut bits = Self::bits_for(b"*");
        for token in agent.tokens() {
            bits |= Self::bits_for(token.as_bytes());
        }
        Self(bits)
    }

    #[inline]
    pub fn may_match(&self, value: &[u8]) -> bool {
        self.0 & Self::bits_for(value) != 0
    }

    #[inline]
    fn bits_for(name: &[u8]) -> u32 {
        match name.first() {
            // The two cases of a letter are 32 apart, so they get the same bit.
            Some(initial) => 1 << (initial % 32),
            None => u32::MAX,
        }
    }
}
