//! The fast matchers against a naive one, and against each other.

use std::cmp::Reverse;

use fastrand::Rng;
use kapu::{Agent, Profile, Robots, Rule};
use kapu_testkit::generate::{awkward_file, awkward_url, pick, star_group, word};

fn naive_matches(pattern: &[u8], path: &[u8]) -> bool {
    match pattern {
        [] => true,
        [b'$'] => path.is_empty(),
        [b'*', rest @ ..] => (0..=path.len()).any(|skip| naive_matches(rest, &path[skip..])),
        [byte, rest @ ..] => path.first() == Some(byte) && naive_matches(rest, &path[1..]),
    }
}

/// A rule that matches. The greatest decides: the longest, then an Allow, then the earliest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct NaiveMatch {
    length: usize,
    allows: bool,
    line: Reverse<u32>,
}

/// For rules and paths that hold no escapes.
fn naive_match(rule: Rule<'_>, profile: Profile, path: &str) -> Option<NaiveMatch> {
    let mut pattern = rule.pattern();
    let mut allows = rule.is_allow();
    if profile == Profile::Yandex && pattern.is_empty() && !allows {
        pattern = "/";
        allows = true;
    }
    if pattern.is_empty() || (profile == Profile::Legacy && allows) {
        return None;
    }
    let matches = match profile {
        Profile::Legacy => path.starts_with(pattern),
        _ => naive_matches(pattern.as_bytes(), path.as_bytes()),
    };
    if !matches {
        return None;
    }
    let length = match profile {
        Profile::Yandex => pattern.replace(['*', '$'], "").len(),
        _ => pattern.len(),
    };
    Some(NaiveMatch { length, allows, line: Reverse(rule.line()) })
}

/// Whether `path` is allowed, and by which line.
fn naive_check(rules: &[Rule<'_>], profile: Profile, path: &str) -> (bool, Option<u32>) {
    let matches = rules.iter().filter_map(|&rule| naive_match(rule, profile, path));
    match matches.max() {
        Some(NaiveMatch { allows, line: Reverse(line), .. }) => (allows, Some(line)),
        None => (true, None),
    }
}

#[test]
fn a_policy_agrees_with_a_naive_matcher() {
    // Long parts reach past the eight bytes that are hashed at once, and many rules share one head.
    let path_parts = ["a", "b", "/", "ab", "top-shelves/", "top-shelved/", ".pdf"].as_slice();
    let rule_parts = [path_parts, &["*", "*"]].concat();
    for seed in 0..400 {
        let rng = &mut Rng::with_seed(seed);
        let rule_count = pick(rng, &[1, 5, 20, 100, 300, 700]);
        let robots = Robots::parse(star_group(rng, rule_count, &rule_parts, 5).as_bytes());
        for &profile in Profile::ALL {
            let rules: Vec<_> = robots.groups(profile).flat_map(|group| group.rules()).collect();
            let policy = robots.policy_for(Agent::new("examplebot").with_profile(profile));
            for _ in 0..40 {
                let path = format!("/{}", word(rng, path_parts, 6));
                let (is_allowed, line) = naive_check(&rules, profile, &path);
                let verdict = policy.check(&path);
                assert_eq!(verdict.is_allowed(), is_allowed, "seed {seed}: {profile} {path}");
                assert_eq!(verdict.line(), line, "seed {seed}: {profile} {path}");
                assert_eq!(policy.is_allowed(&path), is_allowed, "seed {seed}: {profile} {path}");
            }
        }
    }
}

#[test]
fn a_one_off_check_agrees_with_the_policy() {
    for seed in 0..5_000 {
        let rng = &mut Rng::with_seed(seed);
        let robots = Robots::parse(&awkward_file(rng));
        for agent in ["foo", "Googlebot", "Bingbot", "YandexBot"] {
            let policy = robots.policy(agent);
            for _ in 0..10 {
                let url = awkward_url(rng);
                let expected = policy.check(&url).is_allowed();
                assert_eq!(policy.is_allowed(&url), expected, "seed {seed}: {agent} {url}");
                assert_eq!(robots.is_allowed(agent, &url), expected, "seed {seed}: {agent} {url}");
            }
        }
    }
}

#[test]
fn a_one_off_check_agrees_with_the_policy_under_every_profile() {
    for seed in 0..2_000 {
        let rng = &mut Rng::with_seed(seed);
        let robots = Robots::parse(&awkward_file(rng));
        for &profile in Profile::ALL {
            for agent in [Agent::new("foo"), Agent::raw("foo"), Agent::raw("Googlebot")] {
                let agent = agent.with_profile(profile);
                let url = awkward_url(rng);
                let expected = robots.policy_for(agent).is_allowed(&url);
                assert_eq!(robots.is_allowed_for(agent, &url), expected, "seed {seed}: {url}");
            }
        }
    }
}

/// An explanation tries the compiled patterns of all rules in turn, so it shares no shortcut with a
/// check.
#[test]
fn a_check_names_the_rule_that_an_explanation_ranks_first() {
    let path_parts =
        ["a", "/", "?", ":", "%3A", "%2f", "%61", "é", "%C3%A9", "|", "%", "$", "index.html"];
    let rule_parts = [path_parts.as_slice(), &["*", "*", "%2A", " "]].concat();
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let rule_count = pick(rng, &[2, 10, 100, 400]);
        let robots = Robots::parse(star_group(rng, rule_count, &rule_parts, 5).as_bytes());
        for &profile in Profile::ALL {
            let agent = Agent::new("examplebot").with_profile(profile);
            let policy = robots.policy_for(agent);
            for _ in 0..20 {
                let path = format!("/{}", word(rng, &path_parts, 5));
                let explanation = policy.explain(&path);
                let first = explanation.matches().first();
                let is_allowed = first.is_none_or(|first| first.allows());

                let case = format!("seed {seed}: {profile} {path}");
                assert_eq!(policy.check(&path).rule(), first.map(|first| first.rule()), "{case}");
                assert_eq!(policy.is_allowed(&path), is_allowed, "{case}");
                assert_eq!(robots.is_allowed_for(agent, &path), is_allowed, "{case}");
            }
        }
    }
}

#[test]
fn many_stars_do_not_backtrack() {
    let file = format!("User-agent: *\nDisallow: /{}b", "*a".repeat(60));
    let policy = Robots::parse(file.as_bytes()).policy("examplebot");
    let many_letters = "a".repeat(5_000);
    assert!(policy.is_allowed(&format!("/b{many_letters}")));
    assert!(!policy.is_allowed(&format!("/{many_letters}b")));
}

#[test]
fn of_lines_that_are_repeated_the_first_decides() {
    let lines = "Disallow: /a\nAllow: /a/b\nDisallow: /*.pdf$\nDisallow: /*?\nDisallow: /é\n";
    let file = format!("User-agent: *\n{}Allow: /a\n", lines.repeat(5_000));
    let policy = Robots::parse(file.as_bytes()).policy("examplebot");
    let line = |path| policy.check(path).line();
    assert_eq!(["/a/b", "/x.pdf", "/x?", "/é"].map(line), [3, 4, 5, 6].map(Some));
    assert_eq!(line("/a"), Some(25_002));
}

#[test]
fn a_wildcard_still_counts_after_a_prefix_has_blocked() {
    // The second rule is respelled, and so takes another way into the matcher.
    for (allow, path) in [("/*.html", "/a/b.html"), ("/*/café", "/a/caf%C3%A9")] {
        let text = format!("User-agent: *\nDisallow: /a/\nAllow: {allow}\n");
        let policy = Robots::parse(text.as_bytes()).policy("examplebot");
        assert!(policy.is_allowed(path), "{allow}");
    }

    let robots = Robots::parse(b"User-agent: *\nDisallow: /a/\nDisallow: /*.html\n");
    assert_eq!(robots.policy("examplebot").check("/a/b.html").line(), Some(3));
}
