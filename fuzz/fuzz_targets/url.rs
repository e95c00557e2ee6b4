//! Any text can be given as a URL or as a User-Agent header.
#![no_main]

use std::sync::LazyLock;

use kapu::internal::crawled_path;
use kapu::{Agent, Profile, Robots};

static ROBOTS: LazyLock<Robots> = LazyLock::new(|| {
    let file = "User-agent: *\nDisallow: /a\nAllow: /a/%7E\nDisallow: /*?b=*é$\n\
                Allow: /a/long/enough/to/pass/a/key/index.html\nClean-param: b&c /a*";
    Robots::parse(file.as_bytes())
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for &profile in Profile::ALL {
        let policy = ROBOTS.policy_for(Agent::new("a").with_profile(profile));
        let path = crawled_path(&policy, text);
        assert!(path.starts_with('/'), "{path}");
        assert!(path.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'#'), "{path}");
        assert_eq!(crawled_path(&policy, &format!("https://example.com{path}")), path);
        assert_eq!(policy.is_allowed(text), policy.check(&path).is_allowed());

        let raw = ROBOTS.policy_for(Agent::raw("a").with_profile(profile));
        assert_eq!(raw.is_allowed(text), raw.check(text).is_allowed());
    }
    assert!(ROBOTS.clean_url(text).len() <= text.len());
    assert_eq!(ROBOTS.is_allowed(text, text), ROBOTS.policy(text).is_allowed(text));
});
