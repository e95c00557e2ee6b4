//! Permission and pacing in one call.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use http::HeaderMap;
use kapu::{Policy, Reason, Verdict};
use tokio::time::Instant;
use url::Url;

use crate::cache::lock;
use crate::site::{later, path_of};
use crate::{Cache, Site, freshness};

/// For a 429 or 503 that names no time.
const USUAL_PAUSE: Duration = Duration::from_secs(30);

/// Tells a crawler whether and when it may fetch each URL. Hosts are paced apart from each other.
#[derive(Debug)]
pub struct Gate {
    cache: Cache,
    own_delay: Duration,
    most_delay: Duration,
    hosts: Mutex<HashMap<Box<str>, Arc<Host>>>,
}

#[derive(Debug)]
struct Host {
    /// Fair, so that turns come in the order in which they were asked for.
    queue: tokio::sync::Mutex<()>,
    next_turn: Mutex<Instant>,
}

impl Host {
    fn next_turn(&self) -> Instant {
        *lock(&self.next_turn)
    }

    fn postpone(&self, until: Instant) {
        let mut next_turn = lock(&self.next_turn);
        *next_turn = until.max(*next_turn);
    }
}

impl Gate {
    /// A gate that waits just as long as each site asks, however long that is.
    pub fn new(cache: Cache) -> Self {
        Self {
            cache,
            own_delay: Duration::ZERO,
            most_delay: Duration::MAX,
            hosts: Mutex::default(),
        }
    }

    /// Leaves at least this much between two turns on a host, even if it asks for less.
    #[must_use]
    pub fn with_min_delay(self, own_delay: Duration) -> Self {
        Self { own_delay, ..self }
    }

    /// Refuses, instead of waiting, when a site asks for a longer pause than this.
    #[must_use]
    pub fn with_max_delay(self, most_delay: Duration) -> Self {
        Self { most_delay, ..self }
    }

    /// The cache behind it.
    pub fn cache(&self) -> &Cache {
        &self.cache
    }

    /// Waits until `url` may be fetched. A blocked URL is refused without waiting for a turn.
    pub async fn acquire(&self, url: &Url) -> Result<Slot, Blocked> {
        self.permit(url).await?;
        let host = self.host(url);
        let _turn = host.queue.lock().await;
        loop {
            // Asked again after each wait, since the rules or the pause may have changed.
            let (site, delay) = self.permit(url).await?;
            site.retry_at().inspect(|&time| host.postpone(time));
            let (now, next_turn) = (Instant::now(), host.next_turn());
            if next_turn <= now {
                host.postpone(later(now, delay));
                return Ok(Slot { host: host.clone(), delay });
            }
            if next_turn - now > self.most_delay.max(self.own_delay) {
                return Err(Blocked {
                    site,
                    path: path_of(url).into(),
                    excessive_delay: Some(next_turn - now),
                });
            }
            tokio::time::sleep_until(next_turn).await;
        }
    }

    async fn permit(&self, url: &Url) -> Result<(Site, Duration), Blocked> {
        let (site, path) = (self.cache.site(url).await, path_of(url));
        let (is_allowed, asked) = (site.policy().is_allowed(path), delay_asked_by(site.policy()));
        if is_allowed && asked <= self.most_delay {
            return Ok((site, asked.max(self.own_delay)));
        }
        Err(Blocked { site, path: path.into(), excessive_delay: is_allowed.then_some(asked) })
    }

    fn host(&self, url: &Url) -> Arc<Host> {
        let (mut hosts, now) = (lock(&self.hosts), Instant::now());
        // Forgetting idle hosts whenever the table is full keeps it to the size of the crawl's front.
        if hosts.len() == hosts.capacity() {
            hosts.retain(|_, host| Arc::strong_count(host) > 1 || host.next_turn() > now);
            let busy = hosts.len();
            hosts.reserve(busy);
        }
        let new = || Arc::new(Host { queue: Default::default(), next_turn: Mutex::new(now) });
        hosts.entry(url.host_str().unwrap_or_default().into()).or_insert_with(new).clone()
    }
}

/// The longest of the Crawl-delay and the Request-rates in force at this time of day.
fn delay_asked_by(policy: &Policy) -> Duration {
    let minutes = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / 60;
    let (hour, minute) = ((minutes / 60 % 24) as u8, (minutes % 60) as u8);
    let rates = policy
        .request_rates()
        .filter(|rate| rate.window().is_none_or(|hours| hours.contains(hour, minute)));
    rates
        .map(|rate| rate.period() / rate.requests())
        .chain(policy.crawl_delay())
        .max()
        .unwrap_or_default()
}

/// Leave to make one request now. Holding it holds up nobody.
#[derive(Debug)]
pub struct Slot {
    host: Arc<Host>,
    delay: Duration,
}

impl Slot {
    /// The time until the host's next turn.
    pub fn delay(&self) -> Duration {
        self.delay
    }

    /// Tells the gate how the request went. A 429 or 503 pauses the host for its Retry-After, or
    /// else for 30 seconds.
    pub fn report(self, status: u16, headers: &HeaderMap) {
        if matches!(status, 429 | 503) {
            self.host.postpone(later(
                Instant::now(),
                freshness::retry_after(headers).unwrap_or(USUAL_PAUSE),
            ));
        }
    }
}

/// A refusal by the [`Gate`]. It displays the reason.
#[derive(Clone, Debug)]
pub struct Blocked {
    site: Site,
    path: Box<str>,
    excessive_delay: Option<Duration>,
}

impl Blocked {
    /// What the rules say. It is "allowed" only if there is an [excessive delay](Self::excessive_delay).
    pub fn verdict(&self) -> Verdict<'_> {
        self.site.policy().check(&self.path)
    }

    /// The pause that the site asks for, if it is longer than [`Gate::with_max_delay`] accepts.
    pub fn excessive_delay(&self) -> Option<Duration> {
        self.excessive_delay
    }

    /// The site, for how its file was fetched.
    pub fn site(&self) -> &Site {
        &self.site
    }
}

impl fmt::Display for Blocked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verdict, file) = (self.verdict(), self.site.download().url());
        match (self.excessive_delay, verdict.rule()) {
            (Some(delay), _) => write!(f, "the site asks for a pause of {delay:?}"),
            (_, Some(rule)) => write!(
                f,
                "blocked by line {} of {file}: {}",
                rule.line(),
                rule.to_string().escape_debug()
            ),
            _ => write!(
                f,
                "blocked, because {file} is {}: {}",
                Reason::Unreachable,
                self.site.download()
            ),
        }
    }
}

impl std::error::Error for Blocked {}
