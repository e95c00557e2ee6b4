use std::io::Write;
use std::time::Duration;

use kapu_fetch::{Cache, ErrorKind};
use kapu_testkit::{Reply, Server};

use crate::support::{CLOSED, fetcher, site, url, verdict};

#[tokio::test]
async fn an_endless_body_is_cut_at_the_limit() {
    let server = Server::always(Reply::raw(|out| {
        write!(out, "HTTP/1.1 200 OK\r\n\r\n{CLOSED}")?;
        loop {
            out.write_all(&[b'#'; 4096])?;
        }
    }));
    let site = site(&server).await;
    assert!(site.robots().is_oversize() && verdict(&site, "/v") == "blocked rule");
}

#[tokio::test]
async fn a_body_that_inflates_without_end_is_cut_after_decompression() {
    for encoding in ["gzip", "br"] {
        let server = Server::always(Reply::raw(move |out| {
            write!(out, "HTTP/1.1 200 OK\r\nContent-Encoding: {encoding}\r\n\r\n")?;
            let mut packed: Box<dyn Write> = match encoding {
                "gzip" => Box::new(flate2::write::GzEncoder::new(out, flate2::Compression::fast())),
                _ => Box::new(brotli::CompressorWriter::new(out, 4096, 1, 22)),
            };
            packed.write_all(CLOSED.as_bytes())?;
            loop {
                packed.write_all(&vec![b'#'; 1 << 22])?;
                packed.flush()?;
            }
        }));
        let download = fetcher().build().unwrap().download(&url(&server, "/")).await;
        let body = &download.response().unwrap().body;
        assert!(body.len() == 512_001 && body.starts_with(CLOSED.as_bytes()), "{encoding}");
    }
}

#[tokio::test]
async fn a_redirect_loop_ends() {
    let server = Server::always(Reply::redirect("/robots.txt"));
    assert_eq!(
        site(&server).await.download().response().unwrap_err().kind(),
        ErrorKind::TooManyRedirects
    );
    assert_eq!(server.requests().len(), 6);
}

#[tokio::test]
async fn the_default_deadline_ends_silence_and_a_trickle() {
    for start in ["", "HTTP/1.1 200 OK\r\n\r\n"] {
        let server = Server::always(Reply::raw(move |out| {
            out.write_all(start.as_bytes())?;
            (0..20).try_for_each(|_| {
                std::thread::sleep(Duration::from_secs(1));
                out.write_all(&b"#"[..start.len().min(1)])
            })
        }));
        let (cache, page) = (Cache::new(fetcher().build().unwrap()), url(&server, "/"));
        let pause_once_connected = async {
            while server.requests().is_empty() {
                tokio::task::yield_now().await;
            }
            tokio::time::pause();
        };
        let (site, ()) = tokio::join!(cache.site(&page), pause_once_connected);
        tokio::time::resume();
        assert_eq!(verdict(&site, "/"), "blocked unreachable");
        assert_eq!(site.download().to_string(), "no complete answer within 30 s");
    }
}
