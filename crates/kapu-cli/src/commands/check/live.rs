//! `kapu check` against live sites.
//!
//! One thread reads the URLs and starts a download for each new origin. The main thread takes the
//! URLs in the same order, waits for a download where it must, and prints.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use anyhow::Result;
use kapu_api::RobotsFile;
use kapu_api::check::{Checker, FetchReport, SiteRules};
use kapu_api::urls::site_url;
use kapu_fetch::{Download, Url, robots_url};
use kapu_messages::{message, value};
use tokio::sync::Semaphore;
use tokio::task::JoinHandle;

use super::report::CheckReport;
use crate::input::network::{self, Network, describe, without_password};
use crate::output;

const MAX_REQUESTS_AT_ONCE: usize = 32;

/// How many URLs are read ahead of the output. Each may hold a downloaded file.
const LOOKAHEAD: usize = 512;

/// The rules of `--robots URL`.
pub fn fetch_rules<'a>(url: &str, checker: &Checker<'a>) -> Result<SiteRules<'a>> {
    let download = network::download(url)?;
    // Only at /robots.txt does a failure mean something to crawlers. Elsewhere it is an error.
    if download.url().path() != "/robots.txt" {
        network::body_of(&download)?;
    }
    Ok(rules_from(&download, checker))
}

/// A URL that waits for its turn to be printed.
struct Job {
    url: String,
    robots_url: Url,
    /// Set for the first URL of each origin.
    download: Option<JoinHandle<Download>>,
}

/// Fetches each origin's file once, ahead of the output, and reports in the order of the input.
pub fn ask_each_origin(
    urls: impl Iterator<Item = Result<String>> + Send + 'static,
    checker: &Checker<'_>,
    report: &mut CheckReport,
) -> Result<()> {
    let network = network::network()?;
    let (sender, jobs) = mpsc::sync_channel(LOOKAHEAD);
    thread::spawn(move || Downloader::new(network).queue_all(urls, &sender));

    let mut rules_by_origin = HashMap::new();
    while let Some(job) = next_job(&jobs, report)? {
        if let Some(download) = job.download {
            report.flush()?;
            let download = network.runtime.block_on(download)?;
            rules_by_origin.insert(job.robots_url.clone(), rules_from(&download, checker));
        }
        report.add(rules_by_origin[&job.robots_url].check(&job.url))?;
    }
    Ok(())
}

/// Before it waits for more input, it shows the rows that are done.
fn next_job(jobs: &Receiver<Result<Job>>, report: &mut CheckReport) -> Result<Option<Job>> {
    if let Ok(job) = jobs.try_recv() {
        return Ok(Some(job?));
    }
    report.flush()?;
    match jobs.recv() {
        Ok(job) => Ok(Some(job?)),
        Err(mpsc::RecvError) => Ok(None),
    }
}

struct Downloader {
    network: &'static Network,
    started: HashSet<Url>,
    permits: Arc<Semaphore>,
}

impl Downloader {
    fn new(network: &'static Network) -> Self {
        let permits = Arc::new(Semaphore::new(MAX_REQUESTS_AT_ONCE));
        Self { network, started: HashSet::new(), permits }
    }

    fn queue_all(
        mut self,
        urls: impl Iterator<Item = Result<String>>,
        sender: &SyncSender<Result<Job>>,
    ) {
        for url in urls {
            let job = url.and_then(|url| self.job_for(url));
            let is_still_wanted = sender.send(job).is_ok();
            if !is_still_wanted {
                return;
            }
        }
    }

    fn job_for(&mut self, url: String) -> Result<Job> {
        let robots_url = robots_url(&site_url(&url)?);
        let mut download = None;
        if self.started.insert(robots_url.clone()) {
            download = Some(self.start_download(robots_url.clone()));
        }
        Ok(Job { url, robots_url, download })
    }

    fn start_download(&self, url: Url) -> JoinHandle<Download> {
        let Network { runtime, fetcher } = self.network;
        let permits = Arc::clone(&self.permits);
        runtime.spawn(async move {
            let _permit = permits.acquire().await;
            fetcher.download(&url).await
        })
    }
}

/// Also prints what went wrong with the download, or where it led.
fn rules_from<'a>(download: &Download, checker: &Checker<'a>) -> SiteRules<'a> {
    let url = without_password(download.url());
    let body = download.response().map(|response| response.body.clone()).unwrap_or_default();
    let file = RobotsFile::new(body).named(url.as_str());
    let rules = checker.rules_after_fetch(&file, report_of(download));

    rules.warnings.iter().for_each(output::warning);
    if download.outcome().is_failure() {
        output::warning(message!(fetch_failed, url = value(url), outcome = describe(download)));
    } else if !download.redirects().is_empty() {
        output::note(message!(about, subject = value(url), what = describe(download)));
    }
    rules
}

fn report_of(download: &Download) -> FetchReport {
    FetchReport {
        robots_url: without_password(download.url()),
        status: download.status(),
        redirects: download.redirects().iter().map(without_password).collect(),
        error: download.response().err().map(ToString::to_string),
        outcome: download.outcome(),
        summary: download.to_string(),
    }
}
