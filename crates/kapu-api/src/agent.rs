//! Reads the names by which users mean crawlers.

use kapu::{Agent, Crawler, Profile};
use kapu_author::edit::{Who, is_list};

use crate::error::Error;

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

/// Like [`one`], except that a purpose such as `ai-training` stands for all its crawlers.
pub(crate) fn one_or_purpose(name: &str) -> Result<Vec<Agent<'_>>, Error> {
    if let Ok(Who::Purpose(purpose)) = Who::parse(name) {
        return Ok(Crawler::with_purpose(purpose).map(Agent::from).collect());
    }
    Ok(vec![one(name)?])
}

/// `agent` with the profile that a request asks for, or else with its own.
pub(crate) fn read_as(agent: Agent<'_>, profile: Option<Profile>) -> Agent<'_> {
    match profile {
        Some(profile) => agent.with_profile(profile),
        None => agent,
    }
}
