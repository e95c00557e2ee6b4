//! Downloads the files of one walk through sitemaps, for a caller without a client of its own.

use std::collections::HashMap;
use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use kapu_fetch::{Download, Fetcher, Url};
use kapu_sitemap::{Request, Walk};
use pyo3::exceptions::{PyInterruptedError, PyValueError};
use pyo3::prelude::*;
use tokio::runtime::{Builder, Runtime};
use tokio::time::{sleep, timeout};
use url::Origin;

use crate::arguments::value_error;

const MAX_TIMEOUT_SECONDS: f64 = 86_400.0;

/// How soon a download notices Ctrl-C.
const STOP_CHECK_INTERVAL: Duration = Duration::from_millis(100);

/// A server that answers 429 or 503 this often in a row wants to be left alone.
const MAX_REFUSALS: usize = 5;

#[pyclass(frozen, module = "kapu._kapu")]
pub struct SitemapDownloader {
    /// `None` only while it is dropped.
    runtime: Option<Runtime>,
    state: Mutex<State>,
    is_cancelled: AtomicBool,
}

struct State {
    fetcher: Fetcher,
    refusals_in_a_row: HashMap<Origin, usize>,
}

#[pymethods]
impl SitemapDownloader {
    #[new]
    fn new(py: Python<'_>, user_agent: &str, timeout: f64) -> PyResult<Self> {
        if !(timeout > 0.0 && timeout <= MAX_TIMEOUT_SECONDS) {
            let message =
                format!("timeout must be above 0, and at most {MAX_TIMEOUT_SECONDS} seconds");
            return Err(PyValueError::new_err(message));
        }
        let builder = Fetcher::builder(user_agent).timeout(Duration::from_secs_f64(timeout));
        let fetcher = py.detach(|| builder.build()).map_err(value_error)?;
        let fetcher = fetcher.with_body_limit(Walk::BODY_LIMIT);
        Ok(Self {
            runtime: Some(Builder::new_current_thread().enable_all().build()?),
            state: Mutex::new(State { fetcher, refusals_in_a_row: HashMap::new() }),
            is_cancelled: AtomicBool::new(false),
        })
    }

    /// Ends the download that another thread waits for, and all later ones.
    fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

impl SitemapDownloader {
    /// Fails only if it is interrupted. Call it with the GIL released.
    pub fn answer(&self, request: Request, walk: &mut Walk) -> PyResult<()> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let State { fetcher, refusals_in_a_row } = &mut *state;
        let refusals = refusals_in_a_row.entry(request.url().origin()).or_default();
        if *refusals >= MAX_REFUSALS {
            let cause = format!("its server has answered 429 or 503 {refusals} times in a row");
            walk.fail(request, cause);
            return Ok(());
        }

        let runtime = self.runtime.as_ref().expect("it is there until the drop");
        let download = runtime.block_on(self.download_unless_stopped(fetcher, request.url()))?;
        *refusals = if matches!(download.status(), Some(429 | 503)) { *refusals + 1 } else { 0 };
        *fetcher = fetcher.onward_from(&download);
        hand_over(download, request, walk);
        Ok(())
    }

    async fn download_unless_stopped(&self, fetcher: &Fetcher, url: &Url) -> PyResult<Download> {
        // The runtime stands still while Python works on the entries. This lets it notice that the
        // server has closed a kept connection meanwhile, before a request is lost on that.
        sleep(Duration::from_millis(1)).await;

        let mut download = pin!(fetcher.download(url));
        loop {
            if self.is_cancelled.load(Ordering::Relaxed) {
                return Err(PyInterruptedError::new_err("the walk was cancelled"));
            }
            match timeout(STOP_CHECK_INTERVAL, &mut download).await {
                Ok(download) => return Ok(download),
                Err(_) => Python::attach(|py| py.check_signals())?,
            }
        }
    }
}

impl Drop for SitemapDownloader {
    /// A plain drop would wait for a name that is still being looked up.
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}

fn hand_over(download: Download, request: Request, walk: &mut Walk) {
    let summary = download.to_string();
    if download.response().is_err() {
        match download.into_partial_response() {
            Some(response) => walk.receive_part(request, response.body, summary),
            None => walk.fail(request, summary),
        }
        return;
    }
    match download.into_response() {
        Ok(response) if matches!(response.status, 200..300) => walk.receive(request, response.body),
        _ => walk.fail(request, summary),
    }
}
