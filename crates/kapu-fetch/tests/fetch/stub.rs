//! A site that needs no socket, so that the clock can be paused throughout.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use http::HeaderMap;
use kapu_fetch::{Cache, Request, Response, Sending, Transport, Url};

use crate::support::fetcher;

/// Answers every request alike, and lists them. A clone is the same site.
#[derive(Clone)]
pub struct Stub(Arc<Mutex<State>>);

struct State {
    response: Response,
    latency: Duration,
    requests: Vec<Request>,
}

impl Stub {
    pub fn serving(file: &str) -> Self {
        let response = Response::new(200, file);
        Self(Arc::new(Mutex::new(State {
            response,
            latency: Duration::ZERO,
            requests: Vec::new(),
        })))
    }

    pub fn answer_with(&self, status: u16, headers: HeaderMap, latency: Duration) {
        let mut state = self.0.lock().unwrap();
        state.response.status = status;
        state.response.headers = headers;
        state.latency = latency;
    }

    pub fn requests(&self) -> Vec<Request> {
        self.0.lock().unwrap().requests.clone()
    }

    pub fn cache(&self) -> Cache {
        Cache::new(fetcher().transport(self.clone()).build().unwrap())
    }
}

impl Transport for Stub {
    fn send(&self, request: Request) -> Sending<'_> {
        let mut state = self.0.lock().unwrap();
        state.requests.push(request);
        let response = state.response.clone();
        let latency = state.latency;
        Box::pin(async move {
            tokio::time::sleep(latency).await;
            Ok(response)
        })
    }
}

pub fn page(path: &str) -> Url {
    Url::parse("https://shop.test").unwrap().join(path).unwrap()
}
