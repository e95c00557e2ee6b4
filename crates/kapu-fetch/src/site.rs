//! What a crawler may do on one origin, as far as it knows.

use std::fmt;
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use kapu::syntax::FileKind;
use kapu::{Agent, Guidance, Policy, Robots, Verdict};
use kapu_politeness::{Answer, FileState, Moment};
use tokio::time::Instant;
use url::{Position, Url};

use crate::clock;
use crate::conditions::Conditions;
use crate::download::Download;
use crate::sync::lock;

/// One origin's rules for one crawler, and the download that they came from. A clone is cheap.
#[derive(Clone, Debug)]
pub struct Site(Arc<State>);

#[derive(Debug)]
struct State {
    policy: Policy,
    /// The good copy, or what stands in for a file.
    robots: Robots,
    guidance: Guidance,
    fresh_until: Instant,
    /// Without its body and headers.
    download: Download,
    /// `None` if the site itself has never been reached.
    file_state: Option<FileState>,
    good_copy: Option<GoodCopy>,
    /// The start of the store's server that is known to have this site.
    stored_since: Mutex<Option<Moment>>,
}

/// The last file that the server really sent. It is kept through an outage.
#[derive(Clone, Debug)]
pub(crate) struct GoodCopy {
    robots: Robots,
    is_html: bool,
    pub conditions: Option<Box<Conditions>>,
    pub body: Option<Arc<[u8]>>,
}

/// Whether a [`GoodCopy`] keeps the bytes that it was parsed from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Body {
    Keep,
    Drop,
}

impl GoodCopy {
    pub fn new(bytes: &[u8], conditions: Option<Conditions>, body: Body) -> Self {
        Self {
            robots: Robots::parse(bytes),
            is_html: FileKind::of(bytes) == FileKind::Html,
            conditions: conditions.map(Box::new),
            body: (body == Body::Keep).then(|| bytes.into()),
        }
    }
}

impl Site {
    pub(crate) fn new(
        download: Download,
        file_state: FileState,
        good_copy: Option<GoodCopy>,
        agent: Agent<'_>,
    ) -> Self {
        let guidance = file_state.guidance(agent);
        let robots = robots_in_force(guidance, good_copy.as_ref());
        Self(Arc::new(State {
            policy: robots.policy_for(agent),
            robots,
            guidance,
            fresh_until: clock::instant_of(file_state.fresh_until()),
            download,
            file_state: Some(file_state),
            good_copy,
            stored_since: Mutex::default(),
        }))
    }

    /// The site after `download`. `previous` is what was known of it before.
    pub(crate) fn after(
        mut download: Download,
        previous: Option<&Self>,
        agent: Agent<'_>,
        body: Body,
    ) -> Self {
        let (headers, bytes) = download.take_headers_and_body();
        let outcome = download.outcome();
        let answer = Answer { outcome, headers: &headers, date: SystemTime::now() };
        let old_state = previous.and_then(Self::file_state);
        let file_state = FileState::after(old_state, answer, clock::now());

        let good_copy = if answer.brings_file() {
            let conditions = Conditions::of(download.final_url(), &headers);
            Some(GoodCopy::new(&bytes, conditions, body))
        } else if file_state.has_good_copy() {
            previous.and_then(Self::good_copy).cloned()
        } else {
            None
        };
        Self::new(download, file_state, good_copy, agent)
    }

    /// What to go by when a failure on this side has kept `download` from the site: the file that
    /// was in force, and without one, nothing is allowed. It is for one caller, and is not kept.
    pub(crate) fn unasked(
        mut download: Download,
        previous: Option<&Self>,
        agent: Agent<'_>,
    ) -> Self {
        download.take_headers_and_body();
        let good_copy = previous.and_then(Self::good_copy).cloned();
        let guidance = match previous.map(Self::guidance) {
            Some(Guidance::UseBody | Guidance::UseLastGoodCopy) => Guidance::UseLastGoodCopy,
            _ => Guidance::DisallowAll,
        };
        let robots = robots_in_force(guidance, good_copy.as_ref());
        Self(Arc::new(State {
            policy: robots.policy_for(agent),
            robots,
            guidance,
            fresh_until: Instant::now(),
            download,
            file_state: previous.and_then(Self::file_state).cloned(),
            good_copy,
            stored_since: Mutex::default(),
        }))
    }

    /// The verdict on the path that will really be sent for `url`.
    pub fn check(&self, url: &Url) -> Result<Verdict<'_>, OtherOrigin> {
        let own = self.download().url();
        let is_same_origin = url.scheme() == own.scheme()
            && url.host_str() == own.host_str()
            && url.port() == own.port();
        if !is_same_origin {
            return Err(OtherOrigin);
        }
        Ok(self.policy().check(path_of(url)))
    }

    /// The rules and settings that apply now. Clone it for a proof such as [`Policy::access`], or
    /// else it grows without the cache knowing.
    pub fn policy(&self) -> &Policy {
        &self.0.policy
    }

    /// The file that applies now, for its sitemaps.
    pub fn robots(&self) -> &Robots {
        &self.0.robots
    }

    /// The bytes of that file, if it is a real one and the cache
    /// [keeps them](crate::Cache::with_bodies).
    pub fn body(&self) -> Option<&[u8]> {
        match self.guidance() {
            Guidance::UseBody | Guidance::UseLastGoodCopy => self.good_copy()?.body.as_deref(),
            _ => None,
        }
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

    /// Until when the cache goes by this. The next call after that asks the site again.
    pub fn fresh_until(&self) -> Instant {
        self.0.fresh_until
    }

    pub(crate) fn is_fresh(&self) -> bool {
        Instant::now() < self.0.fresh_until
    }

    pub(crate) fn file_state(&self) -> Option<&FileState> {
        self.0.file_state.as_ref()
    }

    pub(crate) fn good_copy(&self) -> Option<&GoodCopy> {
        self.0.good_copy.as_ref()
    }

    pub(crate) fn conditions(&self) -> Option<&Conditions> {
        self.good_copy()?.conditions.as_deref()
    }

    /// Notes that the store's server which started at `server_start` has this site. Returns whether
    /// that is news.
    pub(crate) fn mark_stored(&self, server_start: Moment) -> bool {
        lock(&self.0.stored_since).replace(server_start) != Some(server_start)
    }

    pub(crate) fn mark_unstored(&self) {
        *lock(&self.0.stored_since) = None;
    }

    /// The bytes that it holds, rounded up.
    pub(crate) fn memory_size(&self) -> usize {
        /// The cache's own entry, an error's message, and the allocator's rounding.
        const OVERHEAD_BYTES: usize = 700;
        /// A header map with two values, and their URL.
        const CONDITIONS_BYTES: usize = 1_200;
        /// A URL's buffer may have room to spare, and the cache's key and the conditions repeat it.
        const COPIES_OF_A_URL: usize = 3;

        let State { policy, download, good_copy, .. } = &*self.0;
        let robots = good_copy.as_ref().map(|copy| &copy.robots);
        let mut bytes = size_of::<State>() + OVERHEAD_BYTES;
        bytes += kapu::internal::memory_size(Some(policy), robots);
        for url in std::iter::once(download.url()).chain(download.redirects()) {
            bytes += size_of::<Url>() + COPIES_OF_A_URL * url.as_str().len();
        }
        if let Some(body) = good_copy.as_ref().and_then(|copy| copy.body.as_ref()) {
            bytes += body.len();
        }
        if self.conditions().is_some() {
            bytes += CONDITIONS_BYTES;
        }
        bytes
    }
}

fn robots_in_force(guidance: Guidance, good_copy: Option<&GoodCopy>) -> Robots {
    if let Some(stand_in) = guidance.stand_in() {
        return stand_in;
    }
    good_copy.map_or_else(Robots::unreachable, |copy| copy.robots.clone())
}

/// The path and query, as they are sent in a request.
pub(crate) fn path_of(url: &Url) -> &str {
    &url[Position::BeforePath..Position::AfterQuery]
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
