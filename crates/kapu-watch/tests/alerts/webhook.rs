//! What a webhook sends, and what it makes of each answer.

use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use kapu_testkit::{Reply, Server};
use kapu_watch::alert::Receiver;

use crate::support::{HOSTILE, SECRET, event, event_quoting, failure, receiver};

fn webhook_at(server: &Server) -> Receiver {
    receiver(&format!("webhook = '{}'", server.url("/hook/${TOKEN}?key=${TOKEN}")))
}

#[tokio::test]
async fn an_event_is_one_post_of_its_json() {
    let server = Server::always(Reply::new(204, ""));
    let url = server.url("/hook/${TOKEN}");
    let webhook = receiver(&format!("webhook = '{url}'\nauthorization = 'Bearer ${{TOKEN}}'"));
    let event = event_quoting(HOSTILE);
    let json = serde_json::to_vec(&event).unwrap();
    // As the watcher does, which needs the receiver and its future to be `Send`.
    let webhook = Arc::new(webhook);
    tokio::spawn(async move { webhook.send(&event).await }).await.unwrap().unwrap();

    let [request] = &server.requests()[..] else { panic!("expected one request") };
    assert_eq!((request.method.as_str(), request.path.as_str()), ("POST", "/hook/hunter2"));
    assert_eq!(request.header("authorization"), Some("Bearer hunter2"));
    assert_eq!(request.header("content-type"), Some("application/json"));
    assert_eq!(request.body, json);
}

#[tokio::test]
async fn only_some_refusals_are_about_the_event() {
    for status in [400, 401, 403, 404, 413, 422, 429, 500, 503] {
        let server = Server::start(move |request| Reply::new(status, request.path.clone()));
        let (cause, is_about_event) = failure(&webhook_at(&server)).await;
        assert!(cause.starts_with(&format!("it answered HTTP {status}")), "{cause}");
        assert_eq!(is_about_event, [400, 413, 422].contains(&status), "{status}");
    }
}

#[tokio::test]
async fn a_pause_that_is_asked_for_is_passed_on() {
    for (status, header, seconds) in [
        (429, "120", Some(120)),
        (503, "7", Some(7)),
        (500, "7", None),
        (429, "soon", None),
        (429, "18446744073709551615", Some(u64::MAX)),
        (503, "Sun, 06 Nov 1994 08:49:37 GMT", Some(0)),
    ] {
        let server = Server::always(Reply::new(status, "").with("Retry-After", header));
        let undelivered = webhook_at(&server).send(&event()).await.unwrap_err();
        assert_eq!(undelivered.retry_after, seconds.map(Duration::from_secs), "{status} {header}");
    }
}

#[tokio::test]
async fn a_redirect_is_not_followed() {
    for status in [301, 302, 307] {
        let moved = Reply::new(status, "").with("Location", "/moved/hunter2");
        let server = Server::in_turn([moved, Reply::ok("")]);
        let (cause, is_about_event) = failure(&webhook_at(&server)).await;
        assert!(cause.contains("which kapu does not follow"), "{cause}");
        assert!(!is_about_event);
        assert_eq!(server.requests().len(), 1);
    }
}

#[tokio::test]
async fn an_endless_answer_is_not_read() {
    let server = Server::always(Reply::raw(|out| {
        out.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
        loop {
            out.write_all(&[b'x'; 4096])?;
        }
    }));
    assert!(webhook_at(&server).send(&event()).await.is_ok());
}

#[tokio::test]
async fn a_failed_connection_does_not_show_the_url() {
    let (_guard, refusing) = Server::refusing();
    let garbling = Server::always(Reply::raw(|out| writeln!(out, "{SECRET}")));
    let (untrusted, _) = Server::https(|_| Reply::ok(""));
    for url in [refusing, garbling.url("/"), untrusted.url("/")] {
        let (cause, is_about_event) =
            failure(&receiver(&format!("webhook = '{url}{SECRET}'"))).await;
        assert!(cause.starts_with("the connection failed: "), "{cause}");
        assert!(!is_about_event);
    }
    assert!(untrusted.requests().is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_silent_server_meets_the_deadline() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let webhook = receiver(&format!("webhook = 'http://{}/'", silent.local_addr().unwrap()));
    assert_eq!(failure(&webhook).await, ("it did not finish within 30 seconds".to_owned(), false));
}
