//! Parsing a file, and asking it for verdicts.

use kapu::{Agent, AgentLine, Group, Policy, Profile, Reason, Robots, Rule, Verdict};

const SHOP: &[u8] = b"\
User-agent: GPTBot
User-agent: CCBot
Disallow: /

User-agent: *
Disallow: /search
Allow: /search/help

Sitemap: https://shop.test/sitemap.xml
Host: shop.test
";

#[test]
fn a_file_answers_for_an_agent_and_a_url() {
    let robots: Robots = Robots::parse(SHOP);
    assert!(robots.is_allowed("Googlebot", "https://shop.test/about"));
    assert!(!robots.is_allowed("GPTBot", "https://shop.test/about"));
}

#[test]
fn a_policy_outlives_its_file() {
    let policy: Policy = Robots::parse(SHOP).policy("Mozilla/5.0 (compatible; Googlebot/2.1)");
    let profile: Profile = policy.profile();
    let group: Option<&str> = policy.group();
    assert_eq!(profile, Profile::Google);
    assert_eq!(group, Some("*"));
    assert!(policy.is_allowed("/search/help"));
    assert!(!policy.is_allowed("/search?q=hat"));
}

#[test]
fn an_agent_can_read_under_another_profile() {
    let agent = Agent::new("Googlebot").with_profile(Profile::Legacy);
    let policy: Policy = Robots::parse(SHOP).policy_for(agent);
    assert!(!policy.is_allowed("/search/help"));
}

#[test]
fn a_verdict_names_its_rule() {
    let policy = Robots::parse(SHOP).policy("ExampleBot");
    let verdict: Verdict<'_> = policy.check("/search?q=hat");
    assert!(!verdict.is_allowed());
    assert_eq!(verdict.reason(), Reason::Rule);
    assert_eq!(verdict.line(), Some(6_u32));
    assert_eq!(verdict.group(), Some("*"));

    let rule: Rule<'_> = verdict.rule().unwrap();
    assert!(!rule.is_allow());
    assert_eq!(rule.pattern(), "/search");
    assert_eq!(rule.line(), 6_u32);
    assert_eq!(rule.to_string(), "Disallow: /search");
}

#[test]
fn a_verdict_without_a_rule_has_a_reason() {
    let reason = |robots: Robots, url: &str| robots.policy("ExampleBot").check(url).reason();
    assert_eq!(reason(Robots::parse(SHOP), "/about"), Reason::NoMatchingRule);
    assert_eq!(reason(Robots::parse(SHOP), "/robots.txt"), Reason::RobotsTxtItself);
    assert_eq!(reason(Robots::parse(b""), "/about"), Reason::NoGroup);
    assert_eq!(reason(Robots::unavailable(), "/about"), Reason::Unavailable);
    assert_eq!(reason(Robots::unreachable(), "/about"), Reason::Unreachable);
}

#[test]
fn a_missing_file_allows_and_an_unreachable_one_blocks() {
    assert!(Robots::unavailable().is_allowed("ExampleBot", "/"));
    assert!(!Robots::unreachable().is_allowed("ExampleBot", "/"));
}

#[test]
fn groups_have_their_agents_and_rules() {
    let robots = Robots::parse(SHOP);
    let groups: Vec<Group<'_>> = robots.groups(Profile::Rfc9309).collect();
    let first_lines: Vec<u32> = groups.iter().map(Group::line).collect();
    assert_eq!(first_lines, [1, 5]);

    let agents: Vec<AgentLine<'_>> = groups[0].agents().collect();
    assert_eq!(agents[1].value(), "CCBot");
    assert_eq!(agents[1].line(), 2_u32);

    let rules: Vec<String> = groups[1].rules().map(|rule: Rule<'_>| rule.to_string()).collect();
    assert_eq!(rules, ["Disallow: /search", "Allow: /search/help"]);
}

#[test]
fn a_policy_has_the_groups_that_it_obeys() {
    let policy = Robots::parse(SHOP).policy("ExampleBot");
    let first_lines: Vec<u32> = policy.groups().map(|group: Group<'_>| group.line()).collect();
    assert_eq!(first_lines, [5]);
}

#[test]
fn a_file_has_sitemaps_and_a_host() {
    let robots = Robots::parse(SHOP);
    let sitemaps: Vec<&str> = robots.sitemaps().collect();
    let host: Option<&str> = robots.host();
    assert_eq!(sitemaps, ["https://shop.test/sitemap.xml"]);
    assert_eq!(host, Some("shop.test"));
}

#[test]
fn a_file_past_the_size_limit_is_oversize() {
    const LIMIT: usize = Robots::SIZE_LIMIT;
    assert_eq!(LIMIT, 512_000);
    assert!(!Robots::parse(&vec![b'\n'; LIMIT]).is_oversize());
    assert!(Robots::parse(&vec![b'\n'; LIMIT + 1]).is_oversize());
}
