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
    let agents = ["a", "Googlebot", "YandexBot"].map(Agent::new);
    let rules_before = agents.map(|agent| tags.for_agent(agent));

    // Whatever else the page says, a noindex holds for Google.
    tags.add_header("noindex");
    let google_rules = tags.for_agent(Agent::new("Googlebot"));
    assert!(!google_rules.is_indexable(), "{rules_before:?}");
});
