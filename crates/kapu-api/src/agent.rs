//! Reads the names by which users mean crawlers.

use std::collections::HashSet;

use kapu::{Agent, Crawler, Profile, Purpose};
use kapu_author::edit::{InvalidValue, Who, is_list, warning_on_name};
use kapu_author::lookalike::crawlers_meant_by;
use kapu_input::has_http_scheme;
use kapu_messages::{Message, alternatives, list, message, value};

use crate::error::Error;

const MAX_SUGGESTIONS: usize = 5;

/// The one crawler that `name` means: a token, a whole User-Agent header, or `*`.
///
/// An empty name, a list or a purpose is refused, since it would pass for an unknown crawler.
pub fn one(name: &str) -> Result<Agent<'_>, Error> {
    if name.trim().is_empty() {
        return Err(Error::EmptyAgent);
    }
    if is_list(name) {
        return Err(Error::AgentList { name: name.to_owned() });
    }
    if let Ok(Who::Purpose(purpose)) = Who::parse(name) {
        return Err(Error::PurposeForAgent { name: name.to_owned(), purpose });
    }
    Ok(Agent::new(name))
}

/// Whether `text` starts as a path or a web address does. No crawler's token does.
#[inline]
pub fn starts_like_a_url(text: &str) -> bool {
    let text = text.trim_ascii_start();
    match text.as_bytes().first() {
        Some(b'/') => true,
        Some(b'h' | b'H') => has_http_scheme(text),
        _ => false,
    }
}

/// Whether `name` is a path or a URL, and no User-Agent header. A header may start with its
/// operator's address, as `https://example.com/bot (Acme)` does.
#[inline]
pub fn is_url(name: &str) -> bool {
    if !starts_like_a_url(name) {
        return false;
    }
    let name = name.trim_ascii();
    name.starts_with('/') || !name.contains(' ')
}

/// Warns of each name that looks like a slip for a known crawler or a purpose. `GTPBot` would otherwise get
/// the answer for any unknown crawler, and pass for GPTBot.
pub fn lookalike_warnings(agents: &[Agent<'_>]) -> Vec<Message> {
    let mut warnings = Vec::new();
    for agent in agents.iter().filter(|agent| agent.crawler().is_none()) {
        if let Some(warning) = lookalike_warning(agent.token())
            && !warnings.contains(&warning)
        {
            warnings.push(warning);
        }
    }
    warnings
}

fn lookalike_warning(token: &str) -> Option<Message> {
    let name = value(token);
    if let Err(InvalidValue::MisspelledPurpose | InvalidValue::WordForEveryone) = Who::parse(token)
    {
        let names = Purpose::ALL.iter().map(|purpose| purpose.name());
        let purposes = list(names, Purpose::ALL.len());
        return Some(message!(agent_like_a_purpose, name, purposes));
    }
    let meant = crawlers_meant_by(token);
    if meant.is_empty() {
        return None;
    }
    let crawlers = alternatives(meant.into_iter().map(Crawler::token), MAX_SUGGESTIONS);
    Some(message!(agent_lookalike, name, crawlers))
}

/// Like [`one`], except that a purpose such as `ai-training` stands for all its crawlers.
pub(crate) fn one_or_purpose(name: &str) -> Result<Vec<Agent<'_>>, Error> {
    if let Ok(Who::Purpose(purpose)) = Who::parse(name) {
        return Ok(Crawler::with_purpose(purpose).map(Agent::from).collect());
    }
    Ok(vec![one(name)?])
}

/// The crawlers that `names` mean, once each. A name may be a purpose.
pub fn several(names: &[String]) -> Result<Vec<Agent<'_>>, Error> {
    let mut agents = Vec::new();
    for name in names {
        agents.extend(one_or_purpose(name)?);
    }
    let mut seen_tokens = HashSet::new();
    agents.retain(|agent| seen_tokens.insert(agent.token().to_ascii_lowercase()));
    Ok(agents)
}

/// False for a name whose block would pass for protection: a retired one, or a slip such as `GPT-Bot`.
pub(crate) fn is_in_use(token: &str) -> bool {
    match Crawler::find(token) {
        Some(crawler) => !crawler.is_retired(),
        None => token == "*" || warning_on_name(token).is_none(),
    }
}

/// `agent` with the profile that a request asks for, or else with its own.
pub(crate) fn read_as(agent: Agent<'_>, profile: Option<Profile>) -> Agent<'_> {
    match profile {
        Some(profile) => agent.with_profile(profile),
        None => agent,
    }
}
