//! An agent that is a list of names, the most specific first.

use std::time::Duration;

use kapu::{Agent, GroupChoice, Outcome, Profile, Robots, WorkBudget};

fn agent<'a>(names: &'a [&'a str]) -> Agent<'a> {
    Agent::new(names[0]).with_fallbacks(&names[1..])
}

/// A group for each of `names`. The first blocks `/0` and asks for a delay of 0, and so on.
fn file_for(names: &[&str]) -> Robots {
    let mut file = String::new();
    for (index, name) in names.iter().enumerate() {
        file += &format!("User-agent: {name}\nCrawl-delay: {index}\nDisallow: /{index}\n");
    }
    Robots::parse(file.as_bytes())
}

/// Checks that every way to ask finds the group with this index, and no other.
fn assert_obeys(agent: Agent<'_>, groups: &[&str], expected: Option<usize>) {
    let robots = file_for(groups);
    let classes = robots.agent_classes(&[agent], &mut WorkBudget::default());
    let delay = expected.map(|index| Duration::from_secs(index as u64));
    for policy in [&robots.policy_for(agent), &classes[0].policy] {
        assert_eq!(policy.requested_crawl_delay(), delay, "{agent:?} in {groups:?}");
        for index in 0..groups.len() {
            let path = format!("/{index}");
            let is_allowed = Some(index) != expected;
            assert_eq!(policy.is_allowed(&path), is_allowed, "{agent:?} in {groups:?}");
            assert_eq!(robots.is_allowed_for(agent, &path), is_allowed, "{agent:?} in {groups:?}");
        }
    }
}

#[test]
fn the_first_name_that_the_file_has_decides_in_each_profile() {
    for profile in [Profile::Rfc9309, Profile::Google, Profile::Bing, Profile::Yandex] {
        let agent = agent(&["Acme-News", "Acme", "zebra"]).with_profile(profile);
        assert_obeys(agent, &["*", "Zebra", "Acme", "Acme-News"], Some(3));
        assert_obeys(agent, &["*", "Zebra", "acme"], Some(2));
        assert_obeys(agent, &["Zebra", "*"], Some(0));
        assert_obeys(agent, &["Other", "*"], Some(1));
        assert_obeys(agent, &["Other"], None);
    }
}

#[test]
fn the_list_takes_the_place_of_the_catalogues() {
    assert_obeys(agent(&["Googlebot-Image", "Acme"]), &["Googlebot", "Acme"], Some(1));
    assert_obeys(agent(&["Googlebot-Image", "Acme"]), &["Googlebot", "*"], Some(1));
    assert_obeys(agent(&["Acme", "Googlebot-Image"]), &["Googlebot", "*"], Some(1));
    assert_obeys(Agent::raw("Acme").with_fallbacks(&["Zebra"]), &["*", "Zebra"], Some(1));
}

#[test]
fn a_star_comes_last_and_an_empty_name_is_skipped() {
    assert_obeys(agent(&["Acme", "*", "Zebra"]), &["*", "Zebra"], Some(1));
    assert_obeys(agent(&["*", "Zebra"]), &["*", "Zebra"], Some(1));
    assert_obeys(agent(&["Acme", "*"]), &["*.x", "*"], Some(1));
    assert_obeys(agent(&["Acme", ""]).with_profile(Profile::Google), &["360Spider", "*"], Some(1));
}

#[test]
fn a_crawler_that_ignores_the_star_obeys_it_if_it_is_listed() {
    assert_obeys(agent(&["AdsBot-Google", "Acme"]), &["*"], None);
    assert_obeys(agent(&["AdsBot-Google", "*"]), &["*"], Some(0));
}

#[test]
fn a_fallback_that_starts_the_agents_own_name_keeps_its_settings() {
    assert_obeys(agent(&["Acme news", "Acme"]), &["*", "Acme shop"], Some(1));
}

#[test]
fn the_family_of_yandex_may_be_in_any_case() {
    assert_obeys(agent(&["YandexImages", "yandex"]), &["Yandex", "YandexImage"], Some(1));
}

#[test]
fn an_explanation_tells_the_own_name_from_a_fallback() {
    let cases: &[(&[&str], &str, GroupChoice)] = &[
        (&["Acme-News", "Acme"], "Acme-News", GroupChoice::Own),
        (&["Acme-News", "Acme"], "Acme", GroupChoice::Fallback),
        (&["Acme", "acme"], "Acme", GroupChoice::Own),
        (&["Acme", "Sogou web spider"], "Sogou", GroupChoice::Fallback),
        (&["*", "Acme"], "Acme", GroupChoice::Fallback),
        (&["Acme", "*"], "*", GroupChoice::Star),
    ];
    for &(names, group, expected) in cases {
        let policy = file_for(&[group]).policy_for(agent(names));
        assert_eq!(policy.explain("/").group_choice(), expected, "{names:?} in {group}");
    }
}

#[test]
fn agents_with_one_token_and_different_lists_are_kept_apart() {
    let agents = [Agent::new("Acme"), agent(&["Acme", "Zebra"])];
    let old = file_for(&["*"]);
    let new = file_for(&["*", "Zebra"]);
    assert_eq!(old.agent_classes(&agents, &mut WorkBudget::default()).len(), 1);
    assert_eq!(new.agent_classes(&agents, &mut WorkBudget::default()).len(), 2);

    assert_eq!(old.diff(&new, &agents[..1]).outcome(), Outcome::Same);
    assert_eq!(old.diff(&new, &agents).outcome(), Outcome::Different);
}

#[cfg(feature = "tags")]
#[test]
fn a_meta_tag_for_any_of_the_names_holds() {
    let mut tags = kapu::tags::PageTags::default();
    tags.add_meta("googlebot", "noindex");
    assert!(tags.for_agent(agent(&["Acme", "Zebra"])).is_indexable());
    assert!(!tags.for_agent(agent(&["Acme", "Googlebot"])).is_indexable());
    assert!(!tags.for_agent(agent(&["Applebot", "Googlebot"])).is_indexable());
}
