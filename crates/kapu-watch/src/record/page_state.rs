//! Where one key page stands.

use kapu_audit::Standing;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PageState {
    pub standing: Standing,
    /// Where its redirects and canonicals end, if it has any.
    pub destination: Option<Destination>,
    /// That of the last page on the way. `None` if no answer came, or none was asked for.
    pub status: Option<u16>,
    /// The tokens of the engines for which it stands so.
    pub agents: Vec<String>,
    /// Worded to follow its URL: "answers HTTP 404".
    pub cause: String,
}

/// Its path is left out, since a redirect may lead to another language or session each time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Destination {
    pub origin: String,
    pub standing: Standing,
}

impl PageState {
    /// That of its destination, or else its own.
    pub fn outcome(&self) -> Standing {
        self.destination.as_ref().map_or(self.standing, |destination| destination.standing)
    }

    /// Whether it can be indexed, or leads to a page that can.
    pub fn is_in_search(&self) -> bool {
        self.outcome() == Standing::Indexable
    }

    /// Whether the server has failed, so that nobody knows what the page would say.
    pub fn is_server_failure(&self) -> bool {
        self.outcome() == Standing::Error && self.status.is_none_or(|status| status >= 500)
    }

    /// A 500 stands like a 503, but not like a 404, which has the page dropped at once.
    pub fn stands_like(&self, other: &Self) -> bool {
        let is_noindex = self.outcome() == Standing::Noindex;
        self.standing == other.standing
            && self.destination == other.destination
            && self.is_server_failure() == other.is_server_failure()
            && (!is_noindex || self.agents == other.agents)
    }
}
