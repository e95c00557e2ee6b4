//! The two search engines for which the watcher judges pages, and how far a file shuts them out.

use kapu::{Access, Agent, Policy, Robots};

/// Other crawlers count for robots.txt, but not for pages.
pub const ENGINES: [&str; 2] = ["Googlebot", "Bingbot"];

/// How much of a site is closed to one engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Closure {
    Open,
    /// All but what some Allows open.
    Most,
    Whole,
}

/// What one file means to one engine.
pub struct EngineView {
    pub token: &'static str,
    pub policy: Policy,
    pub closure: Closure,
}

/// In the order of [`ENGINES`].
pub fn views_of(robots: &Robots) -> [EngineView; 2] {
    ENGINES.map(|token| {
        let policy = robots.policy_for(Agent::new(token));
        EngineView { token, closure: closure_of(&policy), policy }
    })
}

pub fn all_tokens() -> Vec<String> {
    ENGINES.map(str::to_owned).into()
}

fn closure_of(policy: &Policy) -> Closure {
    // The first test spares nearly every site the proof.
    if !policy.is_allowed("/") && policy.access() == Access::None {
        Closure::Whole
    } else if policy.blanket_rule().is_some() {
        Closure::Most
    } else {
        Closure::Open
    }
}
