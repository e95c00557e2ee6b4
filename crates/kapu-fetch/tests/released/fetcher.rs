//! Downloading one file.

use std::thread;
use std::time::Duration;

use kapu::FetchOutcome;
use kapu_fetch::{
    Download, Error, ErrorKind, Fetcher, FetcherBuilder, Reach, Response, Url, robots_url,
};
use kapu_testkit::{Reply, Server};

use crate::shop::{self, ROBOTS_TXT, USER_AGENT};

async fn download_with(builder: FetcherBuilder, server: &Server) -> Download {
    let fetcher: Fetcher = builder.build().unwrap();
    fetcher.download(&shop::url(server, "/robots.txt")).await
}

fn error_kind(download: &Download) -> ErrorKind {
    let error: &Error = download.response().unwrap_err();
    error.kind()
}

#[test]
fn a_page_has_the_robots_txt_of_its_origin() {
    let page = Url::parse("https://shop.test:8443/hats?size=7#top").unwrap();
    let url: Url = robots_url(&page);
    assert_eq!(url.as_str(), "https://shop.test:8443/robots.txt");
}

#[tokio::test]
async fn a_download_follows_redirects_and_lists_them() {
    let server = shop::start();
    let download = download_with(Fetcher::builder(USER_AGENT), &server).await;
    let url: &Url = download.url();
    let redirects: &[Url] = download.redirects();
    let final_url: &Url = download.final_url();
    assert_eq!(*url, shop::url(&server, "/robots.txt"));
    assert_eq!(redirects, [shop::url(&server, "/files/robots.txt")]);
    assert_eq!(*final_url, redirects[0]);
    assert_eq!(download.status(), Some(200_u16));
    assert_eq!(download.outcome(), FetchOutcome::Status(200));
    assert!(!download.to_string().is_empty());
    assert_eq!(server.requests()[0].header("user-agent"), Some(USER_AGENT));

    let response: &Response = download.response().unwrap();
    assert_eq!(response.body, ROBOTS_TXT.as_bytes());
    assert_eq!(response.headers["content-type"], "text/plain");
}

#[tokio::test]
async fn a_slow_server_is_given_up_on() {
    let server = Server::start(|_| {
        thread::sleep(Duration::from_secs(20));
        Reply::ok("")
    });
    let builder = Fetcher::builder(USER_AGENT).timeout(Duration::from_millis(50));
    let download = download_with(builder, &server).await;
    assert_eq!(error_kind(&download), ErrorKind::Timeout);
    assert_eq!(download.status(), None);
    assert_eq!(download.outcome(), FetchOutcome::NoAnswer);
}

#[tokio::test]
async fn a_loop_of_redirects_is_left() {
    let server = Server::always(Reply::redirect("/robots.txt"));
    let download = download_with(Fetcher::builder(USER_AGENT), &server).await;
    assert_eq!(error_kind(&download), ErrorKind::TooManyRedirects);
    assert_eq!(download.outcome(), FetchOutcome::TooManyRedirects);
}

#[tokio::test]
async fn the_reach_decides_whether_loopback_is_fetched() {
    let server = shop::start();
    let with_reach = |reach: Reach| Fetcher::builder(USER_AGENT).reach(reach);
    assert_eq!(Reach::default(), Reach::AsNamed);
    assert_eq!(download_with(with_reach(Reach::AsNamed), &server).await.status(), Some(200));
    assert_eq!(download_with(with_reach(Reach::Anywhere), &server).await.status(), Some(200));

    let download = download_with(with_reach(Reach::PublicOnly), &server).await;
    assert_eq!(error_kind(&download), ErrorKind::Refused);
}

#[tokio::test]
async fn a_user_can_bring_a_reqwest_client() {
    // Building a fetcher installs the TLS provider, without which reqwest makes no client.
    shop::fetcher();
    let mut headers = http::HeaderMap::new();
    headers.insert("from", "bot@example.test".parse().unwrap());
    let client: reqwest::Client = reqwest::Client::builder()
        .default_headers(headers)
        .redirect(reqwest::redirect::Policy::none())
        .build()
        .unwrap();

    let server = shop::start();
    let download = download_with(Fetcher::builder(USER_AGENT).client(client), &server).await;
    assert_eq!(download.status(), Some(200));
    assert_eq!(server.requests()[0].header("from"), Some("bot@example.test"));
}

#[test]
fn a_user_agent_that_is_no_header_is_an_error() {
    let result: Result<Fetcher, Error> = Fetcher::builder(String::from("two\nlines")).build();
    assert_eq!(result.unwrap_err().kind(), ErrorKind::Setup);
}
