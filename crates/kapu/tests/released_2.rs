//! What the second release added, apart from `ai`. This file is never edited.

use kapu::syntax::{
    AgentListTracker, Directive, FileKind, Key, Leniency, Line, Lines, decode_utf16,
    escape_invalid_utf8, names_agent,
};
use kapu::{
    Access, Agent, AgentClass, Alias, ClassMember, Decision, Explanation, GroupChoice, Profile,
    Robots, RuleMatch, Undecided, WorkBudget,
};

const FILE: &[u8] = b"User-agent: Acme\nCrawl-delay: 2\nDisallow: /\nAllow: /docs/index.html\n";

#[test]
fn an_agent_has_fallbacks_and_a_one_off_check() {
    let robots = Robots::parse(FILE);
    let agent = Agent::new("Acme-News").with_fallbacks(&["Acme"]);
    assert_eq!((agent.fallbacks(), agent.is_raw()), (&["Acme"][..], false));
    assert!(!robots.is_allowed_for(agent, "/cart"));

    let policy = robots.policy_for(agent);
    assert_eq!(policy.blanket_rule().map(|rule| rule.line()), Some(3));
    assert_eq!(policy.setting_lines().collect::<Vec<u32>>(), [2]);
    assert_eq!(robots.values(Key::UserAgent).collect::<Vec<&str>>(), ["Acme"]);
    assert_eq!(Profile::Google.crawled_path("https://a.test/é#top"), "/%C3%A9");
}

#[test]
fn a_verdict_is_explained() {
    let policy = Robots::parse(FILE).policy_for(Agent::new("Acme").with_profile(Profile::Google));
    let explanation: Explanation<'_> = policy.explain("/docs/");
    assert!(explanation.verdict().is_allowed());
    assert_eq!((explanation.path(), explanation.group_choice()), ("/docs/", GroupChoice::Own));

    let first: RuleMatch<'_> = explanation.matches()[0];
    assert_eq!((first.rule().line(), first.length(), first.allows()), (4, 7, true));
    assert_eq!(first.alias(), Some(Alias::IndexDirectory));
    let lines = match explanation.decision() {
        Some(Decision::LongerWins { winner, rival } | Decision::AllowWinsTie { winner, rival }) => {
            vec![winner.line(), rival.line()]
        }
        Some(Decision::OnlyMatch { winner } | Decision::AllAgree { winner }) => vec![winner.line()],
        _ => vec![],
    };
    assert_eq!(lines, [4, 3]);
}

#[test]
fn proofs_take_a_budget() {
    let robots = Robots::parse(FILE);
    let budget = &mut WorkBudget::default();
    let classes: Vec<AgentClass<'_>> = robots.agent_classes(&[Agent::new("Acme")], budget);
    let ClassMember { index, group, .. } = classes[0].members[0];
    assert_eq!((index, group), (0, Some("Acme")));

    let policy = &classes[0].policy;
    assert_eq!(policy.access_within(budget), Access::Some);
    assert_eq!(policy.find_allowed_within("/cart", budget), Ok(None));
    assert_eq!(policy.find_blocked_within("/cart$", budget), Ok(Some("/cart".to_owned())));
    assert!(policy.compare_within(policy, budget).changes().is_empty());

    let mut small = WorkBudget::new(1);
    assert_eq!((small.spend(2), small.is_spent()), (Err(Undecided), true));
}

#[test]
fn lines_are_read() {
    let text = b"Disalow: /a # b\n";
    let Some(Line { number, content, end, next, .. }) = Lines::new(text).next() else { panic!() };
    assert_eq!((number, end, next), (1, 15, 16));
    let Some(Directive { key, needs, word, value, .. }) = Directive::read(text, content) else {
        panic!()
    };
    assert_eq!((key, word, value), (Some(Key::Disallow), 0..7, 9..11));
    assert!(Leniency::TYPO.and(Leniency::NO_COLON).covers(needs));

    assert!(AgentListTracker::default().starts_list(Key::UserAgent));
    assert!(names_agent("acme/1.0", "Acme"));
    assert_eq!(FileKind::of(text), FileKind::Text);
    assert_eq!(decode_utf16(b"\xFF\xFEa\0").as_deref(), Some("a"));
    assert_eq!(escape_invalid_utf8(b"\xE9"), "%E9");
}
