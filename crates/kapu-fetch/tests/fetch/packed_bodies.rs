//! A packed body is unpacked or refused. It never passes for a file without rules.

use std::io::Read;

use flate2::Compression;
use flate2::read::{GzEncoder, ZlibEncoder};
use kapu_fetch::Site;
use kapu_testkit::{Reply, Server};

use crate::support::{BLOCKS_VAULT, fetch_site, verdict};

const FILE: &[u8] = BLOCKS_VAULT.as_bytes();

fn read_all(mut packer: impl Read) -> Vec<u8> {
    let mut packed = Vec::new();
    packer.read_to_end(&mut packed).unwrap();
    packed
}

fn gzip(content: &[u8]) -> Vec<u8> {
    read_all(GzEncoder::new(content, Compression::default()))
}

async fn fetch_with(coding: &str, body: Vec<u8>) -> Site {
    fetch_site(&Server::always(Reply::ok(body).with("Content-Encoding", coding))).await
}

#[tokio::test]
async fn a_coding_that_was_not_asked_for_is_undone() {
    let cases = [
        ("x-gzip", gzip(FILE)),
        ("GZIP", gzip(FILE)),
        ("gzip, gzip", gzip(&gzip(FILE))),
        ("deflate", read_all(ZlibEncoder::new(FILE, Compression::default()))),
        ("UTF-8", FILE.to_vec()),
        ("gzip, deflate", FILE.to_vec()),
    ];
    for (coding, body) in cases {
        let site = fetch_with(coding, body).await;
        assert_eq!(verdict(&site, "/vault"), "blocked rule", "{coding}");
    }
}

#[tokio::test]
async fn a_body_that_cannot_be_unpacked_is_an_outage() {
    let cases = [
        ("x-gzip", gzip(FILE)[..20].to_vec(), "the body is packed with x-gzip, and damaged"),
        (
            "zstd",
            b"\x28\xB5\x2F\xFD\x00\x58".to_vec(),
            "the body is packed with zstd, which cannot be undone",
        ),
    ];
    for (coding, body, expected) in cases {
        let site = fetch_with(coding, body).await;
        assert_eq!(verdict(&site, "/lobby"), "blocked unreachable");
        assert_eq!(site.download().to_string(), expected);
    }
}
