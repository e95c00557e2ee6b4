//! The counts for a summary.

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
    /// For each chosen crawler, among the parsed ones.
    pub agents: Vec<AgentTally>,
}

/// How many files treat one crawler in each way.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each field is named after what it counts")]
pub struct AgentTally {
    pub named: u64,
    pub all: u64,
    pub some: u64,
    pub none: u64,
    pub undecided: u64,
}

impl AddAssign<&Self> for Tally {
    fn add_assign(&mut self, other: &Self) {
        self.records += other.records;
        self.parsed += other.parsed;
        self.damaged += other.damaged;
        self.agents.resize(self.agents.len().max(other.agents.len()), AgentTally::default());
        for (own, other) in self.agents.iter_mut().zip(&other.agents) {
            own.named += other.named;
            own.all += other.all;
            own.some += other.some;
            own.none += other.none;
            own.undecided += other.undecided;
        }
    }
}
