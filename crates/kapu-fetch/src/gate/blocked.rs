//! Why a gate gives no turn.

use std::fmt;
use std::time::Duration;

use kapu::{Reason, Verdict};
use url::Url;

use crate::error::Error;
use crate::site::{Site, path_of};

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
    Delay(Duration),
    Store(Box<Error>),
}

impl Blocked {
    pub(super) fn by_rules(site: Site, url: &Url) -> Self {
        Self { site, path: path_of(url).into(), cause: Cause::Rules }
    }

    pub(super) fn by_delay(site: Site, url: &Url, delay: Duration) -> Self {
        Self { site, path: path_of(url).into(), cause: Cause::Delay(delay) }
    }

    pub(super) fn by_store(site: Site, url: &Url, error: Error) -> Self {
        Self { site, path: path_of(url).into(), cause: Cause::Store(Box::new(error)) }
    }

    /// What the rules say. It is "allowed" only if there is an
    /// [excessive delay](Self::excessive_delay) or a [failure of the store](Self::store_failure).
    ///
    /// If its reason is [`Reason::Unreachable`], keep the URL, and ask again when the site is no
    /// longer [fresh](Site::fresh_until).
    pub fn verdict(&self) -> Verdict<'_> {
        self.site.policy().check(&self.path)
    }

    /// The pause that the site asks for, if it is longer than
    /// [`Gate::with_max_delay`](crate::Gate::with_max_delay) accepts.
    pub fn excessive_delay(&self) -> Option<Duration> {
        match self.cause {
            Cause::Delay(delay) => Some(delay),
            Cause::Rules | Cause::Store(_) => None,
        }
    }

    /// The error, if the [`Store`](crate::Store) cannot be used, and waiting would not help: it has
    /// never answered, refuses the password, or holds a value that this version cannot read. That
    /// says nothing about the URL, so stop the crawl.
    pub fn store_failure(&self) -> Option<&Error> {
        match &self.cause {
            Cause::Store(error) => Some(error),
            Cause::Rules | Cause::Delay(_) => None,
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
            Cause::Delay(delay) => return write!(f, "the site asks for a pause of {delay:?}"),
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
