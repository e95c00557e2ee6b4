//! Where an audit gets its files.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use kapu::FetchOutcome;
use kapu_fetch::{Fetcher, Url};

/// What a request is for. That sets its limit on size, and whether redirects are followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A robots.txt.
    Robots,
    /// A sitemap.
    Sitemap,
    /// A page. Its redirect is not followed, since the target needs permission of its own.
    Page,
}

impl Purpose {
    pub(crate) const fn body_limit(self) -> usize {
        match self {
            Self::Robots => kapu::Robots::SIZE_LIMIT + 1,
            Self::Sitemap => 64 << 20,
            Self::Page => 5 << 20,
        }
    }
}

/// An answer, or the lack of one.
#[derive(Clone, Debug)]
pub struct Resource {
    /// How the request ended.
    pub outcome: FetchOutcome,
    /// The same in words: `HTTP 404`, or the error.
    pub summary: String,
    /// Names are in lower case.
    pub headers: Vec<(String, String)>,
    /// Empty unless the status is 2xx.
    pub body: Vec<u8>,
}

impl Resource {
    pub(crate) fn with_status(status: u16) -> Self {
        Self {
            outcome: FetchOutcome::Status(status),
            summary: format!("HTTP {status}"),
            headers: Vec::new(),
            body: Vec::new(),
        }
    }

    pub(crate) fn status(&self) -> Option<u16> {
        if let FetchOutcome::Status(status) = self.outcome { Some(status) } else { None }
    }

    /// Whether the status is 2xx.
    pub fn is_ok(&self) -> bool {
        matches!(self.status(), Some(200..300))
    }

    /// The body, or what came in its place.
    pub fn into_body(self) -> Result<Vec<u8>, String> {
        if self.is_ok() {
            Ok(self.body)
        } else {
            Err(format!("could not fetch it: {}", self.summary))
        }
    }

    pub(crate) fn headers(&self, name: &'static str) -> impl Iterator<Item = &str> {
        self.headers.iter().filter(move |(other, _)| other == name).map(|(_, value)| value.as_str())
    }
}

/// A live site or a folder.
pub trait Site {
    /// `None` if `url` is out of reach: outside the folder, or asked for after an interruption.
    fn get(&mut self, url: &Url, purpose: Purpose) -> Option<Resource>;

    /// Leaves at least this much time between requests from now on.
    fn set_pace(&mut self, _delay: Duration) {}

    /// The pages that exist whether or not anything links to them.
    fn known_pages(&self) -> Vec<Url> {
        Vec::new()
    }

    /// What cannot be seen of the site, and why.
    fn notes(&self) -> Vec<String> {
        Vec::new()
    }

    /// The files that are named like a robots.txt but are not at its place.
    fn stray_robots_files(&mut self, start: &Url) -> Vec<Url>;

    /// Whether the user has asked to stop.
    fn is_interrupted(&self) -> bool {
        false
    }
}

/// A site on the network, asked one request at a time.
pub struct Live<'a> {
    runtime: &'a tokio::runtime::Runtime,
    fetcher: Fetcher,
    interrupted: &'a AtomicBool,
    delay: Duration,
    pause: Duration,
}

impl<'a> Live<'a> {
    /// Setting `interrupted` ends the request under way, and all later ones.
    pub fn new(
        runtime: &'a tokio::runtime::Runtime,
        fetcher: Fetcher,
        interrupted: &'a AtomicBool,
    ) -> Self {
        Self { runtime, fetcher, interrupted, delay: Duration::ZERO, pause: Duration::ZERO }
    }
}

impl Site for Live<'_> {
    fn get(&mut self, url: &Url, purpose: Purpose) -> Option<Resource> {
        const LONGEST_BACK_OFF: u64 = 60;
        let fetcher = self
            .fetcher
            .clone()
            .with_body_limit(purpose.body_limit())
            .with_redirects(purpose != Purpose::Page);
        let download = self.runtime.block_on(async {
            let interruption = async {
                while !self.is_interrupted() {
                    tokio::time::sleep(Duration::from_millis(50)).await;
                }
            };
            let request = async {
                tokio::time::sleep(self.pause.max(self.delay)).await;
                fetcher.download(url).await
            };
            tokio::select! { biased; () = interruption => None, download = request => Some(download) }
        })?;
        // What a public site names must not lead into a private network.
        self.fetcher = self.fetcher.onward_from(&download);

        let mut resource = Resource {
            outcome: download.outcome(),
            summary: download.to_string(),
            headers: Vec::new(),
            body: Vec::new(),
        };
        if let Ok(response) = download.into_response() {
            let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
            resource.headers = response
                .headers
                .iter()
                .map(|(name, value)| (name.to_string(), text(value.as_bytes())))
                .collect();
            resource.body = response.body;
        }
        let retry_after = resource.headers("retry-after").find_map(|seconds| seconds.parse().ok());
        let is_busy = matches!(resource.status(), Some(429 | 503));
        self.pause = Duration::from_secs(if is_busy {
            retry_after.unwrap_or(1).min(LONGEST_BACK_OFF)
        } else {
            0
        });
        Some(resource)
    }

    fn set_pace(&mut self, delay: Duration) {
        self.delay = delay;
    }

    fn stray_robots_files(&mut self, start: &Url) -> Vec<Url> {
        let mut places = Vec::from_iter(
            ["/Robots.txt", "/ROBOTS.TXT", "robots.txt"]
                .map(|path| start.join(path))
                .into_iter()
                .flatten(),
        );
        places.extend(
            start
                .join(&format!("{}/robots.txt", start.path()))
                .ok()
                .filter(|_| !start.path().ends_with('/')),
        );
        places.retain(|url| {
            let has_rules = |found: Resource| {
                kapu::Robots::parse(&found.body).groups(Default::default()).next().is_some()
            };
            url.path() != "/robots.txt" && self.get(url, Purpose::Robots).is_some_and(has_rules)
        });
        places
    }

    fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }
}
