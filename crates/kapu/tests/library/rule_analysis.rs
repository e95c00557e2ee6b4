//! What each rule does, against brute force.

use std::collections::BTreeMap;

use fastrand::Rng;
use kapu::internal::{Effect, RuleAnalysis};
use kapu::{Agent, Policy, Profile, Robots, WorkBudget};
use kapu_testkit::generate::{all_paths, rule, star_group, without_line};

const PARTS: [&str; 4] = ["a", "b", "/", "*"];
const PROFILES: [Profile; 4] = [Profile::Google, Profile::Bing, Profile::Yandex, Profile::Rfc9309];

fn policy_under(profile: Profile, file: &[u8]) -> Policy {
    Robots::parse(file).policy_for(Agent::new("foo").with_profile(profile))
}

fn effects_of(policy: &Policy) -> BTreeMap<u32, Effect> {
    RuleAnalysis::new(policy).effects(&mut WorkBudget::default())
}

/// The effects of `rules`, of which the first is on line 2, as Google reads them.
fn google_effects(rules: &str) -> Vec<Effect> {
    let file = format!("User-agent: *\n{rules}");
    effects_of(&policy_under(Profile::Google, file.as_bytes())).into_values().collect()
}

fn decides(example: &str) -> Effect {
    Effect::Decides { example: example.to_owned() }
}

fn without_lines(file: &str, lines: impl IntoIterator<Item = u32>) -> Vec<u8> {
    lines.into_iter().fold(file.as_bytes().to_vec(), |text, line| without_line(&text, line))
}

#[test]
fn each_way_of_doing_nothing_is_told_apart() {
    assert_eq!(
        google_effects("Disallow: /a/\nDisallow: /a/b\nDisallow: /a/\nAllow: /c\nDisallow: d"),
        [
            decides("/a/"),
            Effect::Repeats { line: Some(2) },
            Effect::Repeats { line: Some(2) },
            Effect::Repeats { line: None },
            Effect::MatchesNothing,
        ]
    );
    assert_eq!(
        google_effects("Disallow: /a\nAllow: /a"),
        [Effect::Overruled { line: 3 }, Effect::Cancels]
    );
}

#[test]
fn of_two_rules_for_the_same_urls_the_one_that_wins_decides() {
    let effects = google_effects("Disallow: /a\nDisallow: /a*");
    assert_eq!(effects, [Effect::Repeats { line: Some(3) }, decides("/a")]);
}

#[test]
fn the_example_of_an_allow_is_one_that_it_opens() {
    let effects = google_effects("Disallow: /a/\nAllow: /*.css");
    assert_eq!(effects, [decides("/a/"), decides("/a/x.css")]);
}

#[test]
fn a_spent_budget_leaves_rules_undecided() {
    let policy = policy_under(Profile::Google, b"User-agent: *\nDisallow: /a");
    let effects = RuleAnalysis::new(&policy).effects(&mut WorkBudget::new(10));
    assert_eq!(effects[&2], Effect::Undecided);
}

#[test]
fn the_rules_that_decide_give_every_verdict() {
    let paths = all_paths(&["a", "b", "/", "x"], 5);
    for seed in 0..400 {
        let file = star_group(&mut Rng::with_seed(seed), 7, &PARTS, 3);
        let profile = PROFILES[seed as usize % PROFILES.len()];
        let policy = policy_under(profile, file.as_bytes());
        let context = format!("seed {seed}, {profile}:\n{file}");

        let mut idle_lines = Vec::new();
        let mut cancelling_lines = Vec::new();
        for (line, effect) in effects_of(&policy) {
            match effect {
                Effect::Decides { example } => {
                    assert_eq!(policy.check(&example).line(), Some(line), "{context}");
                }
                Effect::Cancels => cancelling_lines.push(line),
                Effect::Undecided => panic!("line {line} is undecided in {context}"),
                _ => idle_lines.push(line),
            }
        }

        for deleted in [idle_lines.clone(), [idle_lines, cancelling_lines].concat()] {
            let rest = policy_under(profile, &without_lines(&file, deleted));
            for path in &paths {
                assert_eq!(rest.is_allowed(path), policy.is_allowed(path), "{path} in {context}");
            }
        }
    }
}

#[test]
fn deleting_the_disallows_within_a_pattern_opens_all_of_it() {
    for seed in 0..400 {
        let rng = &mut Rng::with_seed(seed);
        let file = star_group(rng, 6, &PARTS, 3);
        let line = rule(rng, &PARTS, 3);
        let pattern = format!("/{}", line.split_once(": ").unwrap().1.trim_end());
        let profile = PROFILES[seed as usize % PROFILES.len()];
        let policy = policy_under(profile, file.as_bytes());
        let context = format!("seed {seed}, {profile}, {pattern}:\n{file}");

        let analysis = RuleAnalysis::new(&policy);
        let found = analysis.disallows_within(&pattern, &mut WorkBudget::default()).unwrap();

        let rest = policy_under(profile, &without_lines(&file, found.keys().copied()));
        assert_eq!(rest.find_blocked(&pattern), Ok(None), "{context}");
        // None of them could have stayed.
        for (line, url) in &found {
            let others = found.keys().copied().filter(|other| other != line);
            let with_this_one = policy_under(profile, &without_lines(&file, others));
            assert!(!with_this_one.is_allowed(url), "line {line} in {context}");
        }
    }
}
