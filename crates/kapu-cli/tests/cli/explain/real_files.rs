//! The explanation of every real file.

use kapu::{Agent, Profile, Robots};
use kapu_api::RobotsFile;
use kapu_api::explain::{self, Audience, ExplainRequest, ExplainResponse};
use kapu_messages::Span;
use kapu_testkit::{Data, Google};

use super::explain;

fn explained(bytes: &[u8]) -> ExplainResponse {
    let text = RobotsFile::new(bytes.to_vec());
    explain::run(&ExplainRequest { text, agents: Vec::new(), lint: Default::default() }).unwrap()
}

/// Google's matcher knows no fallbacks, so each of Google's crawlers asks under its group's name.
fn names_for_google(robots: &Robots, audience: &Audience) -> Vec<String> {
    let mut names = Vec::new();
    for agent in audience.agents.iter().map(|token| Agent::new(token)) {
        if agent.profile() == Profile::Google
            && let Some(group) = robots.policy_for(agent).group()
        {
            names.push(if group == "*" { "Unnamed".to_owned() } else { group.to_owned() });
        }
    }
    names.sort_unstable();
    names.dedup();
    names
}

/// The URL after "such as" in the meaning of a rule, which is made up beside the proof's example.
fn longer_url(rule: &explain::DecidingRule) -> Option<String> {
    rule.meaning.spans().into_iter().find_map(|span| match span {
        Span::Value(url) if url == format!("{}-page", rule.pattern) && url.is_ascii() => Some(url),
        _ => None,
    })
}

#[test]
fn googles_matcher_confirms_every_example() {
    let Some(data) = Data::from_env() else { return };
    let Some(mut google) = Google::from_env() else { return };
    let mut confirmed = 0;
    for file in data.real_files() {
        let response = explained(&file.bytes);
        assert!(response.complete, "{}", file.name);

        let robots = Robots::parse(&file.bytes);
        // Google's crawlers stop reading there, though its matcher does not.
        let bytes = &file.bytes[..file.bytes.len().min(Robots::SIZE_LIMIT)];
        for audience in &response.audiences {
            let names = names_for_google(&robots, audience);
            let mut checks = Vec::new();
            let mut expected = Vec::new();
            for rule in audience.blocked.iter().chain(&audience.exceptions) {
                for path in [rule.example.clone()].into_iter().chain(longer_url(rule)) {
                    checks.extend(
                        names.iter().map(|name| (name.as_str(), format!("https://a.test{path}"))),
                    );
                    expected.extend(names.iter().map(|_| (rule.allows, rule.line)));
                }
            }
            for ((answer, expected), check) in
                google.check(bytes, &checks).iter().zip(&expected).zip(&checks)
            {
                assert_eq!(answer, expected, "{check:?} in {}", file.name);
            }
            confirmed += checks.len();
        }
    }
    assert!(confirmed > 50_000, "{confirmed}");
}

#[test]
fn the_text_fits_forty_lines_for_nearly_all_files() {
    let Some(data) = Data::from_env() else { return };
    let files = data.real_files();
    let fitting = files.iter().filter(|file| explain(&file.bytes, "").out.lines().count() <= 40);
    let fitting_count = fitting.count();
    assert!(100 * fitting_count >= 95 * files.len(), "{fitting_count} of {}", files.len());
}
