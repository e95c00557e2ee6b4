//! What a verdict, a group and a policy show of themselves.

use kapu::{Guidance, Profile, Reason, Robots, Verdict};

/// Its one rule is in Latin-1.
const FILE: &[u8] = b"\
User-agent: FOO/1
Disallow:

disallow:/caf\xE9 # old
";

#[track_caller]
fn assert_has_no_rule(verdict: Verdict<'_>) {
    assert_eq!(verdict.rule(), None);
    assert_eq!(verdict.line(), None);
}

#[test]
fn a_verdict_names_its_rule_and_group() {
    let policy = Robots::parse(FILE).policy("foo");
    let verdict = policy.check("/caf%E9");
    assert_eq!(verdict.reason(), Reason::Rule);
    assert_eq!(verdict.line(), Some(4));
    assert_eq!(verdict.rule().unwrap().to_string(), "Disallow: /caf%E9");
    assert_eq!(verdict.group(), Some("FOO"));
}

#[test]
fn a_verdict_that_no_rule_decides_gives_another_reason() {
    let cases = [
        ("foo", "/a", Reason::NoMatchingRule, Some("FOO")),
        ("foo", "/robots.txt", Reason::RobotsTxtItself, None),
        ("bar", "/a", Reason::NoGroup, None),
    ];
    for (agent, url, reason, group) in cases {
        let policy = Robots::parse(FILE).policy(agent);
        let verdict = policy.check(url);
        assert_eq!(verdict.reason(), reason);
        assert_eq!(verdict.group(), group, "{reason}");
        assert_has_no_rule(verdict);
    }
}

#[test]
fn a_stand_in_decides_without_showing_a_rule() {
    let cases = [
        (Guidance::AllowAll, true, Reason::Unavailable),
        (Guidance::DisallowAll, false, Reason::Unreachable),
    ];
    for (guidance, is_allowed, reason) in cases {
        // This crawler ignores `*`, but not a stand-in.
        let policy = guidance.stand_in().unwrap().policy("AdsBot-Google");
        let verdict = policy.check("/a");
        assert_eq!(verdict.is_allowed(), is_allowed);
        assert_eq!(verdict.reason(), reason);
        assert_has_no_rule(verdict);
        assert_eq!(policy.blanket_rule(), None);
    }
}

#[test]
fn guidance_to_use_a_real_file_has_no_stand_in() {
    assert!(Guidance::UseBody.stand_in().is_none());
    assert!(Guidance::UseLastGoodCopy.stand_in().is_none());
}

#[test]
fn a_blanket_rule_is_one_that_blocks_whatever_no_other_rule_matches() {
    let cases = [
        ("User-agent: *\nDisallow: /", Some(2)),
        ("User-agent: *\nAllow: /about\nDisallow: *", Some(3)),
        ("User-agent: *\nDisallow: /cart", None),
        ("User-agent: *\nDisallow: /\nAllow: /", None),
    ];
    for (file, line) in cases {
        let policy = Robots::parse(file.as_bytes()).policy("foo");
        assert_eq!(policy.blanket_rule().map(|rule| rule.line()), line, "{file}");
    }
}

#[test]
fn groups_can_be_inspected() {
    let file = b"\
User-agent: a
Sitemap: x
User-agent: b
Allow: /

User-agent: c
";
    let robots = Robots::parse(file);
    let groups: Vec<_> = robots.groups(Profile::Rfc9309).collect();
    let [first, second] = groups[..] else { panic!("{groups:?}") };

    let agents: Vec<_> = first.agents().map(|agent| (agent.line(), agent.value())).collect();
    let rules: Vec<_> = first.rules().map(|rule| (rule.line(), rule.pattern())).collect();
    assert_eq!(agents, [(1, "a"), (3, "b")]);
    assert_eq!(rules, [(4, "/")]);

    let agents: Vec<_> = second.agents().map(|agent| (agent.line(), agent.value())).collect();
    assert_eq!(agents, [(6, "c")]);
    assert_eq!(second.rules().count(), 0);
}

#[test]
fn policies_can_be_cached_and_shared() {
    fn assert_shareable<T: Send + Sync + 'static>(_: &T) {}

    let robots = Robots::parse(b"User-agent: *\nDisallow: /a");
    let policy = robots.policy("foo");
    assert_shareable(&robots);
    assert_shareable(&policy);

    drop(robots);
    let other_thread = std::thread::spawn(move || policy.check("/a").line());
    assert_eq!(other_thread.join().unwrap(), Some(2));
}
