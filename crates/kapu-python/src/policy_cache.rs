//! Remembers a file's policies, for callers who name their agent in every call.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use kapu::{Agent, Policy, Robots};

/// Most crawlers go by one name, and a few by two or three.
const NAMES_WITHOUT_A_LOCK: usize = 4;

/// Past this many further tokens, their policies are all dropped and made again as needed.
const MAX_OTHER_TOKENS: usize = 64;

/// Says which agent a name or a header stands for in a file.
pub type Identify = for<'a> fn(&Robots, &'a str) -> Agent<'a>;

struct NamedPolicy {
    name: Box<str>,
    policy: Policy,
}

#[derive(PartialEq, Eq, Hash)]
struct Tokens {
    own: Box<str>,
    fallbacks: Vec<Box<str>>,
}

#[derive(Default)]
pub struct PolicyCache {
    /// For the first names that were asked about, exactly as they were given.
    first: [OnceLock<Box<NamedPolicy>>; NAMES_WITHOUT_A_LOCK],
    /// For all further names, and for lists of names. The key is made of tokens, so that a crawler
    /// which rotates through many headers needs only one policy.
    others: Mutex<Option<HashMap<Tokens, Arc<Policy>>>>,
}

impl PolicyCache {
    /// Calls `ask` with the policy of `robots` for the agent called `name`.
    #[inline]
    pub fn with_policy<T>(
        &self,
        robots: &Robots,
        name: &str,
        identify: Identify,
        ask: impl FnOnce(&Policy) -> T,
    ) -> T {
        // A name that is not found takes the first empty slot, if there is one.
        for slot in &self.first {
            let cached = slot.get_or_init(|| {
                let policy = robots.policy_for(identify(robots, name));
                Box::new(NamedPolicy { name: name.into(), policy })
            });
            if *cached.name == *name {
                return ask(&cached.policy);
            }
        }
        ask(&self.policy_for(robots, identify(robots, name)))
    }

    /// The policy of `robots` for `agent`, which must have the same profile whenever it comes.
    pub fn policy_for(&self, robots: &Robots, agent: Agent<'_>) -> Arc<Policy> {
        let mut others = self.others.lock().unwrap_or_else(PoisonError::into_inner);
        let others = others.get_or_insert_default();
        if others.len() > MAX_OTHER_TOKENS {
            others.clear();
        }
        let fallbacks = agent.fallbacks().iter().map(|&token| token.into()).collect();
        let entry = others.entry(Tokens { own: agent.token().into(), fallbacks });
        Arc::clone(entry.or_insert_with(|| Arc::new(robots.policy_for(agent))))
    }
}
