//! Fetches the sitemaps of a walk, and prints their entries and faults as they come.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use kapu_audit::{LiveSite, ResourceKind, Site};
use kapu_fetch::Url;
use kapu_messages::{Message, message};
use kapu_sitemap::{Entry, Fault, Opened, Visitor};
use serde::Serialize;

use crate::answer::Answer;
use crate::commands::arguments::RowFormat;
use crate::input::network::network;
use crate::output::{self, Safe, Stdout};

const CSV_COLUMNS: [&str; 5] = ["url", "lastmod", "changefreq", "priority", "sitemap"];

/// Ctrl-C simply ends this command, since what it has found is printed along the way.
static NEVER_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// One line of JSON.
#[derive(Serialize)]
struct Row<'a> {
    #[serde(flatten)]
    entry: &'a Entry,
    sitemap: &'a str,
}

pub struct Printer<'a> {
    source_name: &'a str,
    format: RowFormat,
    /// If false, the sitemaps that the source names are printed as its entries.
    follows_sitemaps: bool,
    /// Set up when something is first fetched.
    site: Option<LiveSite<'static>>,
    out: Stdout,
    write_error: Option<io::Error>,
    printed_urls: usize,
    has_fatal_fault: bool,
}

impl<'a> Printer<'a> {
    pub fn new(source_name: &'a str, format: RowFormat, follows_sitemaps: bool) -> Self {
        Self {
            source_name,
            format,
            follows_sitemaps,
            site: None,
            out: output::stdout(),
            write_error: None,
            printed_urls: 0,
            has_fatal_fault: false,
        }
    }

    /// The body at `url`, or why it cannot be had.
    pub fn fetch(&mut self, url: &Url) -> Result<Vec<u8>, Message> {
        let network = network()
            .map_err(|error| message!(sitemap_unreadable, cause = format!("{error:#}")))?;
        let site = self.site.get_or_insert_with(|| {
            LiveSite::new(&network.runtime, network.fetcher.clone(), &NEVER_INTERRUPTED)
        });
        let response = site.get(url, ResourceKind::Sitemap);
        response.expect("only an interruption keeps a live site from answering").into_body()
    }

    pub fn finish(mut self) -> Result<Answer> {
        if let Some(error) = self.write_error {
            return Err(error.into());
        }
        self.out.flush()?;
        if !self.has_fatal_fault {
            Ok(Answer::Yes)
        } else if self.printed_urls > 0 {
            Ok(Answer::No)
        } else {
            Ok(Answer::CouldNot)
        }
    }

    fn print(&mut self, sitemap: &str, entry: &Entry) {
        let written = match self.format {
            RowFormat::Text => writeln!(self.out, "{}", Safe(&entry.url)),
            RowFormat::Jsonl => output::json_line(&mut self.out, &Row { entry, sitemap }),
            RowFormat::Csv => self.write_csv(sitemap, entry),
        };
        self.write_error = written.err();
        self.printed_urls += 1;
    }

    fn write_csv(&mut self, sitemap: &str, entry: &Entry) -> io::Result<()> {
        if self.printed_urls == 0 {
            output::csv_row(&mut self.out, CSV_COLUMNS)?;
        }
        let lastmod = entry.lastmod.as_deref().unwrap_or_default();
        let changefreq = entry.changefreq.as_deref().unwrap_or_default();
        let priority = entry.priority.map(|priority| priority.to_string()).unwrap_or_default();
        output::csv_row(&mut self.out, [&entry.url, lastmod, changefreq, &priority, sitemap])
    }
}

impl Visitor for Printer<'_> {
    fn open(&mut self, url: &Url) -> Opened {
        if !self.follows_sitemaps {
            self.print(self.source_name, &Entry::new(url.as_str()));
            return Opened::Skipped;
        }
        match self.fetch(url) {
            Ok(body) => Opened::File(body),
            Err(message) => Opened::Failed(message),
        }
    }

    fn entry(&mut self, sitemap: &str, entry: Entry) -> ControlFlow<()> {
        self.print(sitemap, &entry);
        match self.write_error {
            Some(_) => ControlFlow::Break(()),
            None => ControlFlow::Continue(()),
        }
    }

    fn fault(&mut self, sitemap: &str, fault: Fault) {
        let message = message!(about, subject = sitemap, what = fault.message);
        if fault.is_fatal {
            self.has_fatal_fault = true;
            output::error(message);
        } else {
            output::warning(message);
        }
    }
}
