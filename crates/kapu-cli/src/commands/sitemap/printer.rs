//! Fetches the sitemaps of a walk, and prints their entries and faults as they come.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use anyhow::{Result, anyhow};
use kapu_audit::{LiveSite, OutOfReach, ResourceKind, Site};
use kapu_fetch::Url;
use kapu_messages::message;
use kapu_sitemap::{Entry, Fault, Opened, Visitor};
use serde::Serialize;

use crate::answer::Answer;
use crate::commands::arguments::RowFormat;
use crate::input::network::network;
use crate::output::{self, Safe, Stdout};

const CSV_COLUMNS: [&str; 6] =
    ["url", "lastmod", "changefreq", "priority", "sitemap", "sitemap_is_cut"];

/// Ctrl-C simply ends this command, since what it has found is printed along the way.
static NEVER_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// One line of JSON.
#[derive(Serialize)]
struct Row<'a> {
    #[serde(flatten)]
    entry: &'a Entry,
    sitemap: &'a str,
    /// Whether only the start of that sitemap could be downloaded.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    sitemap_is_cut: bool,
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
    has_local_failure: bool,
    /// Whether the latest download is only the start of its file.
    is_download_cut: bool,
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
            has_local_failure: false,
            is_download_cut: false,
        }
    }

    /// What the site has at `url`. An error is a failure on this side.
    pub fn fetch(&mut self, url: &Url) -> Result<Opened> {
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

    pub fn finish(mut self) -> Result<Answer> {
        if let Some(error) = self.write_error {
            return Err(error.into());
        }
        self.out.flush()?;
        if self.has_local_failure {
            Ok(Answer::CouldNot)
        } else if !self.has_fatal_fault {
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
            RowFormat::Jsonl => {
                let row = Row { entry, sitemap, sitemap_is_cut: self.is_download_cut };
                output::json_line(&mut self.out, &row)
            }
            RowFormat::Csv => self.write_csv(sitemap, entry),
        };
        if let Err(error) = written {
            self.write_error = Some(error);
        }
        self.printed_urls += 1;
    }

    fn write_csv(&mut self, sitemap: &str, entry: &Entry) -> io::Result<()> {
        if self.printed_urls == 0 {
            output::csv_row(&mut self.out, CSV_COLUMNS)?;
        }
        let lastmod = entry.lastmod.as_deref().unwrap_or_default();
        let changefreq = entry.changefreq.as_deref().unwrap_or_default();
        let priority = entry.priority.map(|priority| priority.to_string()).unwrap_or_default();
        let is_cut = if self.is_download_cut { "true" } else { "" };
        let cells = [&entry.url, lastmod, changefreq, &priority, sitemap, is_cut];
        output::csv_row(&mut self.out, cells)
    }
}

impl Visitor for Printer<'_> {
    fn open(&mut self, url: &Url) -> Opened {
        if !self.follows_sitemaps {
            self.print(self.source_name, &Entry::new(url.as_str()));
            return Opened::Skipped;
        }
        // The site has given up after many failures, and that has been reported.
        if self.has_local_failure && self.site.as_ref().and_then(Site::reason_to_stop).is_some() {
            return Opened::Skipped;
        }
        self.fetch(url).unwrap_or_else(|failure| {
            self.has_local_failure = true;
            output::failure(&failure);
            Opened::Skipped
        })
    }

    fn entry(&mut self, sitemap: &str, entry: Entry) -> ControlFlow<()> {
        self.print(sitemap, &entry);
        if self.write_error.is_some() || output::is_stdout_closed() {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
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
