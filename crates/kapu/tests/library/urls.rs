//! URLs as people type them.

use kapu::internal::crawled_path;
use kapu::{Agent, Robots};

#[test]
fn typed_urls_become_what_a_crawler_sends() {
    let policy = Robots::parse(b"").policy("Googlebot");
    let cases = [
        ("https://u:p@example.com:8443/a?b#c", "/a?b"),
        ("HTTP://[::1]", "/"),
        ("https://example.com?k=1", "/?k=1"),
        ("https://example.com#/a", "/"),
        ("  /my file/ツ\n", "/my%20file/%E3%83%84"),
        ("/a%2fb|[c]", "/a%2fb|[c]"),
        ("/out?to=https://example.org/a", "/out?to=https://example.org/a"),
        ("//attic/box", "//attic/box"),
        ("www.example.com/cart/1", "/cart/1"),
        ("localhost:8080", "/"),
        ("cart/1", "/cart/1"),
        ("index.php?a=1", "/index.php?a=1"),
        ("", "/"),
    ];
    for (typed, sent) in cases {
        assert_eq!(crawled_path(&policy, typed), sent, "{typed}");
    }
}

#[test]
fn raw_urls_are_not_encoded() {
    let policy = Robots::parse(b"").policy_for(Agent::raw("Googlebot"));
    assert_eq!(crawled_path(&policy, "https://example.com/a ツ#b"), "/a ツ");
}

#[test]
fn decoding_does_not_make_an_escape_of_a_stray_percent_sign() {
    let policy = Robots::parse(b"User-agent: *\nDisallow: /%2F\nDisallow: /%%341").policy("foo");
    let verdicts = ["/%2F", "/%%32F", "/%2%46", "/%2541", "/A"].map(|url| policy.is_allowed(url));
    assert_eq!(verdicts, [false, true, true, false, true]);
}
