//! The shortcuts of a scan, by example and against a policy's own answers.

use std::time::Duration;

use fastrand::Rng;
use kapu::internal::AgentSummary;
use kapu::syntax::{Key, names_agent};
use kapu::{Access, Agent, Policy, Profile, Robots, WorkBudget};
use kapu_testkit::Data;
use kapu_testkit::generate::{awkward_file, pick, rule, star_group};

/// What rules are made of in generated files.
const PARTS: [&str; 14] =
    ["/", "/", "*", "$", "a", "b", "%61", " ", "é", "robots.txt", "index.html", "?", ":", "%3A"];

fn summary(file: &str, agent: Agent<'_>) -> AgentSummary {
    let robots = Robots::parse(file.as_bytes());
    AgentSummary::of_each(&robots, &[agent], &mut WorkBudget::default())[0]
}

fn star_summary(rules: &str, profile: Profile) -> AgentSummary {
    summary(&format!("User-agent: *\n{rules}"), Agent::new("foo").with_profile(profile))
}

#[test]
fn the_home_page_is_open_if_the_engine_allows_it() {
    for (rules, profile, is_open) in [
        ("Disallow: /cart/", Profile::Rfc9309, true),
        ("Disallow: /", Profile::Rfc9309, false),
        ("Disallow: /$", Profile::Rfc9309, false),
        ("Disallow: /$", Profile::Legacy, true),
        ("Disallow: /\nAllow: /$", Profile::Rfc9309, true),
        ("Disallow: /\nAllow: /index.html", Profile::Rfc9309, false),
        ("Disallow: /\nAllow: /index.html", Profile::Google, true),
        ("Disallow: /\nDisallow:", Profile::Yandex, true),
    ] {
        assert_eq!(star_summary(rules, profile).is_home_open, is_open, "{profile}: {rules}");
    }
}

#[test]
fn a_site_is_closed_however_the_rule_is_spelled() {
    for pattern in ["/", "/*", "*", "/*$", "/**", "*/"] {
        for exception in ["", "Allow: /$", "Allow: /public/"] {
            let rules = format!("Disallow: {pattern}\n{exception}");
            assert!(star_summary(&rules, Profile::Rfc9309).is_closed, "{rules}");
        }
    }
}

#[test]
fn a_site_is_closed_only_if_a_disallow_for_every_url_wins() {
    for (rules, profile, is_closed) in [
        ("Disallow: /$", Profile::Rfc9309, false),
        ("Disallow: /*?", Profile::Rfc9309, false),
        ("Disallow: /\nAllow: /", Profile::Rfc9309, false),
        ("Disallow: /\nAllow: /", Profile::Legacy, true),
        ("Disallow: /*", Profile::Legacy, false),
        ("Disallow: /*\nAllow: /", Profile::Google, true),
        ("Disallow: /*\nAllow: /", Profile::Yandex, false),
        ("Disallow: /\nDisallow:", Profile::Google, true),
        ("Disallow: /\nDisallow:", Profile::Yandex, false),
    ] {
        assert_eq!(star_summary(rules, profile).is_closed, is_closed, "{profile}: {rules}");
    }
}

#[test]
fn treatment_compares_verdicts_and_not_text() {
    for (star_rules, own_rules, treatment) in [
        ("Disallow: /a", "Disallow: /a*", "same"),
        ("Disallow: /a", "Disallow: /a\nDisallow: /a/b", "same"),
        ("Disallow: /a", "Disallow: /a\nDisallow: /robots.txt$", "same"),
        ("Disallow: /a", "Crawl-delay: 9\nDisallow: /a", "same"),
        ("Disallow: /a", "Disallow: /", "worse"),
        ("Disallow: /a$", "Disallow: /a", "worse"),
        ("Disallow: /\nAllow: /a", "Disallow: /\nAllow: /a/b", "worse"),
        ("Disallow: /a", "Disallow:", "better"),
        ("Disallow: /a", "Disallow: /a\nAllow: /*.css", "better"),
        ("Disallow: /a", "Disallow: /b", "mixed"),
    ] {
        let file = format!("User-agent: *\n{star_rules}\n\nUser-agent: foo\n{own_rules}\n");
        assert_eq!(summary(&file, Agent::new("foo")).treatment.name(), treatment, "{file}");
    }
}

#[test]
fn a_quirk_of_the_engine_is_no_special_treatment() {
    let bingbot = summary("User-agent: *\nDisalow: /\n", Agent::new("Bingbot"));
    assert_eq!((bingbot.access, bingbot.treatment.name()), (Access::All, "same"));
}

#[test]
fn a_crawler_can_be_treated_differently_without_being_named() {
    let by_fallback = summary("User-agent: Googlebot\nDisallow: /a\n", Agent::new("Applebot"));
    assert_eq!((by_fallback.is_named, by_fallback.treatment.name()), (false, "worse"));

    let ignores_star = summary("User-agent: *\nDisallow: /a\n", Agent::new("AdsBot-Google"));
    assert_eq!((ignores_star.is_named, ignores_star.treatment.name()), (false, "better"));
}

#[test]
fn a_small_budget_leaves_a_treatment_undecided_before_an_access() {
    // Only proofs show that `foo` is treated the same, and that `bar` gets everything.
    let robots = Robots::parse(
        b"User-agent: *\nDisallow: /*a*b\n\
          User-agent: foo\nDisallow: /*a*b*\n\
          User-agent: bar\nDisallow: /*c\nAllow: /*c*\n",
    );
    let agents = ["foo", "bar"].map(Agent::new);
    let mut treatments = Vec::new();
    for steps in (0..20_000).step_by(50) {
        let both = AgentSummary::of_each(&robots, &agents, &mut WorkBudget::new(steps));
        let alone = AgentSummary::of_each(&robots, &agents[1..], &mut WorkBudget::new(steps));
        assert_eq!(both[1].access, alone[0].access, "{steps} steps");
        treatments.push(both[0].treatment.name());
    }
    treatments.dedup();
    assert_eq!(treatments, ["undecided", "same"]);
}

fn treatment_by_comparison(own: &Policy, unnamed: &Policy) -> &'static str {
    let comparison = unnamed.compare(own);
    assert!(comparison.is_complete());
    let loses_urls = comparison.changes().iter().any(|change| change.allowed_before());
    let gains_urls = comparison.changes().iter().any(|change| change.allowed_after());
    match (loses_urls, gains_urls) {
        (false, false) => "same",
        (true, false) => "worse",
        (false, true) => "better",
        (true, true) => "mixed",
    }
}

/// An [`AgentSummary`], with its treatment by name.
#[derive(Debug, PartialEq)]
struct Fields {
    is_named: bool,
    access: Access,
    crawl_delay: Option<Duration>,
    is_home_open: bool,
    is_closed: bool,
    treatment: &'static str,
}

fn fields_of(summary: AgentSummary) -> Fields {
    let AgentSummary { is_named, access, crawl_delay, is_home_open, is_closed, treatment } =
        summary;
    Fields { is_named, access, crawl_delay, is_home_open, is_closed, treatment: treatment.name() }
}

fn summary_by_policy(robots: &Robots, agent: Agent<'_>) -> Fields {
    let policy = robots.policy_for(agent);
    let unnamed = robots.policy_for(Agent::new("unnamedbot").with_profile(agent.profile()));
    Fields {
        is_named: robots.values(Key::UserAgent).any(|value| names_agent(value, agent.token())),
        access: policy.access(),
        crawl_delay: policy.requested_crawl_delay(),
        is_home_open: policy.is_allowed("/"),
        // No rule of these files singles this URL out.
        is_closed: !policy.is_allowed("/Q7zJ9Q"),
        treatment: treatment_by_comparison(&policy, &unnamed),
    }
}

fn assert_summaries_agree_with_policies(robots: &Robots, file: &[u8]) {
    let tokens = ["Googlebot", "Bingbot", "GPTBot", "AdsBot-Google", "Applebot", "YandexBot", "*"];
    let mut agents = tokens.map(Agent::new).to_vec();
    agents.push(Agent::raw("foo").with_profile(Profile::Google));
    agents.push(Agent::new("bar").with_fallbacks(&["foo"]));
    for &profile in Profile::ALL {
        agents.push(Agent::new("foo").with_profile(profile));
        agents.push(Agent::new("Googlebot").with_profile(profile));
    }
    let summaries = AgentSummary::of_each(robots, &agents, &mut WorkBudget::default());

    assert_eq!(summaries.len(), agents.len());
    for (summary, agent) in summaries.into_iter().zip(agents) {
        let expected = summary_by_policy(robots, agent);
        assert_eq!(fields_of(summary), expected, "{agent:?} in {}", file.escape_ascii());
    }
}

fn assert_file_agrees(file: &[u8]) {
    assert_summaries_agree_with_policies(&Robots::parse(file), file);
}

/// A few groups that draw on one small stock of rules, so that they often differ only a little.
fn similar_groups(rng: &mut Rng) -> String {
    let names = ["*", "*", "* x", "foo", "foo", "foo/1", "Googlebot", "msnbot", "Yandex"];
    let mut lines: Vec<_> = (0..5).map(|_| rule(rng, &PARTS, 3)).collect();
    lines.extend(["Disallow: /", "Disallow:", "Disalow: /a", "Crawl-delay: 2"].map(String::from));

    let mut file = String::new();
    for _ in 0..rng.usize(2..5) {
        file += &format!("User-agent: {}\n", pick(rng, &names));
        for _ in 0..rng.usize(0..6) {
            file += lines[rng.usize(..lines.len())].trim_end();
            file += "\n";
        }
    }
    file
}

#[test]
fn summaries_of_generated_files_agree_with_policies() {
    let rng = &mut Rng::with_seed(0);
    for _ in 0..800 {
        for rule_count in 0..5 {
            assert_file_agrees(star_group(rng, rule_count, &PARTS, 3).as_bytes());
            assert_file_agrees(&awkward_file(rng));
            assert_file_agrees(similar_groups(rng).as_bytes());
        }
    }
}

#[test]
fn summaries_agree_with_policies_where_there_is_no_file_to_go_by() {
    assert_summaries_agree_with_policies(&Robots::unavailable(), b"an unavailable file");
    assert_summaries_agree_with_policies(&Robots::unreachable(), b"an unreachable file");

    let mut oversize = b"User-agent: *\nDisallow: /\nUser-agent: foo\nDisallow: /a\n".to_vec();
    oversize.resize(Robots::SIZE_LIMIT + 1, b'\n');
    assert_summaries_agree_with_policies(&Robots::parse(&oversize), b"an oversize file");
}

#[test]
fn summaries_of_real_files_agree_with_policies() {
    let Some(data) = Data::from_env() else { return };
    for file in data.real_files() {
        assert_file_agrees(&file.bytes);
    }
}
