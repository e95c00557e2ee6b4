//! Where a cache gets a site that it lacks: from the store, or from the site itself.

use std::sync::Arc;

use kapu::Agent;
use kapu_politeness::FileState;
use url::Url;

use super::owned_agent::OwnedAgent;
use crate::address::Reach;
use crate::counts::{Counter, Counts};
use crate::download::Download;
use crate::fetcher::Fetcher;
use crate::site::{Body, Site};
use crate::store::{Found, SharedSite, Store};

#[derive(Clone, Debug)]
pub(super) struct Source {
    fetcher: Fetcher,
    pub agent: OwnedAgent,
    pub store: Option<Store>,
    pub body: Body,
    downloads: Arc<Counter>,
    failed_downloads: Arc<Counter>,
}

impl Source {
    pub fn new(fetcher: Fetcher) -> Self {
        Self {
            agent: OwnedAgent::new(Agent::new(&fetcher.user_agent())),
            fetcher,
            store: None,
            body: Body::Drop,
            downloads: Arc::default(),
            failed_downloads: Arc::default(),
        }
    }

    /// The site whose file is at `url`. `expired` is what the cache has of it.
    pub async fn get(&self, url: &Url, expired: Option<&Site>) -> Site {
        let Some(store) = &self.store else { return self.download(url, expired).await };
        let shared = self.shared_site(store, url);
        match shared.find_or_claim().await {
            Ok(Found::Fresh(stored)) => self.agent.with(|agent| stored.into_site(agent)),
            Ok(Found::Claimed(claim, stored)) => {
                let stored = stored.map(|stored| self.agent.with(|agent| stored.into_site(agent)));
                let site = self.download(url, newer(expired, stored.as_ref())).await;
                shared.offer(&site).await;
                drop(claim);
                site
            }
            Err(error) => {
                let download = Download::new(url.clone(), Vec::new(), Err(error));
                self.agent.with(|agent| Site::unasked(download, expired, agent))
            }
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
            return self.agent.with(|agent| Site::unasked(download, previous, agent));
        }
        self.agent.with(|agent| Site::after(download, previous, agent, self.body))
    }

    /// Gives `site` to the store, if that has restarted since it got it. So a worker that joins
    /// later need not ask the site.
    pub async fn restore(&self, site: &Site) {
        let Some(store) = &self.store else { return };
        if store.server_start().is_some_and(|start| site.mark_stored(start)) {
            self.shared_site(store, site.download().url()).offer(site).await;
        }
    }

    /// A server may send each crawler another file, and one worker may refuse an address that
    /// another takes. So only workers of one token and one reach share a site.
    fn shared_site(&self, store: &Store, url: &Url) -> SharedSite {
        let token = self.agent.token().to_ascii_lowercase();
        let crawler = match self.fetcher.reach() {
            Reach::AsNamed => token,
            Reach::PublicOnly => token + "+public-only",
            Reach::Anywhere => token + "+anywhere",
        };
        SharedSite::new(store, &crawler, url)
    }

    /// Those of the downloads and of the store.
    pub fn counts(&self) -> Counts {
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
