//! One question to a gate, from its asking to its outcome.

use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use kapu_fetch::{Error, ErrorKind, Request, Sending, Transport};
use pyo3::prelude::*;
use tokio::runtime::Runtime;
use tokio::task::AbortHandle;

use super::background::{Background, lock};
use super::download::Download;
use super::outcome::Outcome;
use super::tray::Tray;
use crate::arguments::Object;

/// How long a turn waits for a caller whose event loop is busy, or has stopped for good. It doubles
/// after each miss, so that even the busiest caller gets one.
const FIRST_PATIENCE: Duration = Duration::from_secs(3);

tokio::task_local! {
    /// That of the job which is being polled.
    static TRAY: Arc<Tray>;
}

type Asking = Pin<Box<dyn Future<Output = Outcome> + Send>>;

/// Ask it with `take`, and wait with `wake_when_done` for as long as that gives None.
#[pyclass(frozen, module = "kapu._kapu")]
pub struct Job {
    url: String,
    gate: Py<PyAny>,
    ask: Box<dyn Fn() -> Asking + Send + Sync>,
    runtime: &'static Runtime,
    tray: Arc<Tray>,
    progress: Mutex<Progress>,
}

struct Progress {
    task: Option<AbortHandle>,
    patience: Duration,
}

impl Job {
    pub fn start<F: Future<Output = Outcome> + Send + 'static>(
        background: &Background,
        gate: Py<PyAny>,
        url: String,
        ask: impl Fn() -> F + Send + Sync + 'static,
    ) -> PyResult<Self> {
        let job = Self {
            url,
            gate,
            ask: Box::new(move || Box::pin(ask())),
            runtime: background.runtime()?,
            tray: Arc::new(Tray::new(Arc::clone(&background.mailbox))),
            progress: Mutex::new(Progress { task: None, patience: FIRST_PATIENCE }),
        };
        job.ask_once();
        Ok(job)
    }

    /// Most turns need no wait, so the question gets its first try on the caller's thread.
    fn ask_once(&self) {
        self.abort_task();
        let _context = self.runtime.enter();
        let mut asking = Box::pin(TRAY.scope(Arc::clone(&self.tray), (self.ask)()));
        if let Poll::Ready(outcome) = asking.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            return self.tray.put(outcome);
        }

        let mut progress = lock(&self.progress);
        let patience = progress.patience;
        let tray = Arc::clone(&self.tray);
        let task = self.runtime.spawn(async move {
            tray.put(asking.await);
            tokio::time::sleep(patience).await;
            tray.withdraw_turn();
        });
        progress.task = Some(task.abort_handle());
    }

    fn abort_task(&self) {
        if let Some(task) = lock(&self.progress).task.take() {
            task.abort();
        }
    }
}

#[pymethods]
impl Job {
    /// Returns or raises the outcome. None if there is none yet.
    fn take<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        while let Some(outcome) = self.tray.take() {
            if !outcome.is_stale() {
                return outcome.into_python(&self.url, self.gate.bind(py)).map(Some);
            }
            if matches!(outcome, Outcome::Missed) {
                lock(&self.progress).patience *= 2;
            }
            drop(outcome);
            self.ask_once();
        }
        Ok(None)
    }

    /// Has `Background.wait` return `waiter` when there is an outcome.
    fn wake_when_done(&self, waiter: Py<PyAny>) {
        self.tray.wake_when_filled(waiter);
    }

    /// Leaves the queue, and gives back a turn that was not taken.
    fn cancel(&self) {
        self.tray.abandon();
        self.abort_task();
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel();
    }
}

/// Leaves each request to the caller whose job needs it, as Scrapy has a downloader of its own.
pub struct CallersTransport;

impl Transport for CallersTransport {
    fn send(&self, request: Request) -> Sending<'_> {
        Box::pin(async move {
            let (download, answer) = Download::new(request);
            // A download that outlives its job has no tray. It is dropped, and so given up.
            let _ = TRAY.try_with(|tray| tray.put(Outcome::Download(download)));
            let given_up = Error::new(ErrorKind::Local, "the download was given up");
            answer.await.unwrap_or(Err(given_up))
        })
    }
}
