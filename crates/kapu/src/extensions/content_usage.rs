//! Content-Usage: what may be done with a page once it is fetched, as in `train-ai=n, search=y`.

use super::scope::{self, stricter};

/// The value that RFC 9651 gives to a key that stands alone.
const IMPLIED_VALUE: &str = "?1";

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
            let Some(usage) = Self::parse(statement) else { continue };
            combined.train_ai = stricter(combined.train_ai, usage.train_ai);
            combined.ai_use = stricter(combined.ai_use, usage.ai_use);
            combined.search = stricter(combined.search, usage.search);
        }
        combined
    }

    /// Unknown keys are allowed, but something must be stated and each known key needs an answer.
    pub(super) fn is_well_formed(value: &str) -> bool {
        let (_, statement) = scope::split(value);
        let mut known_members = statement.split(',').filter(|member| has_known_key(member));
        Self::states_something(statement) && known_members.all(Self::states_something)
    }

    fn states_something(statement: &str) -> bool {
        Self::parse(statement).is_some_and(|usage| usage != Self::default())
    }

    /// Reads an RFC 9651 dictionary of bare items. One fault voids the whole statement.
    fn parse(statement: &str) -> Option<Self> {
        let mut usage = Self::default();
        for member in statement.split(',') {
            let member = member.trim();
            let (item, _parameters) = member.split_once(';').unwrap_or((member, ""));
            let (key, value) = item.split_once('=').unwrap_or((item, IMPLIED_VALUE));
            if !is_valid_key(key) || !is_valid_value(value) {
                return None;
            }
            match key {
                "train-ai" => usage.train_ai = parse_answer(value),
                "ai-use" => usage.ai_use = parse_answer(value),
                "search" => usage.search = parse_answer(value),
                _ => {}
            }
        }
        Some(usage)
    }
}

fn has_known_key(member: &str) -> bool {
    let key = member.trim().split('=').next();
    matches!(key, Some("train-ai" | "ai-use" | "search"))
}

fn is_valid_key(key: &str) -> bool {
    let starts_well = matches!(key.as_bytes(), [b'a'..=b'z' | b'*', ..]);
    let is_key_byte = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-' | b'.' | b'*');
    starts_well && key.bytes().all(is_key_byte)
}

fn is_valid_value(value: &str) -> bool {
    let is_string_or_list = value.starts_with(['"', '(']);
    !value.is_empty() && (is_string_or_list || !value.contains(' '))
}

fn parse_answer(value: &str) -> Option<bool> {
    match value {
        "y" => Some(true),
        "n" => Some(false),
        _ => None,
    }
}
