//! Sorting agents into the classes that a file treats alike.

use fastrand::Rng;
use kapu::{Agent, Robots, WorkBudget};
use kapu_testkit::generate::{awkward_file, awkward_url};

/// The tokens of each class.
fn classes<'a>(file: &str, tokens: &[&'a str]) -> Vec<Vec<&'a str>> {
    let robots = Robots::parse(file.as_bytes());
    let agents: Vec<_> = tokens.iter().map(|token| Agent::new(token)).collect();
    let mut classes = Vec::new();
    for class in robots.agent_classes(&agents, &mut WorkBudget::default()) {
        classes.push(class.members.iter().map(|member| tokens[member.index]).collect());
    }
    classes
}

#[test]
fn agents_of_one_list_share_a_class() {
    let file = "\
User-agent: a
Sitemap: /map.xml
User-agent: b
Disallow: /
";
    assert_eq!(classes(file, &["a", "x", "b", "y"]), [["a", "b"], ["x", "y"]]);
}

#[test]
fn a_setting_parts_the_agents_of_one_group() {
    let file = "\
User-agent: a
Crawl-delay: 5
User-agent: b
Disallow: /
";
    assert_eq!(classes(file, &["a", "b"]), [["a"], ["b"]]);
}

#[test]
fn agents_with_different_profiles_never_share_a_class() {
    let file = "User-agent: *\nDisallow: /a";
    assert_eq!(classes(file, &["Googlebot", "Bingbot"]), [["Googlebot"], ["Bingbot"]]);
}

#[test]
fn every_agent_is_in_one_class_whose_policy_answers_as_its_own() {
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let robots = Robots::parse(&awkward_file(rng));
        let urls: Vec<_> = (0..5).map(|_| awkward_url(rng)).collect();
        let agents = Agent::everyone(&[&robots], None);

        let mut placed = Vec::new();
        for class in robots.agent_classes(&agents, &mut WorkBudget::default()) {
            for member in class.members {
                placed.push(member.index);
                let own = robots.policy_for(agents[member.index]);
                assert_eq!(member.group, own.group(), "seed {seed}");
                assert_eq!(class.policy.requested_crawl_delay(), own.requested_crawl_delay());
                for url in &urls {
                    assert_eq!(class.policy.is_allowed(url), own.is_allowed(url), "seed {seed}");
                }
            }
        }
        placed.sort_unstable();
        assert!(placed.into_iter().eq(0..agents.len()), "seed {seed}");
    }
}
