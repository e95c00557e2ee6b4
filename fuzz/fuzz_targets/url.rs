//! Any text can be given as a URL or as a User-Agent header.
#![no_main]

use std::sync::LazyLock;

use kapu::{Agent, Policy, Profile, Robots};

const FILE: &str = "\
User-agent: *
Disallow: /a
Allow: /a/%7E
Disallow: /*?b=*é$
Allow: /a/long/enough/to/pass/a/key/index.html
Clean-param: b&c /a*";

static ROBOTS: LazyLock<Robots> = LazyLock::new(|| Robots::parse(FILE.as_bytes()));

libfuzzer_sys::fuzz_target!(|text: &str| {
    for &profile in Profile::ALL {
        let policy = ROBOTS.policy_for(Agent::new("a").with_profile(profile));
        check_requested_path(&policy, text);

        let raw_policy = ROBOTS.policy_for(Agent::raw("a").with_profile(profile));
        assert_eq!(raw_policy.is_allowed(text), raw_policy.check(text).is_allowed());
    }
    assert!(ROBOTS.clean_url(text).len() <= text.len());

    let (header, url) = (text, text);
    assert_eq!(ROBOTS.is_allowed(header, url), ROBOTS.policy(header).is_allowed(url));
});

/// The path that a crawler would request for `url` is well-formed, needs no further encoding, and
/// gets the same verdict.
fn check_requested_path(policy: &Policy, url: &str) {
    let path = requested_path(policy, url);
    assert!(path.starts_with('/'), "{path}");
    assert!(path.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'#'), "{path}");

    assert_eq!(requested_path(policy, &path), path);
    if !is_resolved_in_a_full_url(&path) {
        let full_url = format!("https://example.com{path}");
        assert_eq!(requested_path(policy, &full_url), path);
    }
    assert_eq!(policy.is_allowed(url), policy.check(&path).is_allowed());
}

/// A request keeps its backslashes and dot segments, but a browser resolves those of an address.
fn is_resolved_in_a_full_url(path: &str) -> bool {
    let before_query = path.split('?').next().unwrap_or_default();
    let with_dots = before_query.to_ascii_lowercase().replace("%2e", ".");
    with_dots.contains('\\') || with_dots.split('/').any(|segment| matches!(segment, "." | ".."))
}

fn requested_path(policy: &Policy, url: &str) -> String {
    policy.explain(url).path().to_owned()
}
