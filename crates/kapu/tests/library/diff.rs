//! Whole files, for many crawlers at once.

use std::collections::BTreeSet;

use fastrand::Rng;
use kapu::{Agent, Diff, Outcome, Profile, Robots, WholeSite};
use kapu_testkit::Data;
use kapu_testkit::generate::{pick, rule, without_line};

fn diff(old: impl AsRef<[u8]>, new: impl AsRef<[u8]>, profile: Option<Profile>) -> Diff {
    let (old, new) = (Robots::parse(old.as_ref()), Robots::parse(new.as_ref()));
    old.diff(&new, &Agent::everyone(&[&old, &new], profile))
}

#[test]
fn the_public_pairs_are_classed_right() {
    let Some(data) = Data::from_env() else { return };
    let paths = std::fs::read_dir(data.path("edits")).unwrap().map(|entry| entry.unwrap().path());
    let pairs = BTreeSet::from_iter(paths.map(|path| path.with_extension("")));
    assert_eq!(pairs.len(), 12);
    for pair in pairs {
        let [old, new] =
            ["old", "new"].map(|side| std::fs::read(pair.with_extension(side)).unwrap());
        let name = pair.file_name().unwrap().to_str().unwrap();
        assert!(name.starts_with(diff(old, new, None).outcome().name()), "{name}");
    }
}

#[test]
fn real_files_equal_themselves_and_a_deleted_rule_is_always_decided() {
    let Some(data) = Data::from_env() else { return };
    let rng = &mut Rng::with_seed(0);
    for file in data.real_files() {
        let old = Robots::parse(&file.bytes);
        assert_eq!(diff(&file.bytes, &file.bytes, None).outcome(), Outcome::Same, "{}", file.name);
        let rules = old.groups(Profile::Google).flat_map(|group| group.rules());
        for rule in rng.choose_multiple(rules, 5) {
            let edited = without_line(&file.bytes, rule.line());
            let (diff, new) = (diff(&file.bytes, &edited, None), Robots::parse(&edited));
            assert!(diff.is_complete(), "{} without line {}", file.name, rule.line());
            for shared in diff.changes() {
                let (change, agent) = (shared.change(), shared.agents().last().unwrap());
                let verdicts = [&old, &new].map(|robots| robots.is_allowed(agent, change.url()));
                assert_eq!(
                    verdicts,
                    [change.allowed_before(), change.allowed_after()],
                    "{} {agent}",
                    file.name
                );
            }
        }
    }
}

#[test]
fn sorting_agents_into_classes_loses_nobody() {
    let names =
        ["*", "* x", "Googlebot", "googlebot-news", "msnbot", "Yandex", "a1", "a/1", "a b", "a c"];
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let lines: Vec<_> = (0..12)
            .map(|_| match rng.u8(..5) {
                0 | 1 => format!("User-agent: {}\n", pick(rng, &names)),
                2 => "Crawl-delay: 1\n".to_owned(),
                _ => rule(rng, &["a", "b"], 2),
            })
            .collect();
        let old = lines.concat().into_bytes();
        let [new, old] =
            [without_line(&old, rng.u32(1..=12)), old].map(|bytes| Robots::parse(&bytes));
        let agents = Agent::everyone(&[&old, &new], rng.bool().then(|| pick(rng, Profile::ALL)));
        let diff = old.diff(&new, &agents);
        for agent in agents {
            let alone = old.policy_for(agent).compare(&new.policy_for(agent));
            let shared =
                diff.changes().iter().filter(|c| c.agents().iter().any(|a| a == agent.token()));
            assert_eq!(shared.count(), alone.changes().len(), "{} in {lines:?}", agent.token());
        }
    }
}

#[test]
fn every_name_in_a_file_is_covered() {
    for name in ["zq7bot", "Zebra/2.0", "Zebra Crossing", "Yahoo! Slurp", "a, b", "Зебра"] {
        let (old, new) = (
            format!("User-agent: {name}\nDisallow: /a"),
            format!("User-agent: {name}\nDisallow: /b"),
        );
        assert_eq!(diff(&old, &new, None).outcome(), Outcome::Different, "{name}");
        if name.is_ascii() {
            assert_eq!(
                diff(old, new, Some(Profile::Google)).outcome(),
                Outcome::Different,
                "{name}"
            );
        }
    }
}

#[test]
fn closing_the_site_comes_first_and_crawlers_share_an_entry() {
    let old = "User-agent: *\nDisallow: /a\n";
    let diff = diff(old, format!("{old}Disallow: /b\nUser-agent: zebra\nDisallow: /"), None);
    let [closed, rest] = diff.changes() else { panic!("{diff:?}") };
    assert_eq!(
        (closed.whole_site(), closed.agents()),
        (Some(WholeSite::Closed), &["zebra".to_owned()][..])
    );
    assert!(rest.whole_site().is_none() && rest.agents().len() > 150);
}

#[test]
fn other_lines_are_listed_apart() {
    let old = "User-agent: *\nCrawl-delay: 5\nAllow: /\nSitemap: /a\nSitemap: /b\n";
    let diff = diff(old, old.replace("/a", "/c") + "User-agent: zebra\nAllow: /", None);
    let listed = diff
        .other()
        .iter()
        .map(|c| format!("{} {:?} {:?} {:?}", c.directive(), c.removed(), c.added(), c.agents()));
    assert_eq!(
        Vec::from_iter(listed),
        [r#"Sitemap ["/a"] ["/c"] []"#, r#"Crawl-delay ["5"] [] ["zebra"]"#]
    );
    assert_eq!(diff.outcome(), Outcome::Same);
}

#[test]
fn closing_all_but_the_home_page_counts_as_reaching_the_whole_site() {
    let (open, closed) =
        ("User-agent: *\nDisallow: /a\n", "User-agent: *\nDisallow: /\nAllow: /$\n");
    assert_eq!(diff(open, closed, None).changes()[0].whole_site(), Some(WholeSite::MostlyClosed));
    assert_eq!(diff(closed, open, None).changes()[0].whole_site(), Some(WholeSite::Reopened));
}
