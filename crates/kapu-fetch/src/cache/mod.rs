//! One [`Site`] for each origin, within a bound on memory.

mod owned_agent;
mod pending;
mod source;

use std::borrow::Cow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use kapu::Agent;
use quick_cache::sync::DefaultLifecycle;
use quick_cache::{DefaultHashBuilder, OptionsBuilder, Weighter};
use url::{Position, Url};

use crate::counts::Counts;
use crate::fetcher::{Fetcher, robots_url};
use crate::site::{Body, Site, path_of};
use crate::store::Store;
use owned_agent::OwnedAgent;
use pending::Pending;
use source::Source;

/// Room for tens of thousands of ordinary sites.
const DEFAULT_CAPACITY_BYTES: usize = 256 << 20;

/// The table is split into shards, so that threads seldom wait for each other. A site must fit
/// into one shard, and this leaves room for the largest.
const MIN_SHARD_BYTES: usize = 32 << 20;
const MAX_SHARDS: usize = 16;

/// A rough size of one site, from which the table sizes its parts.
const USUAL_SITE_BYTES: usize = 4 << 10;

/// The sites, by origin.
type Sites = quick_cache::sync::Cache<Box<str>, Site, BySize>;

/// Fetches each origin's robots.txt when it is first needed, and again when it has expired.
///
/// Share it by reference or in an `Arc`. Any number of concurrent callers cause one request,
/// which goes on if they give up.
#[derive(Debug)]
pub struct Cache {
    source: Arc<Source>,
    sites: Arc<Sites>,
    pending: Arc<Pending>,
    capacity_bytes: usize,
    /// The part of the capacity that a gate's hosts take.
    gates_bytes: AtomicUsize,
}

#[derive(Clone)]
struct BySize;

impl Weighter<Box<str>, Site> for BySize {
    fn weight(&self, _: &Box<str>, site: &Site) -> u64 {
        site.memory_size() as u64
    }
}

impl Cache {
    /// Holds up to 256 MiB, for the crawler whose token is in the fetcher's User-Agent.
    pub fn new(fetcher: Fetcher) -> Self {
        Self::empty(Source::new(fetcher), DEFAULT_CAPACITY_BYTES)
    }

    fn empty(source: Source, capacity_bytes: usize) -> Self {
        Self {
            source: Arc::new(source),
            sites: Arc::new(new_sites(capacity_bytes)),
            pending: Arc::default(),
            capacity_bytes,
            gates_bytes: AtomicUsize::new(0),
        }
    }

    /// An empty cache with one setting changed.
    fn changed(self, change: impl FnOnce(&mut Source)) -> Self {
        let mut source = Arc::unwrap_or_clone(self.source);
        change(&mut source);
        Self::empty(source, self.capacity_bytes)
    }

    /// Reads files as this agent, whatever User-Agent is sent. For a crawler with several names,
    /// see [`Agent::with_fallbacks`].
    #[must_use]
    pub fn with_agent(self, agent: Agent<'_>) -> Self {
        self.changed(|source| source.agent = OwnedAgent::new(agent))
    }

    /// Holds up to this many bytes. A site too large for that is fetched each time.
    ///
    /// The hosts that a [`Gate`](crate::Gate) has to remember count too, for up to three quarters.
    #[must_use]
    pub fn with_capacity(self, bytes: usize) -> Self {
        Self::empty(Arc::unwrap_or_clone(self.source), bytes)
    }

    /// Shares each file and its outage with the caches of the same token that use `store`. A
    /// [`Gate`](crate::Gate) on this cache shares its turns there too.
    #[must_use]
    pub fn with_store(self, store: Store) -> Self {
        // The store is given each file again if it loses them.
        self.with_bodies().changed(|source| source.store = Some(store))
    }

    /// Keeps each file's bytes too, for [`Site::body`]. Fewer sites then fit.
    #[must_use]
    pub fn with_bodies(self) -> Self {
        self.changed(|source| source.body = Body::Keep)
    }

    /// Whether `url` may be fetched.
    pub async fn is_allowed(&self, url: &Url) -> bool {
        // `site` makes this check too, but a cached site is found here without a second future.
        let site = match self.fresh_site(&origin(url)) {
            Some(site) => site,
            None => self.site(url).await,
        };
        site.policy().is_allowed(path_of(url))
    }

    /// The rules for the origin of `url`. A failure to fetch them is an answer too.
    ///
    /// A [failure on this side](crate::Download::local_failure) is no outage, and the next call
    /// asks again. Meanwhile the last file holds, and without one nothing is allowed. It is
    /// the same while the store is away.
    pub async fn site(&self, url: &Url) -> Site {
        let origin = origin(url);
        if let Some(site) = self.fresh_site(&origin) {
            return site;
        }
        let start = || refresh(Arc::clone(&self.source), Arc::clone(&self.sites), robots_url(url));
        // The box keeps this future small for the callers that never get here.
        Box::pin(self.pending.share(&origin, start)).await
    }

    fn fresh_site(&self, origin: &str) -> Option<Site> {
        self.sites.get(origin).filter(Site::is_fresh)
    }

    /// Gives `site` to the store, if that has lost it.
    pub(crate) async fn restore(&self, site: &Site) {
        self.source.restore(site).await;
    }

    pub(crate) fn store(&self) -> Option<&Store> {
        self.source.store.as_ref()
    }

    /// The most of the capacity that a gate's hosts may take.
    pub(crate) fn max_gates_bytes(&self) -> usize {
        self.capacity_bytes / 4 * 3
    }

    pub(crate) fn leave_to_gate(&self, bytes: usize) {
        let bytes = bytes.min(self.max_gates_bytes());
        if self.gates_bytes.swap(bytes, Ordering::Relaxed) != bytes {
            self.sites.set_capacity((self.capacity_bytes - bytes) as u64);
        }
    }

    /// Those of the downloads and of the store.
    pub(crate) fn counts(&self) -> Counts {
        self.source.counts()
    }
}

async fn refresh(source: Arc<Source>, sites: Arc<Sites>, file_url: Url) -> Site {
    let origin = origin(&file_url);
    let previous = sites.get(&*origin);
    // Another download may have ended since the caller looked.
    if let Some(site) = &previous
        && site.is_fresh()
    {
        return site.clone();
    }
    let site = source.get(&file_url, previous.as_ref()).await;
    if site.download().local_failure().is_some() {
        return site;
    }
    if site.memory_size() as u64 > sites.shard_capacity() {
        tracing::warn!("{file_url} is too large for the cache, so it is fetched each time");
    }
    sites.insert(origin.into(), site.clone());
    site
}

fn new_sites(capacity_bytes: usize) -> Sites {
    let options = OptionsBuilder::new()
        .shards((capacity_bytes / MIN_SHARD_BYTES).clamp(1, MAX_SHARDS))
        .estimated_items_capacity(capacity_bytes / USUAL_SITE_BYTES + 1)
        .weight_capacity(capacity_bytes as u64)
        .build()
        .expect("both of the capacities that it requires are set");
    Sites::with_options(options, BySize, DefaultHashBuilder::default(), DefaultLifecycle::default())
}

/// Scheme, host and port. `Url` has already lower-cased the host, and made it ASCII.
fn origin(url: &Url) -> Cow<'_, str> {
    let before_path = &url[..Position::BeforePath];
    let has_credentials = before_path.contains('@');
    if has_credentials {
        return Cow::Owned(robots_url(url)[..Position::BeforePath].to_owned());
    }
    Cow::Borrowed(before_path)
}
