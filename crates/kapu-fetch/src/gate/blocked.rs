//! Why a gate gives no turn.

use std::fmt;
use std::time::Duration;

use kapu::{Reason, Verdict};
use tokio::time::Instant;
use url::Url;

use crate::deadline::later;
use crate::error::Error;
use crate::site::{Site, path_of};

/// After a failure on this side the cache would ask again at once, and its caller would spin.
const MIN_RETRY_WAIT: Duration = Duration::from_secs(5);

/// A refusal by the [`Gate`](crate::Gate). It displays the reason.
#[derive(Clone, Debug)]
pub struct Blocked {
    site: Site,
    path: Box<str>,
    cause: Cause,
}

#[derive(Clone, Debug)]
enum Cause {
    Rules,
    /// The site's rules ask for this much between any two requests.
    Delay(Duration),
    /// The host's next turn is this far off, as after a 429.
    Pause {
        length: Duration,
        end: Instant,
    },
    Store(Box<Error>),
}

impl Blocked {
    pub(super) fn by_rules(site: Site, url: &Url) -> Self {
        Self { site, path: path_of(url).into(), cause: Cause::Rules }
    }

    pub(super) fn by_delay(site: Site, url: &Url, delay: Duration) -> Self {
        Self { site, path: path_of(url).into(), cause: Cause::Delay(delay) }
    }

    pub(super) fn by_pause(site: Site, url: &Url, length: Duration) -> Self {
        let end = later(Instant::now(), length);
        Self { site, path: path_of(url).into(), cause: Cause::Pause { length, end } }
    }

    pub(super) fn by_store(site: Site, url: &Url, error: Error) -> Self {
        Self { site, path: path_of(url).into(), cause: Cause::Store(Box::new(error)) }
    }

    /// What the rules say. It is "allowed" only if there is an
    /// [excessive delay](Self::excessive_delay) or a [failure of the store](Self::store_failure).
    pub fn verdict(&self) -> Verdict<'_> {
        self.site.policy().check(&self.path)
    }

    /// When to ask again, if the refusal will pass: robots.txt is unreachable, or the host is paused.
    pub fn retry_at(&self) -> Option<Instant> {
        match self.cause {
            Cause::Pause { end, .. } => Some(end),
            Cause::Rules if self.verdict().reason() == Reason::Unreachable => {
                Some(self.site.fresh_until().max(Instant::now() + MIN_RETRY_WAIT))
            }
            Cause::Rules | Cause::Delay(_) | Cause::Store(_) => None,
        }
    }

    /// The pause that the site asks for, if it is longer than
    /// [`Gate::with_max_delay`](crate::Gate::with_max_delay) accepts.
    pub fn excessive_delay(&self) -> Option<Duration> {
        match self.cause {
            Cause::Delay(length) | Cause::Pause { length, .. } => Some(length),
            Cause::Rules | Cause::Store(_) => None,
        }
    }

    /// The error, if the [`Store`](crate::Store) cannot be used, and waiting would not help: it has
    /// never worked, refuses the password, or holds a value that this version cannot read. That
    /// says nothing about the URL, so stop the crawl.
    pub fn store_failure(&self) -> Option<&Error> {
        match &self.cause {
            Cause::Store(error) => Some(error),
            Cause::Rules | Cause::Delay(_) | Cause::Pause { .. } => None,
        }
    }

    /// The site, for how its file was fetched.
    pub fn site(&self) -> &Site {
        &self.site
    }
}

impl fmt::Display for Blocked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            Cause::Delay(length) | Cause::Pause { length, .. } => {
                return write!(f, "the site asks for a pause of {length:?}");
            }
            Cause::Store(error) => return error.fmt(f),
            Cause::Rules => {}
        }
        let download = self.site.download();
        let file = download.url();
        if let Some(error) = download.local_failure()
            && self.verdict().rule().is_none()
        {
            return write!(f, "not known, because {file} could not be asked for: {error}");
        }
        match self.verdict().rule() {
            Some(rule) => {
                let text = rule.to_string();
                write!(f, "blocked by line {} of {file}: {}", rule.line(), text.escape_debug())
            }
            None => write!(f, "blocked, because {file} is {}: {download}", Reason::Unreachable),
        }
    }
}

impl std::error::Error for Blocked {}
