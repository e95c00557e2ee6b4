//! Prints the entries and faults of sitemaps as they come.

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::Result;
use kapu_messages::message;
use kapu_sitemap::{Entry, Fault};
use serde::Serialize;

use crate::answer::Answer;
use crate::commands::arguments::RowFormat;
use crate::input::sitemaps::Recipient;
use crate::output::{self, Safe, Stdout};

const CSV_COLUMNS: [&str; 6] =
    ["url", "lastmod", "changefreq", "priority", "sitemap", "sitemap_is_cut"];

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

pub struct Printer {
    format: RowFormat,
    follows_sitemaps: bool,
    out: Stdout,
    write_error: Option<io::Error>,
    printed_urls: usize,
    has_fatal_fault: bool,
    has_local_failure: bool,
}

impl Printer {
    pub fn new(format: RowFormat, follows_sitemaps: bool) -> Self {
        Self {
            format,
            follows_sitemaps,
            out: output::stdout(),
            write_error: None,
            printed_urls: 0,
            has_fatal_fault: false,
            has_local_failure: false,
        }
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

    fn print(&mut self, row: &Row<'_>) {
        let written = match self.format {
            RowFormat::Text => writeln!(self.out, "{}", Safe(&row.entry.url)),
            RowFormat::Jsonl => output::json_line(&mut self.out, row),
            RowFormat::Csv => self.write_csv(row),
        };
        if let Err(error) = written {
            self.write_error = Some(error);
        }
        self.printed_urls += 1;
    }

    fn write_csv(&mut self, row: &Row<'_>) -> io::Result<()> {
        let Row { entry, sitemap, sitemap_is_cut } = *row;
        if self.printed_urls == 0 {
            output::csv_row(&mut self.out, CSV_COLUMNS)?;
        }
        let lastmod = entry.lastmod.as_deref().unwrap_or_default();
        let changefreq = entry.changefreq.as_deref().unwrap_or_default();
        let priority = entry.priority.map(|priority| priority.to_string()).unwrap_or_default();
        let is_cut = if sitemap_is_cut { "true" } else { "" };
        let cells = [&entry.url, lastmod, changefreq, &priority, sitemap, is_cut];
        output::csv_row(&mut self.out, cells)
    }
}

impl Recipient for Printer {
    fn follows_sitemaps(&self) -> bool {
        self.follows_sitemaps
    }

    fn entry(&mut self, sitemap: &str, entry: &Entry, is_cut: bool) -> ControlFlow<()> {
        self.print(&Row { entry, sitemap, sitemap_is_cut: is_cut });
        if self.write_error.is_some() || output::is_stdout_closed() {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    fn fault(&mut self, sitemap: &str, fault: Fault) {
        let message = message!(about, subject = sitemap, what = fault.message());
        if fault.is_fatal() {
            self.has_fatal_fault = true;
            output::error(message);
        } else {
            output::warning(message);
        }
    }

    fn local_failure(&mut self, failure: anyhow::Error) {
        self.has_local_failure = true;
        output::failure(&failure);
    }
}
