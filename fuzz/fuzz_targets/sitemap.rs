//! Any bytes can be read as a sitemap, and what comes out is fit for a list of URLs.
#![no_main]

libfuzzer_sys::fuzz_target!(|sitemap: &[u8]| {
    for entry in kapu_sitemap::Reader::new(sitemap).flatten() {
        assert!(!entry.url.is_empty() && !entry.url.contains(['\r', '\n']), "{:?}", entry.url);
    }
});
