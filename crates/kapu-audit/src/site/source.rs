//! What an audit needs of a site.

use std::num::NonZeroUsize;
use std::time::Duration;

use kapu_fetch::Url;
use kapu_messages::Message;

use super::resource::{Resource, ResourceKind};

/// A live site or a folder. Several threads ask it at once.
pub trait Site: Sync {
    /// What the site answers, or why it could not be asked.
    fn get(&self, url: &Url, kind: ResourceKind) -> Result<Resource, OutOfReach>;

    /// Whether [`get_as_crawler`](Self::get_as_crawler) gives answers.
    fn can_ask_as_crawler(&self) -> bool {
        false
    }

    /// What it answers to the crawler's own User-Agent. `None` if it cannot be asked that way.
    fn get_as_crawler(&self, _url: &Url, _kind: ResourceKind) -> Option<Resource> {
        None
    }

    /// The files that are named like a robots.txt but are not at its place.
    fn stray_robots_files(&self, start: &Url) -> Vec<Url>;

    /// Asks for this pace on the origin of `start`, and returns the one that will be kept.
    fn set_pace(&self, _start: &Url, pace: Pace) -> Pace {
        pace
    }

    /// The pages that exist, and have not been asked for yet.
    fn known_pages(&self) -> Vec<KnownPage> {
        Vec::new()
    }

    /// The URL of the top folder that `url` lies in, if the site is known to have nothing there.
    fn absent_top_folder(&self, _url: &str) -> Option<String> {
        None
    }

    /// What cannot be seen of the site, and why.
    fn notes(&self) -> Vec<Message> {
        Vec::new()
    }

    /// What could not be read by a fault on this side. None of it says anything about the site.
    fn local_failures(&self) -> Vec<Message> {
        Vec::new()
    }

    /// Why the audit must stop now, if it must.
    fn reason_to_stop(&self) -> Option<Message> {
        None
    }
}

/// The URLs of one file, the usual one first: `/docs/`, then `/docs/index.html`.
pub type KnownPage = Vec<Url>;

/// Why a site could not be asked for a URL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutOfReach {
    /// The URL is not under the folder's base.
    Outside,
    /// The host would pass the request on to a server or function that is not in the folder.
    Proxied,
    /// The audit is stopping.
    Stopped,
    /// See [`Site::local_failures`].
    LocalFailure,
}

/// How hard a site is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    /// The most requests that are under way at once.
    pub concurrency: NonZeroUsize,
    /// The time between the starts of two requests. With one at a time, it runs from the end of
    /// the first.
    pub delay: Duration,
}

impl Pace {
    /// One request at a time.
    pub(crate) fn one_by_one(delay: Duration) -> Self {
        Self { concurrency: NonZeroUsize::MIN, delay }
    }
}
