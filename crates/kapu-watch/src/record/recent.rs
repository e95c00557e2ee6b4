//! What has happened to a site in the last day. It shows a fault that comes and goes.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::event::Kind;

const SECONDS_KEPT: i64 = 24 * 60 * 60;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Recent {
    /// The changes that one try has seen, and the next has not.
    pub sightings: Vec<Sighting>,
    /// The incidents that a failure has opened.
    pub failures: Vec<Opening>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sighting {
    pub kind: Kind,
    pub subject: String,
    /// That of its problem.
    pub text: String,
    pub time: Timestamp,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Opening {
    pub kind: Kind,
    pub time: Timestamp,
}

impl Recent {
    pub fn forget_older_than_a_day(&mut self) {
        let limit = Timestamp::now().as_second() - SECONDS_KEPT;
        self.sightings.retain(|sighting| sighting.time.as_second() > limit);
        self.failures.retain(|opening| opening.time.as_second() > limit);
    }

    pub fn sighting(&self, kind: Kind, subject: &str) -> Option<&Sighting> {
        self.sightings.iter().find(|it| it.kind == kind && it.subject == subject)
    }

    pub fn count_failures(&self, kind: Kind) -> usize {
        self.failures.iter().filter(|opening| opening.kind == kind).count()
    }
}
