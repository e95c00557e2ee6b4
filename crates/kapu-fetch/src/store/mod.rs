//! Redis or Valkey, through which the workers of a fleet share files and turns.
//!
//! The server decides nothing. It tells the time, and swaps a value if nobody else has changed it.
//! So the rules are those of `kapu-politeness`, the same as in memory.

mod claim;
#[cfg_attr(not(feature = "redis"), path = "no_driver.rs")]
mod driver;
mod event;
mod exchange;
mod format;
mod health;
mod lease;
mod link;
mod shared_site;
mod stored_site;

use std::fmt;
use std::sync::Arc;

use kapu_politeness::Moment;

use crate::counts::Counts;
use crate::error::Error;
pub use event::StoreEvent;
pub(crate) use lease::Lease;
use link::Link;
pub(crate) use shared_site::{Found, SharedSite};

/// A Redis or Valkey server that a fleet shares. A clone shares the connection.
///
/// ```no_run
/// # fn main() -> Result<(), kapu_fetch::Error> {
/// use kapu_fetch::{Cache, Fetcher, Gate, Store};
///
/// let store = Store::open("redis://127.0.0.1:6379/0")?;
/// let fetcher = Fetcher::builder("ExampleBot/1.0").build()?;
/// let gate = Gate::new(Cache::new(fetcher).with_store(store));
/// # Ok(()) }
/// ```
///
/// While the server is away, cached verdicts hold, no robots.txt is fetched, and a gate hands out
/// no turn. All goes on when it is back. Each [`StoreEvent`] is also an event of `tracing`.
#[derive(Clone)]
pub struct Store {
    link: Arc<Link>,
}

impl Store {
    /// Takes `redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE]`, `rediss://…` for TLS, the same
    /// with `valkey`, or `unix:///PATH`. It connects when it is first needed.
    ///
    /// Fails if that is no such URL, or the feature `redis` is off.
    pub fn open(url: &str) -> Result<Self, Error> {
        Ok(Self { link: Arc::new(Link::new(url)?) })
    }

    /// Calls `listener` when the server goes away or is back, in place of any earlier one. It must
    /// not block.
    #[must_use]
    pub fn with_listener(self, listener: impl Fn(&StoreEvent) + Send + Sync + 'static) -> Self {
        self.link.set_listener(Arc::new(listener));
        self
    }

    /// Waits until the server answers, or until it is plain that it never will.
    pub(crate) async fn wait_until_back(&self) {
        self.link.wait_until_back().await;
    }

    /// Waits a short while for the server to be told of the turns that have ended.
    pub(crate) async fn flush(&self) {
        self.link.flush().await;
    }

    /// When the data of the server that last answered began, by its own clock.
    pub(crate) fn server_start(&self) -> Option<Moment> {
        self.link.server_start()
    }

    pub(crate) fn counts(&self) -> Counts {
        self.link.counts()
    }
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Store").field("address", &self.link.address()).finish_non_exhaustive()
    }
}
