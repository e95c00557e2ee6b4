//! A site on the network.

use std::iter;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, SystemTime};

use kapu::{Profile, Robots};
use kapu_fetch::{Download, ErrorKind, Fetcher, Url};
use kapu_messages::{Message, message};
use kapu_politeness::retry_after;
use tokio::runtime::Runtime;
use tokio::time::sleep;
use url::Origin;

use super::governor::Signal;
use super::local_failures::LocalFailures;
use super::pacer::{Pacer, STOP_CHECK_INTERVAL};
use super::resource::{CHALLENGE_HEADERS, Resource, ResourceKind};
use super::source::{OutOfReach, Pace, Site};
use crate::sync::lock;

/// How often a page is asked for while the server is busy or drops the connection.
const MAX_TRIES: usize = 3;

/// After this many refusals in a row, a further try of the same page would only cost time.
const MAX_REFUSALS_FOR_RETRY: usize = 5;

/// After this many, the server wants to be left alone.
const MAX_REFUSALS: usize = 30;

/// A site on the network.
pub struct LiveSite<'a> {
    runtime: &'a Runtime,
    interrupted: &'a AtomicBool,
    /// Until it is known, every origin counts as the site's own.
    own_origin: OnceLock<Origin>,
    own_fetcher: Mutex<Fetcher>,
    /// For other origins. It is kept apart, or a site on one's own computer would count as public
    /// once it had loaded a file from a CDN.
    onward_fetcher: Mutex<Fetcher>,
    crawler_fetcher: Option<Mutex<Fetcher>>,
    pacer: Pacer,
    is_refused_for_good: AtomicBool,
    local_failures: LocalFailures,
}

impl<'a> LiveSite<'a> {
    /// Setting `interrupted` ends the requests under way, and all later ones.
    pub fn new(runtime: &'a Runtime, fetcher: Fetcher, interrupted: &'a AtomicBool) -> Self {
        Self {
            runtime,
            interrupted,
            own_origin: OnceLock::new(),
            own_fetcher: Mutex::new(fetcher.clone()),
            onward_fetcher: Mutex::new(fetcher),
            crawler_fetcher: None,
            pacer: Pacer::new(Pace::one_by_one(Duration::ZERO)),
            is_refused_for_good: AtomicBool::new(false),
            local_failures: LocalFailures::default(),
        }
    }

    /// Lets it ask as the crawler too, through a fetcher with the header from
    /// [`user_agent_of`](crate::user_agent_of).
    #[must_use]
    pub fn with_crawler_fetcher(self, fetcher: Fetcher) -> Self {
        Self { crawler_fetcher: Some(Mutex::new(fetcher)), ..self }
    }

    fn is_own(&self, url: &Url) -> bool {
        self.own_origin.get().is_none_or(|origin| *origin == url.origin())
    }

    fn must_stop(&self) -> bool {
        self.reason_to_stop().is_some()
    }

    /// `None` once the audit must stop.
    fn download_with_retries(&self, url: &Url, kind: ResourceKind) -> Option<Download> {
        let fetcher = if self.is_own(url) { &self.own_fetcher } else { &self.onward_fetcher };
        let fetcher = lock(fetcher).clone();

        let mut download = self.download_in_turn(&fetcher, url, kind)?;
        for _ in 1..MAX_TRIES {
            if kind != ResourceKind::Page || !self.deserves_retry(&download) {
                break;
            }
            download = self.download_in_turn(&fetcher, url, kind)?;
        }
        Some(download)
    }

    fn deserves_retry(&self, download: &Download) -> bool {
        match download.response() {
            Ok(_) => {
                let has_hope = self.pacer.governor().refusals_in_a_row() < MAX_REFUSALS_FOR_RETRY;
                is_busy(download) && has_hope && self.is_own(download.url())
            }
            Err(error) => error.kind() == ErrorKind::Network,
        }
    }

    /// Only the site's own origin is paced. Others get no more than a few requests.
    fn download_in_turn(
        &self,
        fetcher: &Fetcher,
        url: &Url,
        kind: ResourceKind,
    ) -> Option<Download> {
        if !self.is_own(url) {
            return self.download_unless_stopped(fetcher, url, kind);
        }
        let started = self.pacer.wait_for_turn(|| self.must_stop())?;
        let download = self.download_unless_stopped(fetcher, url, kind);
        let signal = download.as_ref().map_or(Signal::Nothing, |done| signal_of(done, kind));
        self.pacer.finish(started, signal);

        if self.pacer.governor().refusals_in_a_row() >= MAX_REFUSALS {
            self.is_refused_for_good.store(true, Ordering::Relaxed);
        }
        download
    }

    fn download_unless_stopped(
        &self,
        fetcher: &Fetcher,
        url: &Url,
        kind: ResourceKind,
    ) -> Option<Download> {
        let fetcher = fetcher.clone().with_body_limit(kind.max_body_bytes());
        let fetcher = fetcher.with_redirects(kind.follows_redirects());
        self.runtime.block_on(async {
            tokio::select! {
                biased;
                () = self.wait_for_stop() => None,
                download = fetcher.download(url) => Some(download),
            }
        })
    }

    async fn wait_for_stop(&self) {
        while !self.must_stop() {
            sleep(STOP_CHECK_INTERVAL).await;
        }
    }

    /// What a public site names must not lead into a private network.
    fn guard_addresses_after(&self, download: &Download) {
        let mut onward_fetcher = lock(&self.onward_fetcher);
        *onward_fetcher = onward_fetcher.onward_from(download);
        if self.is_own(download.url()) {
            for fetcher in iter::once(&self.own_fetcher).chain(&self.crawler_fetcher) {
                let mut fetcher = lock(fetcher);
                *fetcher = fetcher.onward_from(download);
            }
        }
    }

    /// Many sites answer every URL with a page, so the status alone does not tell.
    fn serves_robots_rules(&self, url: &Url) -> bool {
        let Ok(file) = self.get(url, ResourceKind::Robots) else { return false };
        Robots::parse(&file.body).groups(Profile::default()).next().is_some()
    }
}

impl Site for LiveSite<'_> {
    fn get(&self, url: &Url, kind: ResourceKind) -> Result<Resource, OutOfReach> {
        let download = self.download_with_retries(url, kind).ok_or(OutOfReach::Stopped)?;
        if let Some(cause) = download.local_failure() {
            self.local_failures.add(url, kind, cause.to_string());
            return Err(OutOfReach::LocalFailure);
        }
        self.local_failures.add_answer();
        self.guard_addresses_after(&download);
        Ok(Resource::from(download))
    }

    fn can_ask_as_crawler(&self) -> bool {
        self.crawler_fetcher.is_some()
    }

    fn get_as_crawler(&self, url: &Url, kind: ResourceKind) -> Option<Resource> {
        let fetcher = lock(self.crawler_fetcher.as_ref()?).clone();
        let download = self.download_in_turn(&fetcher, url, kind)?;
        if download.local_failure().is_some() {
            return None;
        }
        Some(Resource::from(download))
    }

    fn stray_robots_files(&self, start: &Url) -> Vec<Url> {
        let mut places = likely_wrong_places(start);
        places.retain(|url| self.serves_robots_rules(url));
        places
    }

    fn set_pace(&self, start: &Url, pace: Pace) -> Pace {
        self.own_origin.get_or_init(|| start.origin());
        self.pacer.governor().set_pace(pace);
        pace
    }

    fn notes(&self) -> Vec<Message> {
        let mut notes = Vec::new();
        if self.pacer.governor().has_slowed_down() {
            notes.push(message!(audit_note_slowed_down));
        }
        if self.crawler_fetcher.is_none() {
            notes.push(message!(audit_note_not_asked_as_crawler));
        }
        notes
    }

    fn local_failures(&self) -> Vec<Message> {
        self.local_failures.messages()
    }

    fn reason_to_stop(&self) -> Option<Message> {
        if self.is_refused_for_good.load(Ordering::Relaxed) {
            return Some(message!(audit_note_server_stays_busy));
        }
        if self.interrupted.load(Ordering::Relaxed) || self.local_failures.are_final() {
            return Some(message!(audit_note_interrupted));
        }
        None
    }
}

/// A bot challenge may have such a status too, but waiting does not help against that.
fn is_busy(download: &Download) -> bool {
    let Ok(response) = download.response() else { return false };
    let is_challenge = CHALLENGE_HEADERS.iter().any(|&name| response.headers.contains_key(name));
    matches!(response.status, 429 | 503) && !is_challenge
}

fn signal_of(download: &Download, kind: ResourceKind) -> Signal {
    if is_busy(download)
        && let Ok(response) = download.response()
    {
        return Signal::Busy { retry_after: retry_after(&response.headers, SystemTime::now()) };
    }
    if download.local_failure().is_some() {
        return Signal::Nothing;
    }
    if kind == ResourceKind::Page { Signal::Answered } else { Signal::Served }
}

/// Where owners put a robots.txt by mistake: under a name with capitals, or in the start folder.
fn likely_wrong_places(start: &Url) -> Vec<Url> {
    let mut paths = vec!["/Robots.txt", "/ROBOTS.TXT", "robots.txt"];
    // `/blog` may be a folder too.
    let below_start = format!("{}/robots.txt", start.path());
    if !start.path().ends_with('/') {
        paths.push(&below_start);
    }
    let urls = paths.into_iter().filter_map(|path| start.join(path).ok());
    urls.filter(|url| url.path() != "/robots.txt").collect()
}
