//! What a crawler may do on one origin, as far as it knows.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use http::HeaderMap;
use kapu::internal::{Body, memory_size};
use kapu::{Agent, FetchOutcome, Guidance, Policy, Robots, Verdict};
use tokio::time::Instant;
use url::{Position, Url};

use crate::{Download, freshness};

const FIRST_RETRY: Duration = Duration::from_mins(1);
const LATEST_RETRY: Duration = Duration::from_mins(30);

/// One origin's rules for one crawler, and how they were come by. A clone is cheap.
#[derive(Clone, Debug)]
pub struct Site(Arc<State>);

#[derive(Debug)]
struct State {
    policy: Policy,
    robots: Robots,
    guidance: Guidance,
    /// Without its body and headers.
    download: Download,
    good_copy: Option<GoodCopy>,
    failing_since: Option<Instant>,
    fresh_until: Instant,
    retry_at: Option<Instant>,
}

#[derive(Clone, Debug)]
struct GoodCopy {
    robots: Robots,
    is_html: bool,
    lifetime: Duration,
    conditions: Option<Box<(Url, HeaderMap)>>,
}

impl Site {
    pub(crate) fn after(mut download: Download, previous: Option<&Self>, agent: Agent<'_>) -> Self {
        let now = Instant::now();
        let (headers, body) = match &mut download.result {
            Ok(response) => {
                (std::mem::take(&mut response.headers), std::mem::take(&mut response.body))
            }
            Err(_) => Default::default(),
        };
        let mut good_copy = previous.and_then(|site| site.0.good_copy.clone());
        let is_unchanged = download.status() == Some(304) && good_copy.is_some();
        let outcome = if is_unchanged { FetchOutcome::Status(200) } else { download.outcome() };
        let failing_since = outcome
            .is_failure()
            .then(|| previous.and_then(|site| site.0.failing_since).unwrap_or(now));
        let failing_for = now - failing_since.unwrap_or(now);
        let guidance = agent.profile().after_fetch(outcome, failing_for, good_copy.is_some());

        let mut lifetime = freshness::lifetime(&headers);
        match &good_copy {
            // A 304 need not repeat the headers that still hold.
            Some(copy) if is_unchanged && !headers.contains_key("cache-control") => {
                lifetime = copy.lifetime
            }
            _ if is_unchanged || outcome.is_failure() => {}
            _ if guidance == Guidance::UseBody => {
                let conditions = freshness::conditions(&headers);
                let conditions = (!conditions.is_empty())
                    .then(|| Box::new((download.final_url().clone(), conditions)));
                let is_html = Body::of(&body) == Body::Html;
                good_copy =
                    Some(GoodCopy { robots: Robots::parse(&body), is_html, lifetime, conditions });
            }
            _ => good_copy = None,
        }
        let retry_after = freshness::retry_after(&headers).filter(|_| outcome.is_failure());
        if outcome.is_failure() {
            lifetime =
                failing_for.max(retry_after.unwrap_or_default()).clamp(FIRST_RETRY, LATEST_RETRY);
        }

        let robots = match (guidance, &good_copy) {
            (Guidance::UseBody | Guidance::UseLastGoodCopy, Some(copy)) => copy.robots.clone(),
            (Guidance::AllowAll, _) => Robots::unavailable(),
            _ => Robots::unreachable(),
        };
        let (fresh_until, retry_at) = (now + lifetime, retry_after.map(|wait| later(now, wait)));
        let policy = robots.policy_for(agent);
        Self(Arc::new(State {
            policy,
            robots,
            guidance,
            download,
            good_copy,
            failing_since,
            fresh_until,
            retry_at,
        }))
    }

    /// The verdict on the path that will really be sent for `url`.
    pub fn check(&self, url: &Url) -> Result<Verdict<'_>, OtherOrigin> {
        let own = self.download().url();
        let is_own = url.scheme() == own.scheme()
            && url.host_str() == own.host_str()
            && url.port() == own.port();
        is_own.then(|| self.policy().check(path_of(url))).ok_or(OtherOrigin)
    }

    /// The rules and settings that apply now.
    pub fn policy(&self) -> &Policy {
        &self.0.policy
    }

    /// The file that applies now, for its sitemaps.
    pub fn robots(&self) -> &Robots {
        &self.0.robots
    }

    /// What was made of the latest download.
    pub fn guidance(&self) -> Guidance {
        self.0.guidance
    }

    /// The latest download, for its status and redirects. Its body and headers are not kept.
    pub fn download(&self) -> &Download {
        &self.0.download
    }

    /// Whether the server sent a web page in place of the file. That usually allows everything.
    pub fn looks_like_html(&self) -> bool {
        self.0.good_copy.as_ref().is_some_and(|copy| copy.is_html)
    }

    pub(crate) fn is_fresh(&self) -> bool {
        Instant::now() < self.0.fresh_until
    }

    pub(crate) fn retry_at(&self) -> Option<Instant> {
        self.0.retry_at
    }

    pub(crate) fn conditions(&self) -> Option<&(Url, HeaderMap)> {
        self.0.good_copy.as_ref()?.conditions.as_deref()
    }

    /// The bytes that it holds, rounded up.
    pub(crate) fn size(&self) -> usize {
        /// The cache's own entry, an error's message, and the allocator's rounding.
        const OVERHEAD: usize = 700;
        const CONDITIONS: usize = 1_200;
        let State { policy, download, good_copy, .. } = &*self.0;
        let urls = [download.url()].into_iter().chain(download.redirects());
        size_of::<State>()
            + OVERHEAD
            + urls.map(|url| size_of::<Url>() + 3 * url.as_str().len()).sum::<usize>()
            + self.conditions().map_or(0, |_| CONDITIONS)
            + memory_size(policy, good_copy.as_ref().map(|copy| &copy.robots))
    }
}

pub(crate) fn path_of(url: &Url) -> &str {
    &url[Position::BeforePath..Position::AfterQuery]
}

/// A server can name any time at all, and adding too much to an `Instant` panics.
pub(crate) fn later(start: Instant, wait: Duration) -> Instant {
    start + wait.min(Duration::from_hours(24 * 365 * 30))
}

/// A [`Site`] was asked about a URL with another scheme, host or port. That is neither yes nor no.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OtherOrigin;

impl fmt::Display for OtherOrigin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("that URL is governed by another origin's robots.txt")
    }
}

impl std::error::Error for OtherOrigin {}
