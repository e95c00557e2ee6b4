//! A server that never stops, or never starts, costs a bounded amount of memory and time.

use std::io::Write;
use std::time::Duration;

use flate2::Compression;
use flate2::write::GzEncoder;
use kapu::Robots;
use kapu_testkit::{Reply, Server};

use crate::support::{BLOCKS_VAULT, cache, fetch_site, fetcher, url, verdict};

#[tokio::test]
async fn an_endless_body_is_cut_at_the_limit() {
    let server = Server::always(Reply::raw(|out| {
        write!(out, "HTTP/1.1 200 OK\r\n\r\n{BLOCKS_VAULT}")?;
        loop {
            out.write_all(&[b'#'; 4096])?;
        }
    }));
    let site = fetch_site(&server).await;
    assert!(site.robots().is_oversize());
    assert_eq!(verdict(&site, "/vault"), "blocked rule");
}

#[tokio::test]
async fn a_body_that_inflates_without_end_is_cut_after_decompression() {
    for coding in ["gzip", "br"] {
        let server = Server::always(Reply::raw(move |out| {
            write!(out, "HTTP/1.1 200 OK\r\nContent-Encoding: {coding}\r\n\r\n")?;
            let mut packer: Box<dyn Write> = match coding {
                "gzip" => Box::new(GzEncoder::new(out, Compression::fast())),
                _ => Box::new(brotli::CompressorWriter::new(out, 4096, 1, 22)),
            };
            packer.write_all(BLOCKS_VAULT.as_bytes())?;
            let long_comment = vec![b'#'; 4 << 20];
            loop {
                packer.write_all(&long_comment)?;
                packer.flush()?;
            }
        }));
        let download = fetcher().build().unwrap().download(&url(&server, "/")).await;
        let body = &download.response().unwrap().body;
        assert_eq!(body.len(), Robots::SIZE_LIMIT + 1, "{coding}");
        assert!(body.starts_with(BLOCKS_VAULT.as_bytes()), "{coding}");
    }
}

#[tokio::test]
async fn the_default_deadline_ends_silence_and_a_trickle() {
    let silence = Reply::raw(|_| {
        std::thread::sleep(Duration::from_secs(20));
        Ok(())
    });
    let trickle = Reply::raw(|out| {
        out.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
        for _ in 0..20 {
            std::thread::sleep(Duration::from_secs(1));
            out.write_all(b"#")?;
        }
        Ok(())
    });
    for reply in [silence, trickle] {
        let server = Server::always(reply);
        let cache = cache();
        let page = url(&server, "/");
        // A paused clock jumps to the deadline, so the test need not wait for it.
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
