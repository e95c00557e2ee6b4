//! Any bytes can be read as a page, and any text as a list of directives.
#![no_main]

use kapu::Agent;
use kapu::tags::PageTags;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let mut tags = PageTags::default();
    tags.add_html(bytes);
    tags.add_header(&text);
    tags.add_meta("robots", &text);

    // Whatever else the page says, a noindex holds for Google.
    let before = ["a", "Googlebot", "YandexBot"].map(|name| tags.for_agent(Agent::new(name)));
    tags.add_header("noindex");
    assert!(!tags.for_agent(Agent::new("Googlebot")).is_indexable(), "{before:?}");
});
