//! One question to a gate, from its asking to its outcome.

use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use kapu_fetch::{Error, ErrorKind, Request, Sending, Transport};
use pyo3::prelude::*;
use tokio::task::AbortHandle;

use super::background::Background;
use super::download::Download;
use super::outcome::{Outcome, Tray};
use crate::arguments::Object;

tokio::task_local! {
    /// That of the job which is being polled.
    static TRAY: Arc<Tray>;
}

/// Ask it with `take`, and wait with `wake_when_done` for as long as that gives None.
#[pyclass(frozen, module = "kapu._kapu")]
pub struct Job {
    url: String,
    gate: Py<PyAny>,
    tray: Arc<Tray>,
    task: Option<AbortHandle>,
}

impl Job {
    /// Most turns need no wait, so `work` gets its first try on the caller's thread.
    pub fn start(
        background: &Background,
        gate: Py<PyAny>,
        url: String,
        work: impl Future<Output = Outcome> + Send + 'static,
    ) -> PyResult<Self> {
        let runtime = background.runtime()?;
        let _context = runtime.enter();
        let tray = Arc::new(Tray::new(Arc::clone(&background.mailbox)));
        let mut work = Box::pin(TRAY.scope(Arc::clone(&tray), work));

        let mut task = None;
        match work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(outcome) => tray.put(outcome),
            Poll::Pending => {
                let tray = Arc::clone(&tray);
                task = Some(runtime.spawn(async move { tray.put(work.await) }).abort_handle());
            }
        }
        Ok(Self { url, gate, tray, task })
    }
}

#[pymethods]
impl Job {
    /// Returns or raises the outcome. None if there is none yet.
    fn take<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let Some(outcome) = self.tray.take() else { return Ok(None) };
        outcome.into_python(&self.url, self.gate.bind(py)).map(Some)
    }

    /// Has `Background.wait` return `waiter` when there is an outcome.
    fn wake_when_done(&self, waiter: Py<PyAny>) {
        self.tray.wake_when_filled(waiter);
    }

    /// Leaves the queue, and gives back a turn that was not taken.
    fn cancel(&self) {
        self.tray.abandon();
        if let Some(task) = &self.task {
            task.abort();
        }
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
            TRAY.with(|tray| tray.put(Outcome::Download(download)));
            let given_up = Error::new(ErrorKind::Local, "the download was given up");
            answer.await.unwrap_or(Err(given_up))
        })
    }
}
