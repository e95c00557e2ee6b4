//! Remembers a file's policies, for callers who name their agent in every call.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use kapu::{Agent, Policy, Robots};

const FIRST_NAMES: usize = 4;
const MOST_OTHERS: usize = 64;

/// Who a name or a header stands for in a file.
pub type Identify = for<'a> fn(&Robots, &'a str) -> Agent<'a>;

type Named = (Box<str>, Policy);

#[derive(Default)]
pub struct Policies {
    /// Read without a lock. Most crawlers go by one name.
    first: [OnceLock<Box<Named>>; FIRST_NAMES],
    /// By token, so that a crawler which rotates a thousand headers does not keep a thousand.
    others: Mutex<Option<HashMap<Box<str>, Arc<Policy>>>>,
}

impl Policies {
    #[inline]
    pub fn with<T>(
        &self,
        robots: &Robots,
        name: &str,
        identify: Identify,
        ask: impl FnOnce(&Policy) -> T,
    ) -> T {
        for slot in &self.first {
            let fill = || Box::new((name.into(), robots.policy_for(identify(robots, name))));
            let (known, policy) = &**slot.get_or_init(fill);
            if **known == *name {
                return ask(policy);
            }
        }
        ask(&self.other(robots, identify(robots, name)))
    }

    fn other(&self, robots: &Robots, agent: Agent<'_>) -> Arc<Policy> {
        let mut others = self.others.lock().unwrap_or_else(PoisonError::into_inner);
        let others = others.get_or_insert_default();
        if others.len() > MOST_OTHERS {
            others.clear();
        }
        others
            .entry(agent.token().into())
            .or_insert_with(|| robots.policy_for(agent).into())
            .clone()
    }
}
