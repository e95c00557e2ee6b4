//! Recorded answers of the engines, from the public test data.

use kapu::{Agent, Profile, Robots};
use kapu_testkit::Data;
use serde_json::Value;

fn field<'a>(case: &'a Value, name: &str) -> &'a str {
    case[name].as_str().unwrap()
}

fn google(token: &str) -> Agent<'_> {
    Agent::raw(token).with_profile(Profile::Google)
}

/// Compares every case of `file` that has a verdict in the field `expected`.
fn assert_cases(file: &str, expected: &str, agent: fn(&str) -> Agent<'_>) {
    let Some(data) = Data::from_env() else { return };
    let mut cases = data.cases(file);
    cases.retain(|(_, case)| case[expected].is_boolean());
    assert!(!cases.is_empty());
    for (body, case) in cases {
        let policy = Robots::parse(&body).policy_for(agent(field(&case, "agent")));
        assert_eq!(policy.is_allowed(field(&case, "url")), case[expected], "{case}");
    }
}

#[test]
fn google_passes_its_specification_tests() {
    assert_cases("google-spec.jsonl", "allowed", google);
}

#[test]
fn yandex_agrees_with_its_tester() {
    assert_cases("yandex.jsonl", "allowed", |name| Agent::new(name));
}

#[test]
fn reported_faults_of_other_tools_are_absent() {
    assert_cases("reported.jsonl", "google", google);
    assert_cases("reported.jsonl", "rfc9309", |name| Agent::new(name));
    assert_cases("reported.jsonl", "rfc9309", |name| Agent::raw(name));
}

#[test]
fn google_gives_the_recorded_verdict_and_line_on_real_files() {
    let Some(data) = Data::from_env() else { return };
    for file in data.real_files() {
        let robots = Robots::parse(&file.bytes);
        for check in &file.checks {
            let policy = robots.policy_for(google(&check.agent));
            let verdict = policy.check(&check.url);
            assert_eq!(
                (verdict.is_allowed(), verdict.line()),
                (check.allowed, deciding_line(&robots, check.line)),
                "{} {} {}",
                file.name,
                check.agent,
                check.url
            );
        }
    }
}

/// Google's matcher reports 0 for no line, and also reports an empty rule, which decides nothing.
pub fn deciding_line(robots: &Robots, reported: u32) -> Option<u32> {
    let mut rules = robots.groups(Profile::Google).flat_map(|group| group.rules());
    let is_empty_rule = rules.any(|rule| rule.line() == reported && rule.pattern().is_empty());
    (reported != 0 && !is_empty_rule).then_some(reported)
}
