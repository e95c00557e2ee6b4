//! Fetching through a transport that the user wrote. Nothing here touches the network.

use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use http::HeaderMap;
use kapu::Robots;
use kapu_fetch::{
    Download, Error, ErrorKind, Fetcher, Reach, Request, Response, Sending, Transport, Url,
};

use crate::shop::{ROBOTS_TXT, USER_AGENT};

const ROBOTS_URL: &str = "https://shop.test/robots.txt";

/// Gives the same answer to every request, and keeps the requests.
#[derive(Clone)]
struct Canned {
    answer: Result<Response, Error>,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl Canned {
    fn new(answer: Result<Response, Error>) -> Self {
        Self { answer, requests: Arc::default() }
    }

    async fn download(&self) -> Download {
        let builder = Fetcher::builder(USER_AGENT).reach(Reach::PublicOnly).transport(self.clone());
        builder.build().unwrap().download(&Url::parse(ROBOTS_URL).unwrap()).await
    }
}

impl Transport for Canned {
    fn send(&self, request: Request) -> Sending<'_> {
        self.requests.lock().unwrap().push(request);
        Box::pin(async move { self.answer.clone() })
    }
}

#[tokio::test]
async fn a_transport_is_told_what_to_fetch() {
    let transport = Canned::new(Ok(Response::new(200, ROBOTS_TXT)));
    transport.download().await;
    let request: Request = transport.requests.lock().unwrap().remove(0);
    let url: Url = request.url;
    let headers: HeaderMap = request.headers;
    let body_limit: usize = request.body_limit;
    assert_eq!(url.as_str(), ROBOTS_URL);
    assert_eq!(headers["user-agent"], USER_AGENT);
    assert_eq!(body_limit, Robots::SIZE_LIMIT + 1);
    assert!(request.is_public_only);
}

#[tokio::test]
async fn the_response_of_a_transport_is_passed_on() {
    let download = Canned::new(Ok(Response::new(200, ROBOTS_TXT))).download().await;
    let response: Response = download.response().unwrap().clone();
    let status: u16 = response.status;
    let headers: HeaderMap = response.headers;
    let body: Vec<u8> = response.body;
    let peer: Option<IpAddr> = response.peer;
    assert_eq!(status, 200);
    assert!(headers.is_empty());
    assert_eq!(body, ROBOTS_TXT.as_bytes());
    assert_eq!(peer, None);
}

#[tokio::test]
async fn the_error_of_a_transport_is_passed_on() {
    let error: Error = Error::new(ErrorKind::Network, "the cable is cut");
    let download = Canned::new(Err(error.clone())).download().await;
    assert_eq!(download.response().unwrap_err(), &error);
    assert_eq!(error.kind(), ErrorKind::Network);
    assert_eq!(error.to_string(), "the cable is cut");
}
