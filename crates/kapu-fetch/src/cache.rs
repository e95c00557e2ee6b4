//! One [`Site`] for each origin, within a bound on memory.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use kapu::{Agent, Profile};
use quick_cache::sync::DefaultLifecycle;
use quick_cache::{DefaultHashBuilder, OptionsBuilder, Weighter};
use tokio::sync::OnceCell;
use url::{Position, Url};

use crate::site::path_of;
use crate::{Fetcher, Site, robots_url};

type Store = quick_cache::sync::Cache<Box<str>, Site, BySize>;
type Flights = Mutex<HashMap<Box<str>, Arc<OnceCell<Site>>>>;

/// Fetches each origin's robots.txt when it is first needed, and again when it has expired.
///
/// Share it by reference or in an `Arc`. Any number of concurrent callers cause one request.
#[derive(Debug)]
pub struct Cache {
    fetcher: Fetcher,
    agent: String,
    profile: Profile,
    store: Store,
    flights: Flights,
}

#[derive(Clone)]
struct BySize;

impl Weighter<Box<str>, Site> for BySize {
    fn weight(&self, _: &Box<str>, site: &Site) -> u64 {
        site.size() as u64
    }
}

impl Cache {
    /// Holds up to 256 MiB, for the crawler whose token is in the fetcher's User-Agent.
    pub fn new(fetcher: Fetcher) -> Self {
        let agent = fetcher.user_agent();
        Self {
            profile: Agent::new(&agent).profile(),
            agent,
            fetcher,
            store: store(256 << 20),
            flights: Flights::default(),
        }
    }

    /// Reads files as this agent, whatever User-Agent is sent.
    #[must_use]
    pub fn with_agent(self, agent: Agent<'_>) -> Self {
        self.store.clear();
        Self { agent: agent.token().into(), profile: agent.profile(), ..self }
    }

    /// Holds up to this many bytes. A site too large for that is fetched each time.
    #[must_use]
    pub fn with_capacity(self, bytes: usize) -> Self {
        Self { store: store(bytes), ..self }
    }

    /// Whether `url` may be fetched.
    pub async fn is_allowed(&self, url: &Url) -> bool {
        match self.store.get(&*origin(url)).filter(Site::is_fresh) {
            Some(site) => site.policy().is_allowed(path_of(url)),
            None => self.site(url).await.policy().is_allowed(path_of(url)),
        }
    }

    /// The rules for the origin of `url`. A failure to fetch them is an answer too.
    pub async fn site(&self, url: &Url) -> Site {
        let origin = origin(url);
        if let Some(site) = self.store.get(&*origin).filter(Site::is_fresh) {
            return site;
        }
        let flight = Flight::join(&self.flights, &origin);
        // If the caller that fetches is cancelled, the next one that waits takes over.
        flight.cell.get_or_init(|| Box::pin(self.refresh(url, &origin))).await.clone()
    }

    async fn refresh(&self, url: &Url, origin: &str) -> Site {
        let previous = self.store.get(origin);
        // Another flight may have landed since the caller looked.
        if let Some(site) = previous.clone().filter(Site::is_fresh) {
            return site;
        }
        let download = self
            .fetcher
            .download_if(&robots_url(url), previous.as_ref().and_then(Site::conditions))
            .await;
        let site = Site::after(
            download,
            previous.as_ref(),
            Agent::new(&self.agent).with_profile(self.profile),
        );
        self.store.insert(origin.into(), site.clone());
        site
    }
}

fn store(bytes: usize) -> Store {
    // Each shard must have room for the largest policy.
    let shards = (bytes >> 25).clamp(1, 16);
    let mut options = OptionsBuilder::new();
    match options
        .shards(shards)
        .estimated_items_capacity(bytes / 4_096 + 1)
        .weight_capacity(bytes as u64)
        .build()
    {
        Ok(options) => Store::with_options(
            options,
            BySize,
            DefaultHashBuilder::default(),
            DefaultLifecycle::default(),
        ),
        Err(_) => Store::with_weighter(1, bytes as u64, BySize),
    }
}

/// Scheme, host and port. `Url` has already lower-cased the host, and made it ASCII.
fn origin(url: &Url) -> Cow<'_, str> {
    match &url[..Position::BeforePath] {
        start if start.contains('@') => robots_url(url)[..Position::BeforePath].to_owned().into(),
        start => start.into(),
    }
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A caller's share in the one request for an origin.
struct Flight<'a> {
    flights: &'a Flights,
    origin: &'a str,
    cell: Arc<OnceCell<Site>>,
}

impl<'a> Flight<'a> {
    fn join(flights: &'a Flights, origin: &'a str) -> Self {
        Self { cell: lock(flights).entry(origin.into()).or_default().clone(), flights, origin }
    }
}

impl Drop for Flight<'_> {
    fn drop(&mut self) {
        let mut flights = lock(self.flights);
        // Given up under the lock, so that exactly one caller finds itself to be the last.
        let cell = std::mem::take(&mut self.cell);
        let is_over = cell.initialized() || Arc::strong_count(&cell) == 2;
        if is_over && flights.get(self.origin).is_some_and(|current| Arc::ptr_eq(current, &cell)) {
            flights.remove(self.origin);
        }
    }
}
