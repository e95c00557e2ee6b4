//! An [`Agent`] that owns its names.

use kapu::{Agent, Profile};

#[derive(Clone, Debug)]
pub(super) struct OwnedAgent {
    token: String,
    fallbacks: Vec<String>,
    profile: Profile,
    is_raw: bool,
}

impl OwnedAgent {
    pub fn new(agent: Agent<'_>) -> Self {
        Self {
            token: agent.token().into(),
            fallbacks: agent.fallbacks().iter().map(|&token| token.into()).collect(),
            profile: agent.profile(),
            is_raw: agent.is_raw(),
        }
    }

    pub fn token(&self) -> &str {
        &self.token
    }

    pub fn with<T>(&self, work: impl FnOnce(Agent<'_>) -> T) -> T {
        let fallbacks: Vec<&str> = self.fallbacks.iter().map(String::as_str).collect();
        let agent = if self.is_raw { Agent::raw(&self.token) } else { Agent::new(&self.token) };
        work(agent.with_profile(self.profile).with_fallbacks(&fallbacks))
    }
}
