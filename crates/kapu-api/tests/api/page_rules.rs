//! What a page's tags add up to. The core's tests cover the tags themselves.

use std::time::SystemTime;

use kapu::Agent;
use kapu_api::page_rules::{self, PageRulesRequest};

fn is_indexable(html: &[u8]) -> bool {
    let now = SystemTime::UNIX_EPOCH;
    let request =
        PageRulesRequest { agent: Agent::new("Googlebot"), html, x_robots_tags: &[], now };
    page_rules::run(&request).indexable
}

#[test]
fn a_noindex_is_found_in_a_page_that_is_saved_as_utf16() {
    let page = "\u{FEFF}<meta name=robots content=noindex>";
    let little_endian: Vec<u8> = page.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big_endian: Vec<u8> = page.encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert!(!is_indexable(&little_endian));
    assert!(!is_indexable(&big_endian));
    assert!(is_indexable(b"<title>Open</title>"));
}
