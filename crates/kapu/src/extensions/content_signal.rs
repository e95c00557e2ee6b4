//! Content-Signal: what may be done with a fetched page, as in `search=yes, ai-train=no`.

use strum::{VariantArray, VariantNames};

use super::scope::{self, stricter};
use crate::base::names::impl_names;

/// What Content-Signal lines state about a URL. `None` means that they do not say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ContentSignal {
    search: Option<bool>,
    ai_input: Option<bool>,
    ai_train: Option<bool>,
    content_use: Option<ContentUse>,
}

/// The `use=` of a Content-Signal, from the narrowest to the widest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum ContentUse {
    /// `use=immediate`
    Immediate,
    /// `use=reference`
    Reference,
    /// `use=full`
    Full,
}

impl_names!(ContentUse);

impl ContentSignal {
    /// `search=`: may it be indexed for search results?
    pub fn search(&self) -> Option<bool> {
        self.search
    }

    /// `ai-input=`: may it be given to a model at answer time?
    pub fn ai_input(&self) -> Option<bool> {
        self.ai_input
    }

    /// `ai-train=`: may models be trained on it?
    pub fn ai_train(&self) -> Option<bool> {
        self.ai_train
    }

    /// `use=`: how much of it may be kept and reused?
    pub fn content_use(&self) -> Option<ContentUse> {
        self.content_use
    }

    pub(super) fn for_url<'a>(values: impl Iterator<Item = &'a str>, url: &str) -> Self {
        let mut combined = Self::default();
        for statement in scope::most_specific(values, url) {
            combined.add(statement);
        }
        combined
    }

    /// Every pair must state something.
    pub(super) fn is_well_formed(value: &str) -> bool {
        let (_, statement) = scope::split(value);
        Self::is_understood(statement)
    }

    /// Whether every pair of `statement` states something.
    pub(crate) fn is_understood(statement: &str) -> bool {
        statement.split(',').all(|pair| Self::parse(pair) != Self::default())
    }

    pub(crate) fn parse(statement: &str) -> Self {
        let mut signal = Self::default();
        signal.add(statement);
        signal
    }

    /// Skips the pairs that it does not understand. The policy gives the order of pairs no meaning,
    /// so a later one never takes back a "no".
    fn add(&mut self, statement: &str) {
        for pair in statement.to_ascii_lowercase().split(',') {
            let Some((key, value)) = pair.split_once('=') else { continue };
            let value = value.trim();
            let answer = parse_answer(value);
            match key.trim() {
                "search" => self.search = stricter(self.search, answer),
                "ai-input" => self.ai_input = stricter(self.ai_input, answer),
                "ai-train" => self.ai_train = stricter(self.ai_train, answer),
                "use" => {
                    self.content_use = stricter(self.content_use, ContentUse::from_name(value))
                }
                _ => {}
            }
        }
    }
}

fn parse_answer(value: &str) -> Option<bool> {
    match value {
        "yes" => Some(true),
        "no" => Some(false),
        _ => None,
    }
}
