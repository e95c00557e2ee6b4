//! Follows indexes to their sitemaps. Each is read once, and a bad one does not stop the others.

use std::collections::VecDeque;
use std::fmt::{self, Display};
use std::io::Cursor;
use std::sync::Arc;

use kapu::Robots;
use kapu_messages::{Message, message};
use url::Url;

use crate::entry::Entry;
use crate::fault::{Fault, FaultKind};
use crate::limits::DOWNLOAD_LIMIT;
use crate::opened::Opened;
use crate::queue::{Queue, Route};
use crate::robots::{RobotsFile, lines_without_colon, named_sitemaps, none_named};
use crate::visit::Visit;

/// The way from a robots.txt or an index through all its sitemaps. The caller does the fetching.
///
/// ```
/// use kapu_sitemap::{Step, Url, Walk};
///
/// # async fn download(url: &Url) -> std::io::Result<Vec<u8>> { Ok(Vec::new()) }
/// # async fn crawl() -> Result<(), Box<dyn std::error::Error>> {
/// let mut walk = Walk::new(Url::parse("https://example.com/robots.txt")?);
/// while let Some(step) = walk.next_step() {
///     match step {
///         Step::Fetch(request) => match download(request.url()).await {
///             Ok(body) => walk.receive(request, body),
///             Err(error) => walk.fail(request, error),
///         },
///         Step::Page { entry, .. } => println!("{}", entry.url),
///         Step::Fault(fault) => eprintln!("{fault}"),
///         _ => {}
///     }
/// }
/// # Ok(()) }
/// ```
///
/// It follows indexes five levels deep and to 50,000 sitemaps, and gives a fault past that. A page
/// that two sitemaps list is given twice. If every request is answered, it gives a page or a fault
/// that says why there is none.
pub struct Walk {
    start: Option<Url>,
    queue: Queue,
    /// The files that were received. The first is being read.
    files: VecDeque<(Arc<Url>, Visit<Body>)>,
    faults: VecDeque<Fault>,
    /// The requests that were not answered, or not yet.
    open_requests: usize,
    /// The first file, until there is a page or a fault that tells of a loss.
    fruitless_start: Option<Arc<Url>>,
}

type Body = Cursor<Vec<u8>>;

/// What a [`Walk`] has found, or needs.
#[derive(Debug)]
#[non_exhaustive]
pub enum Step {
    /// It needs a file. Answer with [`Walk::receive`], [`Walk::receive_part`] or [`Walk::fail`], now
    /// or after further steps. To leave the file out, drop the request.
    Fetch(Request),
    /// A page that a sitemap lists.
    #[non_exhaustive]
    Page {
        /// What the sitemap says of it.
        entry: Entry,
        /// The sitemap that lists it.
        sitemap: Arc<Url>,
    },
    /// Something wrong with one file, after that file's pages. The walk goes on.
    Fault(Fault),
}

/// A [`Walk`]'s request for a file.
#[derive(Debug)]
pub struct Request {
    url: Url,
    route: Route,
    may_be_robots_file: bool,
}

impl Request {
    /// An http or https URL. The site chose it, and it may name any host, a private one too. With
    /// `kapu-fetch`, `Fetcher::onward_from` guards against that.
    pub fn url(&self) -> &Url {
        &self.url
    }
}

impl Walk {
    /// Where a download may stop: one byte past 64 MiB. A body of this size counts as cut short.
    pub const BODY_LIMIT: usize = DOWNLOAD_LIMIT;

    /// Starts at a sitemap, an index or a robots.txt. The content tells which it is.
    pub fn new(start: Url) -> Self {
        Self { start: Some(start.clone()), ..Self::empty(start) }
    }

    fn empty(first_file: Url) -> Self {
        Self {
            start: None,
            queue: Queue::default(),
            files: VecDeque::new(),
            faults: VecDeque::new(),
            open_requests: 0,
            fruitless_start: Some(Arc::new(first_file)),
        }
    }

    /// Starts at the Sitemap lines of `robots`, which came from `robots_url`. It is a fault if
    /// there are none. A parsed file no longer shows a Sitemap line that lacks its colon, so only
    /// [`new`](Self::new) reports one.
    pub fn from_robots(robots: &Robots, robots_url: &Url) -> Self {
        let mut walk = Self::empty(robots_url.clone());
        walk.add_named_sitemaps(robots, &Arc::new(robots_url.clone()));
        walk
    }

    /// `None` when nothing is left to do. The answer to an open request may bring further steps.
    pub fn next_step(&mut self) -> Option<Step> {
        loop {
            if let Some(fault) = self.faults.pop_front() {
                return Some(Step::Fault(fault));
            }
            if let Some((sitemap, visit)) = self.files.front_mut() {
                if let Some(entry) = visit.next_page(&mut self.queue) {
                    self.fruitless_start = None;
                    return Some(Step::Page { entry, sitemap: Arc::clone(sitemap) });
                }
                self.close_file();
                continue;
            }
            let Some(request) = self.next_request() else {
                return self.fault_of_empty_walk().map(Step::Fault);
            };
            self.open_requests += 1;
            let scheme = request.url.scheme();
            if matches!(scheme, "http" | "https") {
                return Some(Step::Fetch(request));
            }
            // A client that also opens `file:` URLs would read whatever the site names.
            let cause = format!("refused to go to a {scheme}: URL");
            self.fail(request, cause);
        }
    }

    /// Takes the body of a response with a 2xx status. It may be gzipped.
    pub fn receive(&mut self, request: Request, body: impl Into<Vec<u8>>) {
        self.open(request, Opened::of_body(body.into()));
    }

    /// Takes the start of a body that broke off. Its whole entries are given, and then a fault.
    pub fn receive_part(
        &mut self,
        request: Request,
        start: impl Into<Vec<u8>>,
        cause: impl Display,
    ) {
        self.open(request, Opened::of_broken_body(start.into(), quoted(cause)));
    }

    /// Takes the reason why there is no body, such as `HTTP 404`. It comes back as a fault.
    pub fn fail(&mut self, request: Request, cause: impl Display) {
        self.open(request, Opened::of_failure(quoted(cause)));
    }

    fn next_request(&mut self) -> Option<Request> {
        if let Some(url) = self.start.take() {
            self.queue.mark_seen(&url);
            return Some(Request { url, route: Route::default(), may_be_robots_file: true });
        }
        let (url, route) = self.queue.pop()?;
        Some(Request { url, route, may_be_robots_file: false })
    }

    /// Indexes that only name each other have no fault of their own.
    fn fault_of_empty_walk(&mut self) -> Option<Fault> {
        if self.open_requests > 0 {
            return None;
        }
        let start = self.fruitless_start.take()?;
        Some(Fault::new(FaultKind::NoEntries, message!(sitemap_no_entries)).in_sitemap(&start))
    }

    fn open(&mut self, request: Request, opened: Opened) {
        // The request may be another walk's.
        self.open_requests = self.open_requests.saturating_sub(1);
        let url = Arc::new(request.url.clone());
        let (body, cut) = match opened {
            Opened::File(body) => (body, None),
            Opened::Start(body, reason) => (body, Some(reason)),
            Opened::Failed(reason) => {
                return self.report(Fault::new(FaultKind::NotFetched, reason), &url);
            }
            #[cfg(feature = "internal")]
            Opened::Skipped => return,
        };
        let head = &body[..body.len().min(RobotsFile::HEAD_BYTES)];
        if request.may_be_robots_file
            && let Some(file) = RobotsFile::recognize(head)
        {
            for fault in lines_without_colon(head) {
                self.report(fault, &url);
            }
            return self.open_robots_file(file, cut, &url);
        }
        let visit = Visit::new(Some(request.url), request.route, Cursor::new(body), cut);
        self.files.push_back((url, visit));
    }

    fn open_robots_file(&mut self, file: RobotsFile, cut: Option<Message>, url: &Arc<Url>) {
        if let Some(warning) = file.warning {
            // Any cut lies past what is read.
            self.report(warning, url);
        } else if let Some(reason) = cut {
            return self.report(Fault::new(FaultKind::Incomplete, reason), url);
        }
        self.add_named_sitemaps(&file.robots, url);
    }

    fn add_named_sitemaps(&mut self, robots: &Robots, robots_url: &Arc<Url>) {
        let named = named_sitemaps(robots, Some(robots_url));
        if named.is_empty() {
            self.report(Fault::new(FaultKind::NotASitemap, none_named("robots.txt")), robots_url);
        }
        for sitemap in named {
            match sitemap {
                Ok(url) => self.queue.add(url, Some(robots_url)),
                Err(fault) => self.report(fault, robots_url),
            }
        }
    }

    fn close_file(&mut self) {
        let Some((url, visit)) = self.files.pop_front() else { return };
        for fault in visit.into_faults() {
            self.report(fault, &url);
        }
    }

    fn report(&mut self, fault: Fault, sitemap: &Arc<Url>) {
        if fault.kind() != FaultKind::Nonconforming {
            self.fruitless_start = None;
        }
        self.faults.push_back(fault.in_sitemap(sitemap));
    }
}

impl fmt::Debug for Walk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walk").finish_non_exhaustive()
    }
}

/// The caller's own words, which are not translated.
fn quoted(cause: impl Display) -> Message {
    message!(audit_system_error, cause = cause.to_string())
}
