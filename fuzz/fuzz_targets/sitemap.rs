//! Any bytes can be read as a sitemap, and what comes out is fit for a list of URLs.
#![no_main]

use std::ops::ControlFlow;

libfuzzer_sys::fuzz_target!(|sitemap: &[u8]| {
    kapu_sitemap::read(sitemap, |entry| {
        assert!(!entry.url.is_empty() && !entry.url.contains(['\r', '\n']), "{:?}", entry.url);
        ControlFlow::Continue(())
    });
});
