//! The counts for a summary. Each part of a table stores its own as JSON.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

/// What some rows add up to.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    /// Responses, and so rows.
    pub records: u64,
    /// Those whose body was read as a robots.txt.
    pub parsed: u64,
    /// Records that were passed over.
    pub damaged: u64,
    /// One for each chosen crawler, in their order.
    pub agents: Vec<AgentTally>,
}

/// How many of the parsed files treat one crawler in each way.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct AgentTally {
    /// They have a User-agent line with its token.
    pub named: u64,
    /// They allow it every URL.
    pub all: u64,
    /// They allow it some URLs, and block others.
    pub some: u64,
    /// They block every URL for it.
    pub none: u64,
    /// The proof would have taken too long.
    pub undecided: u64,
}

impl AddAssign<&Self> for Tally {
    fn add_assign(&mut self, other: &Self) {
        self.records += other.records;
        self.parsed += other.parsed;
        self.damaged += other.damaged;
        // A default tally has no agents yet.
        if self.agents.len() < other.agents.len() {
            self.agents.resize(other.agents.len(), AgentTally::default());
        }
        for (own, other) in self.agents.iter_mut().zip(&other.agents) {
            own.named += other.named;
            own.all += other.all;
            own.some += other.some;
            own.none += other.none;
            own.undecided += other.undecided;
        }
    }
}
