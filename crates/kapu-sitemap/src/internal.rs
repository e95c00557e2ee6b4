//! For kapu's own crates, which translate faults and read local files. It is not stable, and may
//! change in any release.

use std::io::Read;
use std::ops::ControlFlow;

use kapu_messages::Message;
use url::Url;

use crate::entry::Entry;
use crate::fault::{Fault, FaultKind};
pub use crate::opened::Opened;
use crate::queue::{Queue, Route};
use crate::reader::Reader;
pub use crate::robots::{RobotsFile, lines_without_colon, named_sitemaps, none_named};
use crate::visit::Visit;

/// Hands each entry of `file` to `on_entry` until that breaks off, and returns the file's faults.
///
/// A bad entry is skipped, and reading goes on. A fatal fault comes last.
pub fn read(file: impl Read, mut on_entry: impl FnMut(Entry) -> ControlFlow<()>) -> Vec<Fault> {
    let mut reader = Reader::new(file);
    while let Some(entry) = reader.next_entry() {
        if on_entry(entry).is_break() {
            break;
        }
    }
    reader.into_faults()
}

/// Gives a [`BlockingWalk`] its files, and takes what it finds. `sitemap` is the name or URL of a
/// file.
pub trait Visitor {
    /// Gets the file at `url`.
    fn open(&mut self, url: &Url) -> Opened;
    /// Takes a page. A break ends the walk.
    fn entry(&mut self, sitemap: &str, entry: Entry) -> ControlFlow<()>;
    /// Takes a fault.
    fn fault(&mut self, sitemap: &str, fault: Fault);
}

/// Like a [`Walk`](crate::Walk), but it calls a [`Visitor`], and can stream a file that has no URL.
#[derive(Default)]
pub struct BlockingWalk {
    queue: Queue,
    is_ended: bool,
}

impl BlockingWalk {
    /// Adds a sitemap. `robots_url` is the robots.txt that names it, if one does.
    pub fn add(&mut self, sitemap: Url, robots_url: Option<&Url>) {
        self.queue.add(sitemap, robots_url);
    }

    /// Reads a file that is at hand, and adds the sitemaps that it names. With a `cut`, `file` is
    /// only a [start](Opened::Start).
    pub fn read_start(
        &mut self,
        name: &str,
        file: impl Read,
        cut: Option<Message>,
        visitor: &mut impl Visitor,
    ) {
        let url = Url::parse(name).ok().filter(Url::has_host);
        if let Some(url) = &url {
            self.queue.mark_seen(url);
        }
        self.read_file(name, Visit::new(url, Route::default(), file, cut), visitor);
    }

    /// Reads all sitemaps that were added, and all that they name.
    pub fn run(&mut self, visitor: &mut impl Visitor) {
        while !self.is_ended
            && let Some((url, route)) = self.queue.pop()
        {
            let name = url.as_str();
            let (bytes, cut) = match visitor.open(&url) {
                Opened::File(bytes) => (bytes, None),
                Opened::Start(bytes, reason) => (bytes, Some(reason)),
                Opened::Failed(message) => {
                    visitor.fault(name, Fault::new(FaultKind::NotFetched, message));
                    continue;
                }
                Opened::Skipped => continue,
            };
            self.read_file(name, Visit::new(Some(url.clone()), route, &*bytes, cut), visitor);
        }
    }

    fn read_file(&mut self, name: &str, mut visit: Visit<impl Read>, visitor: &mut impl Visitor) {
        while !self.is_ended
            && let Some(page) = visit.next_page(&mut self.queue)
        {
            self.is_ended = visitor.entry(name, page).is_break();
        }
        for fault in visit.into_faults() {
            visitor.fault(name, fault);
        }
    }
}
