//! Reads the files that logs are judged by.

use std::io;
use std::ops::ControlFlow;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use kapu::{Agent, Robots};
use kapu_logs::{
    NetworkResolver, Networks, Options, Ranges, Resolver, Selection, Sitemap, SitemapBuilder,
};
use kapu_messages::{Message, count, message};
use kapu_sitemap::{Entry, Fault};

use super::args::Args;
use crate::input::Source;
use crate::input::sitemaps::{self, Recipient};

/// What is wrong with a file, but leaves it usable, is added to `warnings`.
pub fn options(args: &Args, warnings: &mut Vec<Message>) -> Result<Options> {
    let mut proxies = Networks::default();
    for file in &args.proxies {
        proxies.add(&read_networks(file)?);
    }
    let mut resolver: Option<Box<dyn Resolver>> = None;
    if args.verify_dns {
        let made = NetworkResolver::new(args.dns_server);
        resolver =
            Some(Box::new(made.map_err(|error| anyhow!("{error}; name one with --dns-server"))?));
    }
    Ok(Options {
        selection: Selection::new(&args.agents)?,
        ranges: args.ranges.iter().map(|argument| read_ranges(argument)).collect::<Result<_>>()?,
        robots: args.robots.as_ref().map(|source| read_robots(source, warnings)).transpose()?,
        draft: args.draft.as_ref().map(|source| read_robots(source, warnings)).transpose()?,
        sitemap: read_sitemaps(&args.sitemaps, warnings)?,
        hosts: args.hosts.clone(),
        since: args.since,
        proxies,
        resolver,
        format: args.log_format.clone(),
        max_listed: args.max_listed(),
    })
}

fn read_robots(source: &Source, warnings: &mut Vec<Message>) -> Result<Robots> {
    let file = source.read_robots()?;
    warnings.extend(file.warnings(&[Agent::new("Googlebot")]));
    Ok(file.robots().clone())
}

fn read_ranges(argument: &str) -> Result<Ranges> {
    let Some((name, file)) = argument.split_once('=') else {
        bail!("--ranges takes NAME=FILE, as in Googlebot=googlebot.json");
    };
    Ok(Ranges { name: name.trim().to_owned(), networks: read_networks(Path::new(file))? })
}

fn read_networks(file: &Path) -> Result<Networks> {
    let text = Source::File(file.into()).read_text()?;
    Networks::parse(&text).with_context(|| file.display().to_string())
}

fn read_sitemaps(sources: &[Source], warnings: &mut Vec<Message>) -> Result<Option<Sitemap>> {
    let Some(first_source) = sources.first() else { return Ok(None) };
    let builder = SitemapBuilder::new().context("cannot make a temporary file for the sitemap")?;
    let mut collector =
        Collector { builder, error: None, unread: 0, first_cause: None, first_flaw: None };
    for source in sources {
        sitemaps::read(source, &mut collector)?;
        if let Some(error) = collector.error.take() {
            return Err(error).with_context(|| format!("cannot keep the URLs of {source}"));
        }
    }
    if let Some(flaw) = collector.first_flaw {
        warnings.push(message!(logs_sitemap_flawed, flaw));
    }
    match (collector.builder.finish()?, collector.first_cause) {
        (Some(sitemap), None) => Ok(Some(sitemap)),
        (Some(sitemap), Some(cause)) => {
            warnings.push(message!(logs_sitemap_unread, files = count(collector.unread), cause));
            Ok(Some(sitemap))
        }
        (None, Some(cause)) => bail!(cause),
        (None, None) => bail!("{first_source} lists no URLs; is it the sitemap?"),
    }
}

struct Collector {
    builder: SitemapBuilder,
    error: Option<io::Error>,
    /// The files that could not be read, or not whole.
    unread: usize,
    first_cause: Option<String>,
    /// A fault after which the reading went on, perhaps without an entry.
    first_flaw: Option<Message>,
}

impl Collector {
    fn add_unread(&mut self, cause: String) {
        self.unread += 1;
        self.first_cause.get_or_insert(cause);
    }
}

impl Recipient for Collector {
    fn follows_sitemaps(&self) -> bool {
        true
    }

    fn entry(&mut self, _sitemap: &str, entry: &Entry, _is_cut: bool) -> ControlFlow<()> {
        self.error = self.builder.add(&entry.url).err();
        if self.error.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn fault(&mut self, sitemap: &str, fault: Fault) {
        let what = message!(about, subject = sitemap, what = fault.message());
        if fault.is_fatal() {
            self.add_unread(what.to_string());
        } else {
            self.first_flaw.get_or_insert(what);
        }
    }

    fn local_failure(&mut self, failure: anyhow::Error) {
        self.add_unread(format!("{failure:#}"));
    }
}
