//! Reads the sitemaps that a SOURCE leads to: a sitemap, an index, or a robots.txt.

use std::io::{Cursor, Read};
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use anyhow::{Result, anyhow, bail};
use kapu::Robots;
use kapu_audit::{LiveSite, OutOfReach, ResourceKind, Site};
use kapu_fetch::Url;
use kapu_messages::{Message, message};
use kapu_sitemap::internal::{
    BlockingWalk, Opened, RobotsFile, Visitor, lines_without_colon, named_sitemaps, none_named,
};
use kapu_sitemap::{Entry, Fault};

use super::network::network;
use super::source::Source;

/// Ctrl-C simply ends the command, since nothing is left to save.
static NEVER_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Takes what is found, as it comes. `sitemap` is the name or URL of a file.
pub trait Recipient {
    /// If false, the sitemaps that the source names are handed over as its entries.
    fn follows_sitemaps(&self) -> bool;
    /// `is_cut` says that only the start of that file could be downloaded. A break ends the reading.
    fn entry(&mut self, sitemap: &str, entry: &Entry, is_cut: bool) -> ControlFlow<()>;
    fn fault(&mut self, sitemap: &str, fault: Fault);
    /// Something on this side has kept a sitemap from being fetched.
    fn local_failure(&mut self, failure: anyhow::Error);
}

/// Fails only if `source` itself is of no use.
pub fn read(source: &Source, recipient: &mut dyn Recipient) -> Result<()> {
    let name = source.label();
    let mut reader = Reader {
        source_name: &name,
        recipient,
        site: None,
        has_local_failure: false,
        is_download_cut: false,
    };
    let url = match source {
        Source::Url(text) => Some(kapu_api::urls::robots_file_url(text)?),
        Source::File(_) | Source::Stdin => None,
    };
    let (mut file, cut) = match &url {
        Some(url) => download(url, &name, &mut reader)?,
        None => (source.open()?, None),
    };

    // The source may be a robots.txt or a sitemap. This reads enough for a whole robots.txt, and
    // the rest of a sitemap is streamed.
    let mut head = Vec::new();
    file.by_ref().take(RobotsFile::HEAD_BYTES as u64).read_to_end(&mut head)?;
    let mut walk = BlockingWalk::default();
    match (RobotsFile::recognize(&head), cut) {
        (Some(_), Some(reason)) if head.len() <= Robots::SIZE_LIMIT => {
            bail!(message!(about, subject = name.as_str(), what = reason))
        }
        (Some(RobotsFile { robots, warning }), _) => {
            for warning in warning.into_iter().chain(lines_without_colon(&head)) {
                reader.fault(&name, warning);
            }
            add_named_sitemaps(&robots, &name, url.as_ref(), &mut walk, &mut reader)?;
        }
        (None, cut) => walk.read_start(&name, Cursor::new(head).chain(file), cut, &mut reader),
    }
    walk.run(&mut reader);
    Ok(())
}

/// The body at `url`, and if that is only its start, the reason.
fn download(
    url: &Url,
    name: &str,
    reader: &mut Reader<'_>,
) -> Result<(Box<dyn Read + Send>, Option<Message>)> {
    let fault = match reader.fetch(url)? {
        Opened::File(body) => return Ok((Box::new(Cursor::new(body)), None)),
        Opened::Start(body, reason) => return Ok((Box::new(Cursor::new(body)), Some(reason))),
        Opened::Failed(fault) => fault,
        Opened::Skipped => unreachable!("a download is never skipped"),
    };
    let advice = match url.path() {
        "/robots.txt" => message!(sitemap_give_own_address),
        _ => message!(sitemap_check_address),
    };
    let what = message!(about, subject = name, what = fault);
    bail!(message!(with_advice, what, advice))
}

fn add_named_sitemaps(
    robots: &Robots,
    name: &str,
    robots_url: Option<&Url>,
    walk: &mut BlockingWalk,
    reader: &mut Reader<'_>,
) -> Result<()> {
    let named = named_sitemaps(robots, robots_url);
    if named.is_empty() {
        bail!(none_named(name));
    }
    for sitemap in named {
        match sitemap {
            Ok(url) => walk.add(url, robots_url),
            Err(fault) => reader.fault(name, fault),
        }
    }
    Ok(())
}

/// Fetches the sitemaps of a walk.
struct Reader<'a> {
    source_name: &'a str,
    recipient: &'a mut dyn Recipient,
    /// Set up when something is first fetched.
    site: Option<LiveSite<'static>>,
    has_local_failure: bool,
    /// Whether the latest download is only the start of its file.
    is_download_cut: bool,
}

impl Reader<'_> {
    /// What the site has at `url`. An error is a failure on this side.
    fn fetch(&mut self, url: &Url) -> Result<Opened> {
        let network = network()?;
        let site = self.site.get_or_insert_with(|| {
            LiveSite::new(&network.runtime, network.fetcher.clone(), &NEVER_INTERRUPTED)
        });
        let response = site.get(url, ResourceKind::Sitemap).map_err(|reason| {
            let failure = match reason {
                OutOfReach::LocalFailure => site.local_failures().pop(),
                _ => site.reason_to_stop(),
            };
            anyhow!(failure.expect("a live site says why it cannot be asked"))
        })?;
        let opened = response.into_sitemap();
        self.is_download_cut = matches!(opened, Opened::Start(..));
        Ok(opened)
    }
}

impl Visitor for Reader<'_> {
    fn open(&mut self, url: &Url) -> Opened {
        if !self.recipient.follows_sitemaps() {
            let _ = self.entry(self.source_name, Entry::new(url.as_str()));
            return Opened::Skipped;
        }
        // The site has given up after many failures, and that has been reported.
        if self.has_local_failure && self.site.as_ref().and_then(Site::reason_to_stop).is_some() {
            return Opened::Skipped;
        }
        self.fetch(url).unwrap_or_else(|failure| {
            self.has_local_failure = true;
            self.recipient.local_failure(failure);
            Opened::Skipped
        })
    }

    fn entry(&mut self, sitemap: &str, entry: Entry) -> ControlFlow<()> {
        self.recipient.entry(sitemap, &entry, self.is_download_cut)
    }

    fn fault(&mut self, sitemap: &str, fault: Fault) {
        self.recipient.fault(sitemap, fault);
    }
}
