//! The indexed matcher against a naive one.

use fastrand::Rng;
use kapu::{Agent, Profile, Robots, Rule};
use kapu_testkit::generate::{self, awkward_file, awkward_url, star_group};

fn naive_match(pattern: &[u8], path: &[u8]) -> bool {
    match pattern {
        [] => true,
        [b'$'] => path.is_empty(),
        [b'*', rest @ ..] => (0..=path.len()).any(|skip| naive_match(rest, &path[skip..])),
        [byte, rest @ ..] => path.first() == Some(byte) && naive_match(rest, &path[1..]),
    }
}

/// The verdict and line for rules and paths that hold no escapes.
fn naive_check(rules: &[Rule<'_>], profile: Profile, path: &str) -> (bool, Option<u32>) {
    let matches = rules.iter().filter_map(|rule| {
        let (pattern, allow) = match (profile, rule.pattern(), rule.is_allow()) {
            (Profile::Yandex, "", false) => ("/", true),
            (_, "", _) | (Profile::Legacy, _, true) => return None,
            (_, pattern, allow) => (pattern, allow),
        };
        let (matches, weight) = match profile {
            Profile::Legacy => (path.starts_with(pattern), pattern.len()),
            Profile::Yandex => (
                naive_match(pattern.as_bytes(), path.as_bytes()),
                pattern.replace(['*', '$'], "").len(),
            ),
            _ => (naive_match(pattern.as_bytes(), path.as_bytes()), pattern.len()),
        };
        matches.then_some((weight, allow, std::cmp::Reverse(rule.line())))
    });
    matches.max().map_or((true, None), |(_, allow, line)| (allow, Some(line.0)))
}

#[test]
fn index_agrees_with_a_naive_matcher() {
    // Long parts reach past the tree's sixteen-byte keys; many rules crowd one head.
    let path_parts = ["a", "b", "/", "ab", "top-shelves/", "top-shelved/", ".pdf"];
    let rule_parts = [&path_parts[..], &["*", "*"]].concat();
    for seed in 0..400 {
        let rng = &mut Rng::with_seed(seed);
        let count = generate::pick(rng, &[1, 5, 20, 100, 300, 700]);
        let robots = Robots::parse(star_group(rng, count, &rule_parts, 5).as_bytes());
        for &profile in Profile::ALL {
            let rules: Vec<_> = robots.groups(profile).flat_map(|group| group.rules()).collect();
            let policy = robots.policy_for(Agent::new("examplebot").with_profile(profile));
            for _ in 0..40 {
                let path = format!("/{}", generate::word(rng, &path_parts, 6));
                let verdict = policy.check(&path);
                let expected = naive_check(&rules, profile, &path);
                assert_eq!(
                    (verdict.is_allowed(), verdict.line()),
                    expected,
                    "{seed} {profile} {path}"
                );
                assert_eq!(policy.is_allowed(&path), expected.0, "{seed} {profile} {path}");
            }
        }
    }
}

#[test]
fn one_off_check_agrees_with_the_policy() {
    for seed in 0..5_000 {
        let rng = &mut Rng::with_seed(seed);
        let robots = Robots::parse(&awkward_file(rng));
        for agent in ["foo", "Googlebot", "Bingbot", "YandexBot"] {
            let policy = robots.policy(agent);
            for url in (0..10).map(|_| awkward_url(rng)) {
                let expected = policy.check(&url).is_allowed();
                assert_eq!(policy.is_allowed(&url), expected, "{seed} {agent} {url}");
                assert_eq!(robots.is_allowed(agent, &url), expected, "{seed} {agent} {url}");
            }
        }
    }
}

#[test]
fn many_stars_do_not_backtrack() {
    let robots =
        Robots::parse(format!("User-agent: *\nDisallow: /{}b", "*a".repeat(60)).as_bytes());
    let policy = robots.policy("examplebot");
    assert!(policy.is_allowed(&format!("/b{}", "a".repeat(5_000))));
    assert!(!policy.is_allowed(&format!("/{}b", "a".repeat(5_000))));
}
