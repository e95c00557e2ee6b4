//! One [`Site`] for each origin, within a bound on memory.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use kapu::{Agent, Profile};
use kapu_politeness::FileState;
use quick_cache::sync::DefaultLifecycle;
use quick_cache::{DefaultHashBuilder, OptionsBuilder, Weighter};
use tokio::sync::OnceCell;
use url::{Position, Url};

use crate::counts::{Counter, Counts};
use crate::download::Download;
use crate::error::Error;
use crate::fetcher::{Fetcher, robots_url};
use crate::site::{Body, Site, path_of};
use crate::store::{Found, SharedSite, Store};
use crate::sync::lock;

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

/// The requests under way, by origin. Each cell is filled when its request ends.
type PendingRequests = Mutex<HashMap<Box<str>, Arc<OnceCell<Site>>>>;

/// Fetches each origin's robots.txt when it is first needed, and again when it has expired.
///
/// Share it by reference or in an `Arc`. Any number of concurrent callers cause one request.
#[derive(Debug)]
pub struct Cache {
    fetcher: Fetcher,
    agent: OwnedAgent,
    sites: Sites,
    pending: PendingRequests,
    store: Option<Store>,
    body: Body,
    capacity_bytes: usize,
    /// The part of the capacity that a gate's hosts take.
    lent_bytes: AtomicUsize,
    downloads: Counter,
    failed_downloads: Counter,
}

/// An [`Agent`] that owns its names.
#[derive(Debug)]
struct OwnedAgent {
    token: String,
    fallbacks: Vec<String>,
    profile: Profile,
    is_raw: bool,
}

impl OwnedAgent {
    fn new(agent: Agent<'_>) -> Self {
        Self {
            token: agent.token().into(),
            fallbacks: agent.fallbacks().iter().map(|&token| token.into()).collect(),
            profile: agent.profile(),
            is_raw: agent.is_raw(),
        }
    }

    fn with_agent<T>(&self, work: impl FnOnce(Agent<'_>) -> T) -> T {
        let fallbacks: Vec<&str> = self.fallbacks.iter().map(String::as_str).collect();
        let agent = if self.is_raw { Agent::raw(&self.token) } else { Agent::new(&self.token) };
        work(agent.with_profile(self.profile).with_fallbacks(&fallbacks))
    }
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
        Self {
            agent: OwnedAgent::new(Agent::new(&fetcher.user_agent())),
            fetcher,
            sites: new_sites(DEFAULT_CAPACITY_BYTES),
            pending: PendingRequests::default(),
            store: None,
            body: Body::Drop,
            capacity_bytes: DEFAULT_CAPACITY_BYTES,
            lent_bytes: AtomicUsize::new(0),
            downloads: Counter::default(),
            failed_downloads: Counter::default(),
        }
    }

    /// Reads files as this agent, whatever User-Agent is sent. For a crawler with several names,
    /// see [`Agent::with_fallbacks`].
    #[must_use]
    pub fn with_agent(self, agent: Agent<'_>) -> Self {
        self.sites.clear();
        Self { agent: OwnedAgent::new(agent), ..self }
    }

    /// Holds up to this many bytes. A site too large for that is fetched each time.
    ///
    /// The hosts that a [`Gate`](crate::Gate) has to remember count too, for up to half of it.
    #[must_use]
    pub fn with_capacity(self, bytes: usize) -> Self {
        Self { sites: new_sites(bytes), capacity_bytes: bytes, ..self }
    }

    /// Shares each file and its outage with the caches of the same token that use `store`. A
    /// [`Gate`](crate::Gate) on this cache shares its turns there too.
    #[must_use]
    pub fn with_store(self, store: Store) -> Self {
        // The store is given each file again if it loses them.
        Self { store: Some(store), ..self.with_bodies() }
    }

    /// Keeps each file's bytes too, for [`Site::body`]. Fewer sites then fit.
    #[must_use]
    pub fn with_bodies(self) -> Self {
        self.sites.clear();
        Self { body: Body::Keep, ..self }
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
        let request = SharedRequest::join(&self.pending, &origin);
        // If the caller that fetches is cancelled, the next one that waits takes over. The box
        // keeps this future small for the callers that never get here.
        let site = request.cell.get_or_init(|| Box::pin(self.refresh(url, &origin))).await;
        site.clone()
    }

    fn fresh_site(&self, origin: &str) -> Option<Site> {
        self.sites.get(origin).filter(Site::is_fresh)
    }

    async fn refresh(&self, url: &Url, origin: &str) -> Site {
        let previous = self.sites.get(origin);
        // Another request may have ended since the caller looked.
        if let Some(site) = &previous
            && site.is_fresh()
        {
            return site.clone();
        }
        let file_url = robots_url(url);
        let site = match &self.store {
            Some(store) => self.find_or_download(store, &file_url, previous.as_ref()).await,
            None => self.download(&file_url, previous.as_ref()).await,
        };
        if site.download().local_failure().is_none() {
            self.sites.insert(origin.into(), site.clone());
        }
        site
    }

    /// Takes the site from the store, unless this is the one worker that has to download it.
    async fn find_or_download(&self, store: &Store, url: &Url, own: Option<&Site>) -> Site {
        let shared = SharedSite::new(store, &self.agent.token, url);
        match shared.find_or_claim().await {
            Ok(Found::Fresh(stored)) => self.agent.with_agent(|agent| stored.into_site(agent)),
            Ok(Found::Claimed(claim, stored)) => {
                let stored =
                    stored.map(|stored| self.agent.with_agent(|agent| stored.into_site(agent)));
                let site = self.download(url, newer(own, stored.as_ref())).await;
                shared.offer(&site).await;
                drop(claim);
                site
            }
            Err(error) => self.unasked(url, error, own),
        }
    }

    async fn download(&self, url: &Url, previous: Option<&Site>) -> Site {
        let conditions = previous.and_then(Site::conditions);
        let download = self.fetcher.download_if(url, conditions).await;
        self.downloads.add_one();
        if download.outcome().is_failure() {
            self.failed_downloads.add_one();
        }
        if download.local_failure().is_some() {
            return self.agent.with_agent(|agent| Site::unasked(download, previous, agent));
        }
        self.agent.with_agent(|agent| Site::after(download, previous, agent, self.body))
    }

    fn unasked(&self, url: &Url, error: Error, previous: Option<&Site>) -> Site {
        let download = Download::new(url.clone(), Vec::new(), Err(error));
        self.agent.with_agent(|agent| Site::unasked(download, previous, agent))
    }

    /// Gives `site` to the store, if that has restarted since it got it. So a worker that joins
    /// later need not ask the site.
    pub(crate) async fn restore(&self, site: &Site) {
        let Some(store) = &self.store else { return };
        if store.server_start().is_some_and(|start| site.mark_stored(start)) {
            SharedSite::new(store, &self.agent.token, site.download().url()).offer(site).await;
        }
    }

    pub(crate) fn store(&self) -> Option<&Store> {
        self.store.as_ref()
    }

    /// The most that it will [lend](Self::lend).
    pub(crate) fn spare_bytes(&self) -> usize {
        self.capacity_bytes / 2
    }

    /// Leaves `bytes` of the capacity to a gate.
    pub(crate) fn lend(&self, bytes: usize) {
        let bytes = bytes.min(self.spare_bytes());
        if self.lent_bytes.swap(bytes, Ordering::Relaxed) != bytes {
            self.sites.set_capacity((self.capacity_bytes - bytes) as u64);
        }
    }

    /// Those that are the cache's or the store's.
    pub(crate) fn counts(&self) -> Counts {
        Counts {
            downloads: self.downloads.get(),
            failed_downloads: self.failed_downloads.get(),
            ..self.store.as_ref().map(Store::counts).unwrap_or_default()
        }
    }
}

/// The site that was asked later.
fn newer<'a>(one: Option<&'a Site>, other: Option<&'a Site>) -> Option<&'a Site> {
    one.into_iter().chain(other).max_by_key(|site| site.file_state().map(FileState::asked_at))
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

/// One caller's share in the request for an origin. The request leaves the table when it has an
/// answer, or when its last caller gives up.
struct SharedRequest<'a> {
    pending: &'a PendingRequests,
    origin: &'a str,
    cell: Arc<OnceCell<Site>>,
}

impl<'a> SharedRequest<'a> {
    fn join(pending: &'a PendingRequests, origin: &'a str) -> Self {
        let cell = lock(pending).entry(origin.into()).or_default().clone();
        Self { pending, origin, cell }
    }
}

impl Drop for SharedRequest<'_> {
    fn drop(&mut self) {
        let mut pending = lock(self.pending);
        // Moved here so that it is dropped under the lock. Otherwise two callers could each count
        // the other, and neither would clean up.
        let cell = std::mem::take(&mut self.cell);
        // One reference is this caller's, and one is the table's.
        let is_last_caller = Arc::strong_count(&cell) == 2;
        let is_over = cell.initialized() || is_last_caller;
        // The table may hold a newer request for the same origin.
        let is_listed = pending.get(self.origin).is_some_and(|listed| Arc::ptr_eq(listed, &cell));
        if is_over && is_listed {
            pending.remove(self.origin);
        }
    }
}
