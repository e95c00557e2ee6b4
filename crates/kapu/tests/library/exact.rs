//! Answers about all URLs, against brute force.

use std::collections::BTreeSet;

use fastrand::Rng;
use kapu::{Access, Agent, Outcome, Policy, Profile, Robots};
use kapu_testkit::generate::{all_paths, explosive_pair, pick, rule, star_group, word};

fn policy(file: &str, profile: Profile) -> Policy {
    Robots::parse(file.as_bytes()).policy_for(Agent::new("foo").with_profile(profile))
}

fn rules(lines: &str) -> Policy {
    policy(&format!("User-agent: *\n{lines}"), Profile::Google)
}

/// Two files that differ by a line or two, so that many pairs mean the same.
fn similar_files(rng: &mut Rng, parts: &[&str]) -> [String; 2] {
    let count = rng.usize(..6);
    let base = star_group(rng, count, parts, 4);
    [(); 2].map(|()| (0..rng.usize(..3)).fold(base.clone(), |file, _| file + &rule(rng, parts, 4)))
}

/// Returns whether the two are the same.
fn assert_exact(old: &Policy, new: &Policy, paths: &[String], context: &str) -> bool {
    let comparison = old.compare(new);
    assert!(comparison.is_complete(), "{context}");
    let mut reported = BTreeSet::new();
    for change in comparison.changes() {
        let (before, after) = (old.check(change.url()), new.check(change.url()));
        assert_eq!(
            (before.is_allowed(), before.line(), after.is_allowed(), after.line()),
            (
                change.allowed_before(),
                change.line_before(),
                change.allowed_after(),
                change.line_after()
            ),
            "{} in {context}",
            change.url()
        );
        reported.insert((before.line(), after.line()));
    }
    for path in paths.iter().filter(|path| old.is_allowed(path) != new.is_allowed(path)) {
        let lines = (old.check(path).line(), new.check(path).line());
        assert!(reported.contains(&lines), "missed {path} in {context}");
    }
    comparison.outcome() == Outcome::Same
}

#[test]
fn every_pair_of_lines_that_disagree_is_found() {
    let paths = all_paths(&["a", "b", "/", "c"], 5);
    for &profile in Profile::ALL {
        let mut same = 0;
        for seed in 0..1_500 {
            let files = similar_files(&mut Rng::with_seed(seed), &["a", "b", "/", "*", "*"]);
            let [old, new] = files.each_ref().map(|file| policy(file, profile));
            same += usize::from(assert_exact(&old, &new, &paths, &format!("{profile} {files:?}")));
        }
        assert!((300..1_200).contains(&same), "{same} pairs were the same under {profile}");
    }
}

#[test]
fn quirks_are_compared_exactly_within_and_across_profiles() {
    let canonical = ["a", "/", "*", "$", "?", "%2F", "index.html", "%20", "%"];
    let rule_parts = [&canonical[..8], &["*", "%61", "%2A", " "]].concat();
    let across = all_paths(&canonical[..8], 3);
    let within = all_paths(&[&canonical[..], &["%61", "%2A", "%2f"]].concat(), 3);
    for seed in 0..4_000 {
        let rng = &mut Rng::with_seed(seed);
        let files = similar_files(rng, &rule_parts);
        let profiles = [(); 2].map(|()| pick(rng, Profile::ALL));
        let paths = if profiles[0] == profiles[1] { &within } else { &across };
        let [old, new] = [0, 1].map(|side| policy(&files[side], profiles[side]));
        assert_exact(&old, &new, paths, &format!("{profiles:?} {files:?}"));
    }
}

#[test]
fn searches_within_a_pattern_agree_with_brute_force() {
    let (parts, paths) = (["a", "b", "/", "*"], all_paths(&["a", "b", "/", "c"], 5));
    for seed in 0..2_000 {
        let rng = &mut Rng::with_seed(seed);
        let [file, _] = similar_files(rng, &parts);
        let policy = policy(&file, pick(rng, Profile::ALL));
        let pattern =
            format!("{}{}{}", pick(rng, &["/", "*"]), word(rng, &parts, 3), pick(rng, &["", "$"]));
        let scope = rules(&format!("Disallow: {pattern}"));
        for (allowed, found) in
            [(true, policy.find_allowed(&pattern)), (false, policy.find_blocked(&pattern))]
        {
            let is_example =
                |path: &String| !scope.is_allowed(path) && policy.is_allowed(path) == allowed;
            match found.unwrap() {
                Some(path) => assert!(is_example(&path), "{path} for {pattern} in {file}"),
                None => {
                    assert_eq!(paths.iter().find(|p| is_example(p)), None, "{pattern} in {file}")
                }
            }
        }
    }
}

#[test]
fn access_is_exact() {
    let cases = [
        ("Disallow:", Access::All),
        ("Disallow: /a\nAllow: /a*", Access::All),
        ("Disallow: /robots.txt$\nDisallow: /a b", Access::All),
        ("Disallow: /\nAllow: /$", Access::Some),
        ("Disallow: /\nAllow: /index.html", Access::Some),
        ("Disallow: /\nAllow: /robots.txt$", Access::None),
        ("Disallow: *\nAllow: /a\nDisallow: /a*", Access::None),
    ];
    for (lines, expected) in cases {
        assert_eq!(rules(lines).access(), expected, "{lines}");
    }
}

#[test]
fn a_rule_that_looks_redundant_can_matter() {
    let base = "Disallow: /shop/\nAllow: /*.jpg$\n";
    let comparison = rules(&format!("{base}Disallow: /shop/private/")).compare(&rules(base));
    assert_eq!(
        Vec::from_iter(comparison.changes().iter().map(|c| c.url())),
        ["/shop/private/x.jpg"]
    );
}

#[test]
fn an_example_avoids_what_other_rules_take() {
    let letters: String = ('a'..='z').map(|letter| format!("Disallow: /{letter}\n")).collect();
    assert_eq!(rules(&format!("{letters}Disallow: /$")).find_allowed("/"), Ok(Some("/!".into())));
}

#[test]
fn an_explosion_is_undecided_but_hides_no_plain_change() {
    let [old, new] = explosive_pair();
    let compare = |new: &str| policy(&old, Profile::Google).compare(&policy(new, Profile::Google));
    assert_eq!(compare(&new).outcome(), Outcome::Undecided);
    let comparison = compare(&format!("{new}Disallow: /cart$"));
    assert!(!comparison.is_complete());
    assert_eq!(comparison.changes()[0].url(), "/cart");
}
