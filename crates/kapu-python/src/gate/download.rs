//! A request for a robots.txt that Python makes on the gate's behalf.

use std::sync::Mutex;

use kapu_fetch::{Error, ErrorKind, Request, Response};
use pyo3::prelude::*;
use tokio::sync::oneshot;

use super::background::lock;
use crate::arguments::{self, Object};
use crate::headers;

type Answer = Result<Response, Error>;

/// One GET, whose redirect is not to be followed. Answer it with `respond`, `fail` or `decline`.
#[pyclass(frozen, module = "kapu._kapu")]
pub struct Download {
    request: Request,
    answer: Mutex<Option<oneshot::Sender<Answer>>>,
}

impl Download {
    pub fn new(request: Request) -> (Self, oneshot::Receiver<Answer>) {
        let (sender, receiver) = oneshot::channel();
        (Self { request, answer: Mutex::new(Some(sender)) }, receiver)
    }

    fn answer(&self, answer: Answer) {
        if let Some(sender) = lock(&self.answer).take() {
            // The job may have been cancelled.
            let _ = sender.send(answer);
        }
    }
}

#[pymethods]
impl Download {
    #[getter]
    fn url(&self) -> &str {
        self.request.url.as_str()
    }

    /// The User-Agent, and the conditions of a conditional request.
    #[getter]
    fn headers(&self) -> Vec<(&str, &[u8])> {
        self.request.headers.iter().map(|(name, value)| (name.as_str(), value.as_bytes())).collect()
    }

    fn respond(&self, status: u16, headers: &Object<'_>, body: &Object<'_>) -> PyResult<()> {
        let body = arguments::bytes(body)?;
        let mut response = Response::new(status, &body[..body.len().min(self.request.body_limit)]);
        response.headers = headers::map(headers)?;
        self.answer(Ok(response));
        Ok(())
    }

    /// There was no answer, for this cause.
    fn fail(&self, cause: String) {
        self.answer(Err(Error::new(ErrorKind::Network, cause)));
    }

    /// The request was not made, for this cause. That says nothing about the site.
    fn decline(&self, cause: String) {
        self.answer(Err(Error::new(ErrorKind::Local, cause)));
    }
}
