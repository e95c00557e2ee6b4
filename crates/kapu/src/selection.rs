//! Chooses the groups that a crawler obeys.

use crate::profile::Naming;
use crate::records::Record;
use crate::syntax::{AgentListTracker, Key};
use crate::{Agent, Group, Rule};

/// The groups that one agent obeys in one file.
pub(crate) struct Selection<'a> {
    /// The name under which the agent is addressed, as the first of the groups spells it.
    pub name: &'a str,
    pub groups: Vec<Group<'a>>,
}

impl<'a> Selection<'a> {
    /// Chooses among `groups`, which are in the order of the file. `None` if none fits.
    pub fn choose(groups: impl Iterator<Item = Group<'a>>, agent: &Agent<'_>) -> Option<Self> {
        let quirks = agent.profile().quirks();
        let mut best: Option<(usize, Self)> = None;
        let initials = Initials::of(agent);
        for group in groups {
            let lines = group.agent_records().filter(|line| initials.admit(line.bytes()));
            let fits = lines.filter_map(|line| fit(line.value(), agent));
            let Some((preference, name)) = fits.min_by_key(|&(preference, _)| preference) else {
                continue;
            };
            match &mut best {
                Some((held, _)) if *held < preference => {}
                Some((held, selection)) if *held == preference => selection.groups.push(group),
                _ => best = Some((preference, Self { name, groups: vec![group] })),
            }
            if quirks.takes_first_group {
                break;
            }
        }
        best.map(|(_, selection)| selection)
    }

    pub fn rules(&self) -> impl Iterator<Item = Rule<'a>> {
        self.groups.iter().flat_map(Group::rules)
    }

    /// The Crawl-delay and extension lines addressed to the agent.
    ///
    /// Such a line does not close a group, so two agents with a delay each can share one. Each
    /// gets the lines below its own name, as the owner meant.
    pub fn settings(&self, agent: &Agent<'_>) -> Vec<Record<'a>> {
        let preference = |value| fit(value, agent).map(|(preference, _)| preference);
        let chosen = preference(self.name);
        let mut tracker = AgentListTracker::default();
        let mut is_addressed = false;
        let mut settings = Vec::new();
        for record in self.groups.iter().flat_map(Group::records) {
            if tracker.starts_list(record.key()) {
                is_addressed = false;
            }
            if record.key() == Key::UserAgent {
                is_addressed = is_addressed || preference(record.value()) == chosen;
            } else if is_addressed && record.key().is_group_setting() {
                settings.push(record);
            }
        }
        settings
    }
}

/// The letters that a User-agent value which fits an agent can begin with. They rule most out.
struct Initials(u32);

impl Initials {
    fn of(agent: &Agent<'_>) -> Self {
        Self(agent.tokens().fold(Self::bit(b"*"), |bits, token| bits | Self::bit(token.as_bytes())))
    }

    #[inline]
    fn admit(&self, value: &[u8]) -> bool {
        self.0 & Self::bit(value) != 0
    }

    /// The same for both letter cases.
    #[inline]
    fn bit(text: &[u8]) -> u32 {
        text.first().map_or(u32::MAX, |byte| 1 << (byte % 32))
    }
}

/// How well a User-agent value fits (lower is better), and the part of it that does.
#[inline]
pub(crate) fn fit<'a>(value: &'a str, agent: &Agent<'_>) -> Option<(usize, &'a str)> {
    let naming = agent.profile().quirks().naming;
    if naming.is_star(value) {
        return agent.obeys_star().then_some((usize::MAX, &value[..1]));
    }
    let mut tokens = agent.tokens().enumerate();
    tokens.find_map(|(preference, token)| Some((preference, naming.part_naming(value, token)?)))
}

/// Whether a User-agent line with this value names `token`, which may be `*`, under any profile.
pub fn names_agent(value: &str, token: &str) -> bool {
    match Naming::LeadingToken {
        naming if token == "*" => naming.is_star(value),
        naming => naming.part_naming(value, token).is_some(),
    }
}

pub(crate) const fn is_token_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-')
}

impl Naming {
    #[inline]
    pub(crate) fn is_star(self, value: &str) -> bool {
        match value.as_bytes() {
            [b'*'] => true,
            [b'*', b' ' | b'\t'..=b'\r', ..] => !matches!(self, Self::WholeValue),
            _ => false,
        }
    }

    /// The token that `value` starts with.
    pub(crate) fn leading_token(self, value: &str) -> &str {
        let takes_digits = !matches!(self, Self::LeadingLetters);
        let belongs = |&byte: &u8| is_token_byte(byte) && (takes_digits || !byte.is_ascii_digit());
        &value[..value.bytes().take_while(belongs).count()]
    }

    /// What a value has in common with every token that it names.
    pub(crate) fn index_key(self, value: &str) -> String {
        self.leading_token(value).to_ascii_lowercase()
    }

    /// The part of `value` that names `token`, if any does.
    #[inline]
    pub(crate) fn part_naming<'a>(self, value: &'a str, token: &str) -> Option<&'a str> {
        let shared = value.len().min(token.len());
        let (part, rest) = value.split_at_checked(shared)?;
        let (token_part, token_rest) = token.as_bytes().split_at(shared);
        if !part.as_bytes().eq_ignore_ascii_case(token_part) {
            return None;
        }
        let names = match self {
            Self::WholeValue => rest.is_empty() && token_rest.is_empty(),
            Self::LeadingLetters => self.leading_token(value).len() == token.len(),
            // A name of several words answers to its first ones: `Sogou` for `Sogou web spider`.
            Self::LeadingToken => {
                shared > 0
                    && matches!(token_rest, [] | [b' ', ..])
                    && !rest.bytes().next().is_some_and(is_token_byte)
            }
        };
        names.then_some(part)
    }
}
