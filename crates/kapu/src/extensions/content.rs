//! Content-Signal and Content-Usage: what may be done with a page once it is fetched.

use strum::{VariantArray, VariantNames};

use super::scope_weight;
use crate::names::impl_names;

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

    pub(crate) fn for_url<'a>(lines: impl Iterator<Item = &'a str>, url: &str) -> Self {
        let statements = most_specific(lines, url).into_iter().map(Self::parse);
        statements.fold(Self::default(), |a, b| Self {
            search: stricter(a.search, b.search),
            ai_input: stricter(a.ai_input, b.ai_input),
            ai_train: stricter(a.ai_train, b.ai_train),
            content_use: stricter(a.content_use, b.content_use),
        })
    }

    pub(crate) fn is_well_formed(value: &str) -> bool {
        split_scope(value).1.split(',').all(|pair| Self::parse(pair) != Self::default())
    }

    fn parse(statement: &str) -> Self {
        let mut signal = Self::default();
        let statement = statement.to_ascii_lowercase();
        for (key, value) in statement.split(',').filter_map(|pair| pair.split_once('=')) {
            let value = value.trim();
            let answer = matches!(value, "yes" | "no").then_some(value == "yes");
            match (key.trim(), value) {
                ("search", _) => signal.search = answer,
                ("ai-input", _) => signal.ai_input = answer,
                ("ai-train", _) => signal.ai_train = answer,
                ("use", "immediate") => signal.content_use = Some(ContentUse::Immediate),
                ("use", "reference") => signal.content_use = Some(ContentUse::Reference),
                ("use", "full") => signal.content_use = Some(ContentUse::Full),
                _ => {}
            }
        }
        signal
    }
}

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

    pub(crate) fn for_url<'a>(lines: impl Iterator<Item = &'a str>, url: &str) -> Self {
        let statements = most_specific(lines, url).into_iter().filter_map(Self::parse);
        statements.fold(Self::default(), |a, b| Self {
            train_ai: stricter(a.train_ai, b.train_ai),
            ai_use: stricter(a.ai_use, b.ai_use),
            search: stricter(a.search, b.search),
        })
    }

    /// Unknown keys are allowed, but something must be stated and no known key may be spoilt.
    pub(crate) fn is_well_formed(value: &str) -> bool {
        let statement = split_scope(value).1;
        let states_something =
            |text| Self::parse(text).is_some_and(|usage| usage != Self::default());
        let is_known = |pair: &&str| {
            matches!(pair.trim().split('=').next(), Some("train-ai" | "ai-use" | "search"))
        };
        states_something(statement) && statement.split(',').filter(is_known).all(states_something)
    }

    /// Reads an RFC 9651 dictionary of bare items. One fault voids the whole statement.
    fn parse(statement: &str) -> Option<Self> {
        let mut usage = Self::default();
        for member in statement.split(',') {
            let item = member.trim().split(';').next()?;
            let (key, value) = item.split_once('=').unwrap_or((item, "?1"));
            let is_key = key.starts_with(|c: char| c.is_ascii_lowercase() || c == '*')
                && key
                    .bytes()
                    .all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-' | b'.' | b'*'));
            if !is_key
                || value.is_empty()
                || (value.contains(' ') && !value.starts_with(['"', '(']))
            {
                return None;
            }
            let answer = matches!(value, "y" | "n").then_some(value == "y");
            match key {
                "train-ai" => usage.train_ai = answer,
                "ai-use" => usage.ai_use = answer,
                "search" => usage.search = answer,
                _ => {}
            }
        }
        Some(usage)
    }
}

/// Splits a value into its optional path and its statement.
fn split_scope(value: &str) -> (Option<&str>, &str) {
    if !value.starts_with('/') {
        return (None, value);
    }
    let (scope, statement) = value.split_once([' ', '\t']).unwrap_or((value, ""));
    (Some(scope), statement.trim_start())
}

/// The statements of the lines with the longest path that matches `url`.
fn most_specific<'a>(lines: impl Iterator<Item = &'a str>, url: &str) -> Vec<&'a str> {
    let weighed: Vec<_> = lines
        .map(split_scope)
        .filter_map(|(scope, statement)| Some((scope_weight(scope, url)?, statement)))
        .collect();
    let longest = weighed.iter().map(|&(weight, _)| weight).max();
    weighed.into_iter().filter(|&(weight, _)| Some(weight) == longest).map(|(_, s)| s).collect()
}

fn stricter<T: Ord>(a: Option<T>, b: Option<T>) -> Option<T> {
    a.into_iter().chain(b).min()
}
