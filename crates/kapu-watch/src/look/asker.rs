//! Makes the requests of one look, one after the other.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use http::HeaderValue;
use http::header::CONNECTION;
use kapu_audit::ResourceKind;
use kapu_fetch::{Download, ErrorKind, Fetcher};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;
use url::{Origin, Url};

use super::validator::{condition_of, vouches_for};
use crate::record::Validator;

const NOT_MODIFIED: u16 = 304;

/// Any number of looks may hold a body of up to this size, which is more than is read of a page.
const SMALL_BODY_BYTES: usize = 6 << 20;

/// A larger one is fetched again, by so many looks at a time. That bounds the watcher's memory.
const LARGE_BODIES_AT_ONCE: usize = 4;

/// A download that takes longer gives its turn to the next, and goes on beside it.
const LONGEST_TURN: Duration = Duration::from_secs(1);

/// Far more than crawlers read, so that the history can give the whole file back.
pub const MAX_ROBOTS_BYTES: usize = 8 << 20;

/// After this many in a row, the look leaves the rest of the sitemaps, or of the pages.
const MAX_TIMEOUTS: usize = 3;

/// What the looks of all sites share.
#[derive(Clone)]
pub struct Downloads {
    pub fetcher: Fetcher,
    large_bodies: Arc<Semaphore>,
}

impl Downloads {
    pub fn new(fetcher: Fetcher) -> Self {
        Self { fetcher, large_bodies: Arc::new(Semaphore::new(LARGE_BODIES_AT_ONCE)) }
    }
}

pub struct Asker<'a> {
    downloads: &'a Downloads,
    own_origin: Origin,
    /// For other origins. What a public site names must not lead into a private network.
    onward_fetcher: Fetcher,
    timeouts_in_a_row: usize,
    is_at_last_page: bool,
    /// Held while the caller works on a large body, which is until its next request.
    large_body_turn: Option<OwnedSemaphorePermit>,
}

impl<'a> Asker<'a> {
    pub fn new(downloads: &'a Downloads, home: &Url) -> Self {
        Self {
            downloads,
            own_origin: home.origin(),
            onward_fetcher: downloads.fetcher.clone(),
            timeouts_in_a_row: 0,
            is_at_last_page: false,
            large_body_turn: None,
        }
    }

    /// Whether further requests would only keep the look from ending.
    pub fn is_stalled(&self) -> bool {
        self.timeouts_in_a_row >= MAX_TIMEOUTS
    }

    /// Sitemaps that stall say nothing of the pages.
    pub fn forget_timeouts(&mut self) {
        self.timeouts_in_a_row = 0;
    }

    /// Has the server close the connection after each further answer. Thousands of idle ones would
    /// take more memory than all else.
    pub fn stop_keeping_connections(&mut self) {
        self.is_at_last_page = true;
    }

    /// `None` if the server says that the file is as it was when it gave `validator`.
    pub async fn get_if_changed(
        &mut self,
        url: &Url,
        kind: ResourceKind,
        validator: Option<&Validator>,
    ) -> Option<Download> {
        if let Some(validator) = validator
            && let Some((name, value)) = condition_of(validator)
        {
            let fetcher = self.fetcher_for(url, kind).with_header(name, value);
            let download = self.download(fetcher, url, kind).await;
            if download.status() != Some(NOT_MODIFIED) {
                return Some(download);
            }
            if vouches_for(&download, validator) {
                return None;
            }
        }
        Some(self.get(url, kind).await)
    }

    pub async fn get(&mut self, url: &Url, kind: ResourceKind) -> Download {
        self.download(self.fetcher_for(url, kind), url, kind).await
    }

    fn fetcher_for(&self, url: &Url, kind: ResourceKind) -> Fetcher {
        let is_own = url.origin() == self.own_origin;
        let fetcher = if is_own { &self.downloads.fetcher } else { &self.onward_fetcher };
        let fetcher = fetcher.clone().with_redirects(kind.follows_redirects());
        if self.is_at_last_page { without_keep_alive(fetcher) } else { fetcher }
    }

    async fn download(&mut self, fetcher: Fetcher, url: &Url, kind: ResourceKind) -> Download {
        self.large_body_turn = None;
        let limit = max_body_bytes(kind);
        let first_fetcher = fetcher.clone().with_body_limit(limit.min(SMALL_BODY_BYTES));
        let mut download = first_fetcher.download(url).await;
        if download.response().is_ok_and(|response| response.body.len() >= SMALL_BODY_BYTES) {
            drop(download);
            download = self.download_in_turn(fetcher.with_body_limit(limit), url).await;
        }

        self.onward_fetcher = self.onward_fetcher.onward_from(&download);
        let is_timeout = download.response().is_err_and(|error| error.kind() == ErrorKind::Timeout);
        self.timeouts_in_a_row = if is_timeout { self.timeouts_in_a_row + 1 } else { 0 };
        download
    }

    async fn download_in_turn(&mut self, fetcher: Fetcher, url: &Url) -> Download {
        let turn = Arc::clone(&self.downloads.large_bodies).acquire_owned().await;
        let mut downloading = pin!(fetcher.download(url));
        if let Ok(download) = timeout(LONGEST_TURN, &mut downloading).await {
            self.large_body_turn = turn.ok();
            return download;
        }
        drop(turn);
        downloading.await
    }
}

/// It has no effect on HTTP/2.
pub fn without_keep_alive(fetcher: Fetcher) -> Fetcher {
    fetcher.with_header(CONNECTION, HeaderValue::from_static("close"))
}

fn max_body_bytes(kind: ResourceKind) -> usize {
    if kind == ResourceKind::Robots { MAX_ROBOTS_BYTES } else { kind.max_body_bytes() }
}
