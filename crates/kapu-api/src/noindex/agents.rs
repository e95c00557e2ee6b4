//! Whom a noindex is for.

use kapu::{Agent, Claim, Crawler, Purpose};
use kapu_author::edit::Who;
use kapu_messages::{Message, message};

use super::target::Target;
use crate::agent::lookalike_warnings;
use crate::error::Error;
use crate::phrases::few_crawlers;

/// The names that engines document for a meta tag, and for a header.
const NAMES_IN_A_TAG: [&str; 4] = ["googlebot", "googlebot-news", "bingbot", "yandex"];
const NAMES_IN_A_HEADER: [&str; 2] = ["googlebot", "googlebot-news"];

pub(super) struct TargetAgents<'a> {
    /// The names that the noindex is addressed to. None, if it is for all.
    pub names: Vec<String>,
    /// The crawlers that must be able to see it.
    pub agents: Vec<Agent<'a>>,
}

impl<'a> TargetAgents<'a> {
    pub fn parse(texts: &'a [String]) -> Result<Self, Error> {
        let mut is_for_all = texts.is_empty();
        let mut agents = Vec::new();
        for text in texts {
            let invalid = |cause| Error::InvalidValue { text: text.clone(), cause };
            match Who::parse(text).map_err(invalid)? {
                Who::Purpose(Purpose::Search) => is_for_all = true,
                Who::Purpose(purpose) => {
                    agents.extend(Crawler::with_purpose(purpose).map(Agent::from))
                }
                Who::Token(token) if token == "*" => is_for_all = true,
                Who::Token(_) => agents.push(Agent::new(text.trim())),
            }
        }

        let mut names = Vec::new();
        if is_for_all {
            agents.extend(search_engines());
        } else {
            names = agents.iter().map(name_in_a_directive).collect();
            names.sort_unstable();
            names.dedup();
        }
        Ok(Self { names, agents })
    }

    pub fn is_for_all(&self) -> bool {
        self.names.is_empty()
    }

    pub fn warnings(&self, target: Target) -> Vec<Message> {
        let mut warnings = lookalike_warnings(&self.agents);
        if self.is_for_all() {
            return warnings;
        }
        warnings.push(message!(noindex_warning_only_for, agents = few_crawlers(self.tokens())));

        let (engines, others): (Vec<_>, Vec<_>) =
            self.agents.iter().partition(|agent| may_be_search_engine(agent));
        if !others.is_empty() {
            let agents = few_crawlers(others.into_iter().map(Agent::token).collect());
            warnings.push(message!(noindex_warning_no_search_engine, agents));
        }
        let unconfirmed = engines.into_iter().filter(|agent| !has_documented_name(agent, target));
        let unconfirmed: Vec<_> = unconfirmed.map(Agent::token).collect();
        if !unconfirmed.is_empty() {
            warnings.push(message!(
                noindex_warning_name_unconfirmed,
                agents = few_crawlers(unconfirmed)
            ));
        }
        if target == Target::Headers && self.names.len() > 1 {
            warnings.push(message!(noindex_warning_names_joined));
        }
        warnings
    }

    pub fn tokens(&self) -> Vec<&'a str> {
        self.agents.iter().map(Agent::token).collect()
    }
}

fn may_be_search_engine(agent: &Agent<'_>) -> bool {
    let has_an_index = |purpose: &Purpose| matches!(purpose, Purpose::Search | Purpose::AiSearch);
    agent.crawler().is_none_or(|crawler| crawler.purposes().iter().any(has_an_index))
}

fn has_documented_name(agent: &Agent<'_>, target: Target) -> bool {
    let documented = if target == Target::Html { &NAMES_IN_A_TAG[..] } else { &NAMES_IN_A_HEADER };
    documented.contains(&name_in_a_directive(agent).as_str())
}

/// Those that robots.txt can keep from a page.
fn search_engines<'a>() -> impl Iterator<Item = Agent<'a>> {
    let obeys = |crawler: &&Crawler| !crawler.is_retired() && crawler.obeys_rules() != Claim::No;
    Crawler::with_purpose(Purpose::Search).filter(obeys).map(Agent::from)
}

/// A token has only letters, digits, spaces and `-_.`, so it is safe in a tag and between quotes.
fn name_in_a_directive(agent: &Agent<'_>) -> String {
    match agent.token() {
        "YandexBot" => "yandex".to_owned(),
        token => token.to_ascii_lowercase(),
    }
}
