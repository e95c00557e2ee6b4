//! URLs as people type them.

use kapu::{Agent, Profile, Robots};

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
        assert_eq!(policy.explain(typed).path(), sent, "{typed}");
        assert_eq!(Profile::Google.crawled_path(typed), sent, "{typed}");
    }
}

#[test]
fn raw_urls_are_not_encoded() {
    let policy = Robots::parse(b"").policy_for(Agent::raw("Googlebot"));
    assert_eq!(policy.explain("https://example.com/a ツ#b").path(), "/a ツ");
}

#[test]
fn decoding_does_not_make_an_escape_of_a_stray_percent_sign() {
    let file = b"\
User-agent: *
Disallow: /%2F
Disallow: /%%341
";
    let policy = Robots::parse(file).policy("foo");

    // Decoding their digits must not turn these URLs into `/%2F`.
    assert!(!policy.is_allowed("/%2F"));
    assert!(policy.is_allowed("/%%32F"));
    assert!(policy.is_allowed("/%2%46"));

    // The second rule means a percent sign and `41`, and not `A`.
    assert!(!policy.is_allowed("/%2541"));
    assert!(policy.is_allowed("/A"));
}
