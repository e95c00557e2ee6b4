//! The steps that lead to a verdict.

use kapu::{Agent, Alias, Decision, GroupChoice, Profile, Robots};

const SHOP: &[u8] = b"\
User-agent: *
Disallow: /shop
Disallow: /shop/cart
Allow: /shop/help
Disallow: /page
Allow: /page
";

#[test]
fn a_rule_that_matches_alone_is_the_only_match() {
    let policy = Robots::parse(SHOP).policy("foo");
    let decision = policy.explain("/shop/hats").decision();
    let Some(Decision::OnlyMatch { winner }) = decision else { panic!("{decision:?}") };
    assert_eq!(winner.to_string(), "Disallow: /shop");
}

#[test]
fn among_rules_that_agree_the_longest_is_named() {
    let policy = Robots::parse(SHOP).policy("foo");
    let decision = policy.explain("/shop/cart").decision();
    let Some(Decision::AllAgree { winner }) = decision else { panic!("{decision:?}") };
    assert_eq!(winner.to_string(), "Disallow: /shop/cart");
}

#[test]
fn a_longer_rule_wins_over_a_contrary_one() {
    let policy = Robots::parse(SHOP).policy("foo");
    let decision = policy.explain("/shop/help").decision();
    let Some(Decision::LongerWins { winner, rival }) = decision else { panic!("{decision:?}") };
    assert_eq!(winner.to_string(), "Allow: /shop/help");
    assert_eq!(rival.to_string(), "Disallow: /shop");
}

#[test]
fn an_allow_wins_a_tie() {
    let policy = Robots::parse(SHOP).policy("foo");
    let decision = policy.explain("/page").decision();
    let Some(Decision::AllowWinsTie { winner, rival }) = decision else { panic!("{decision:?}") };
    assert_eq!(winner.to_string(), "Allow: /page");
    assert_eq!(rival.to_string(), "Disallow: /page");
}

#[test]
fn there_is_no_decision_where_no_rule_decides() {
    let policy = Robots::parse(b"User-agent: *\nDisallow: /r").policy("foo");
    for url in ["/about", "/robots.txt"] {
        let explanation = policy.explain(url);
        assert_eq!(explanation.decision(), None, "{url}");
        assert_eq!(explanation.verdict(), policy.check(url));
    }
}

#[test]
fn a_rule_is_listed_once_however_many_ways_it_matches() {
    // The star can take the first slash, or nothing.
    let policy = Robots::parse(b"User-agent: *\nDisallow: */a").policy("foo");
    assert_eq!(policy.explain("/a/a").matches().len(), 1);
}

#[test]
fn a_match_through_a_quirk_names_the_quirk() {
    let cases = [
        ("Googlebot", "Allow: /docs/index.html", "/docs/", Some(Alias::IndexDirectory)),
        ("YandexBot", "Disallow:", "/docs/", Some(Alias::EmptyDisallow)),
        ("foo", "Allow: /?to=a/b", "/?to=a%2Fb", Some(Alias::QuerySpelling)),
        ("foo", "Allow: /?to=a/b", "/?to=a/b", None),
    ];
    for (agent, rule, url, alias) in cases {
        let policy = Robots::parse(format!("User-agent: *\n{rule}").as_bytes()).policy(agent);
        let explanation = policy.explain(url);
        let [only_match] = explanation.matches() else { panic!("{explanation:?}") };
        assert_eq!(only_match.alias(), alias, "{rule}");
        assert!(only_match.allows(), "{rule}");
    }
}

#[test]
fn the_choice_of_group_has_a_reason() {
    let file = b"\
User-agent: *
Disallow: /a

User-agent: Googlebot
Disallow: /b
";
    let robots = Robots::parse(file);
    let cases = [
        (&robots, Agent::new("Googlebot"), GroupChoice::Own),
        (&robots, Agent::new("Googlebot-News"), GroupChoice::Fallback),
        (&robots, Agent::new("foo"), GroupChoice::Star),
        (
            &robots,
            Agent::new("Googlebot").with_profile(Profile::Legacy),
            GroupChoice::FirstThatFits,
        ),
        (&robots, Agent::new("AdsBot-Google"), GroupChoice::IgnoresStar),
        (&Robots::parse(b""), Agent::new("foo"), GroupChoice::NoneFits),
        (&Robots::unreachable(), Agent::new("foo"), GroupChoice::NoFile),
    ];
    for (robots, agent, expected) in cases {
        assert_eq!(robots.policy_for(agent).explain("/").group_choice(), expected);
    }
}
