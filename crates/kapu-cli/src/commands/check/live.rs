//! `kapu check` against live sites.

use std::collections::HashMap;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use kapu::{Agent, Guidance, Robots};
use kapu_fetch::{Download, Url, robots_url};
use serde::Serialize;
use tokio::sync::Semaphore;

use super::{Args, Report, Rules};
use crate::input::RobotsFile;
use crate::input::network::{self, Network, describe, has_http_scheme, without_password};
use crate::output;

const MOST_REQUESTS_AT_ONCE: usize = 32;

/// How many URLs are read ahead of the output. Each may hold a downloaded file.
const LOOKAHEAD: usize = 512;

/// How a file was fetched.
#[derive(Serialize)]
pub struct Trace {
    pub robots_url: String,
    pub status: Option<u16>,
    pub redirects: Vec<String>,
    pub error: Option<String>,
    #[serde(skip)]
    pub summary: String,
    #[serde(skip)]
    origin: Url,
}

impl Trace {
    /// Whether the file has a say about `url`. A bare path belongs to whatever site is meant.
    pub fn governs(&self, url: &str) -> bool {
        match origin_of(url) {
            Ok(origin) if !has_http_scheme(url.trim()) => origin.host() == self.origin.host(),
            Ok(origin) => origin == self.origin,
            Err(_) => !url.contains("://") || url.trim_start().starts_with('/'),
        }
    }
}

/// The rules of `--robots URL`.
pub fn fetch_one<'a>(args: &'a Args, agents: &[Agent<'a>], source: &str) -> Result<Rules<'a>> {
    let download = network::download(source)?;
    // Only at /robots.txt does a failure mean something to crawlers.
    if download.url().path() != "/robots.txt" {
        network::body_of(&download)?;
    }
    Ok(rules_from(args, agents, &download))
}

/// Fetches each origin's file once, ahead of the output, and reports in the order of the input.
pub fn ask_each_origin(args: &Args, agents: &[Agent<'_>], report: &mut Report<'_>) -> Result<()> {
    let (urls, Network { runtime, fetcher }) = (args.urls()?, network::network()?);
    let (sender, queue) = mpsc::sync_channel(LOOKAHEAD);
    thread::spawn(move || {
        let (mut numbers, permits) =
            (HashMap::new(), Arc::new(Semaphore::new(MOST_REQUESTS_AT_ONCE)));
        let mut start = |url: String| -> Result<_> {
            let (file, next) = (origin_of(&url)?, numbers.len());
            let number = *numbers.entry(file.to_string()).or_insert(next);
            let permit = permits.clone().acquire_owned();
            let download = async move {
                let _permit = permit.await;
                fetcher.download(&file).await
            };
            Ok((url, number, (number == next).then(|| runtime.spawn(download))))
        };
        urls.map(|url| start(url?)).try_for_each(|job| sender.send(job).ok())
    });

    let mut origins = Vec::new();
    loop {
        let job = match queue.try_recv() {
            Ok(job) => Ok(job),
            Err(_) => report.flush().map(|()| queue.recv())?,
        };
        let Ok(job) = job else { return Ok(()) };
        let (url, number, download) = job?;
        if let Some(download) = download {
            report.flush()?;
            origins.push(rules_from(args, agents, &runtime.block_on(download)?));
        }
        report.add(&url, &origins[number])?;
    }
}

/// The robots.txt for a URL as people type it. Without a scheme, that is https.
fn origin_of(url: &str) -> Result<Url> {
    let url = url.trim();
    let names_a_host = || {
        let policy = Robots::unavailable().policy("*");
        let start = url.split(['/', '?', '#']).next().unwrap_or(url);
        !start.is_empty()
            && !url.contains("://")
            && kapu::internal::crawled_path(&policy, start) == "/"
    };
    let full = match has_http_scheme(url) {
        true => url.to_owned(),
        false if names_a_host() => format!("https://{url}"),
        false => bail!("`{url}` names no site to ask; give a full http(s) URL, or pass --robots"),
    };
    Url::parse(&full)
        .map(|url| robots_url(&url))
        .with_context(|| format!("`{url}` is no valid URL"))
}

fn rules_from<'a>(args: &'a Args, agents: &[Agent<'a>], download: &Download) -> Rules<'a> {
    let name = without_password(download.url()).to_string();
    let body = download.response().map(|response| response.body.clone()).unwrap_or_default();
    let file = RobotsFile::new(name.clone(), body);
    file.warn_of_its_form(agents);
    if download.outcome().is_failure() {
        output::warning(format_args!("could not fetch {name}: {}", describe(download)));
    } else if !download.redirects().is_empty() {
        output::note(format_args!("{name}: {}", describe(download)));
    }

    let readers = args.readers(agents, |profile| {
        match profile.after_fetch(download.outcome(), Duration::ZERO, false) {
            Guidance::UseBody => file.robots.clone(),
            Guidance::AllowAll => Robots::unavailable(),
            _ => Robots::unreachable(),
        }
    });
    let trace = Trace {
        robots_url: name,
        status: download.status(),
        redirects: download.redirects().iter().map(|url| without_password(url).into()).collect(),
        error: download.response().err().map(ToString::to_string),
        summary: download.to_string(),
        origin: robots_url(download.url()),
    };
    Rules { readers, download: Some(trace) }
}
