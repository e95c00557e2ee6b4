//! Content-Usage: what may be done with a page once it is fetched, as in `train-ai=n, search=y`.

use super::dictionary::{self, Member};
use super::scope::{self, stricter};

/// What Content-Usage lines state about a URL. `None` means that they do not say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ContentUsage {
    train_ai: Option<bool>,
    ai_use: Option<bool>,
    search: Option<bool>,
}

impl ContentUsage {
    /// `train-ai=`: may models be trained on it?
    pub fn train_ai(&self) -> Option<bool> {
        self.train_ai
    }

    /// `ai-use=`: may it be given to a model as input?
    pub fn ai_use(&self) -> Option<bool> {
        self.ai_use
    }

    /// `search=`: may it be indexed for search results?
    pub fn search(&self) -> Option<bool> {
        self.search
    }

    pub(super) fn for_url<'a>(values: impl Iterator<Item = &'a str>, url: &str) -> Self {
        let mut combined = Self::default();
        for statement in scope::most_specific(values, url) {
            let Some(members) = dictionary::parse(statement.as_bytes()) else { continue };
            let usage = Self::of_members(&members);
            combined.train_ai = stricter(combined.train_ai, usage.train_ai);
            combined.ai_use = stricter(combined.ai_use, usage.ai_use);
            combined.search = stricter(combined.search, usage.search);
        }
        combined
    }

    /// Unknown keys are allowed, but something must be stated and each known key needs an answer.
    pub(super) fn is_well_formed(value: &str) -> bool {
        let (_, statement) = scope::split(value);
        let Some(members) = dictionary::parse(statement.as_bytes()) else { return false };
        let mut known_members = members.iter().filter(|member| has_known_key(member));
        let states_something = Self::of_members(&members) != Self::default();
        states_something && known_members.all(|member| answer(member).is_some())
    }

    /// The last member of a key counts, even if it is no answer (draft-ietf-aipref-vocab-07 §6.5.1).
    pub(crate) fn of_members(members: &[Member<'_>]) -> Self {
        let mut usage = Self::default();
        for member in members {
            match member.key {
                b"train-ai" => usage.train_ai = answer(member),
                b"ai-use" => usage.ai_use = answer(member),
                b"search" => usage.search = answer(member),
                _ => {}
            }
        }
        usage
    }
}

fn has_known_key(member: &Member<'_>) -> bool {
    matches!(member.key, b"train-ai" | b"ai-use" | b"search")
}

fn answer(member: &Member<'_>) -> Option<bool> {
    match member.value {
        b"y" => Some(true),
        b"n" => Some(false),
        _ => None,
    }
}
