//! What a store tells its crawler.

use std::fmt;

use crate::error::Error;

/// A change in the health of a [`Store`](crate::Store). It displays as a line for a log.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StoreEvent {
    /// The server does not answer. This is repeated each minute while a caller waits for it.
    Away(Error),
    /// It answers again.
    Back,
    /// It has restarted or was emptied, so the latest turns may be lost. Each host's delay is
    /// kept once more, from now.
    Restarted,
}

impl fmt::Display for StoreEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Away(error) => write!(f, "{error}; requests wait until it is back"),
            Self::Back => f.write_str("the store is back"),
            Self::Restarted => {
                f.write_str("the store has restarted or was emptied; each host's delay starts anew")
            }
        }
    }
}
