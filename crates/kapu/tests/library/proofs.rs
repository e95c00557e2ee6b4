//! Answers about all URLs, against brute force.

use std::collections::BTreeSet;

use fastrand::Rng;
use kapu::{Access, Agent, Outcome, Policy, Profile, Robots};
use kapu_testkit::generate::{all_paths, explosive_pair, pick, rule, star_group, word};

fn policy_under(profile: Profile, file: &str) -> Policy {
    Robots::parse(file.as_bytes()).policy_for(Agent::new("foo").with_profile(profile))
}

/// How Google reads a `User-agent: *` group with these rules.
fn google_policy(rules: &str) -> Policy {
    policy_under(Profile::Google, &format!("User-agent: *\n{rules}"))
}

/// Two files that differ by a line or two, so that many pairs mean the same.
fn similar_files(rng: &mut Rng, parts: &[&str]) -> [String; 2] {
    let shared_rule_count = rng.usize(..6);
    let shared = star_group(rng, shared_rule_count, parts, 4);
    let mut files = [shared.clone(), shared];
    for file in &mut files {
        for _ in 0..rng.usize(..3) {
            *file += &rule(rng, parts, 4);
        }
    }
    files
}

/// Asserts that each reported change is real, and that trying all `paths` finds no other.
fn compare_with_brute_force(
    old: &Policy,
    new: &Policy,
    paths: &[String],
    context: &str,
) -> Outcome {
    let comparison = old.compare(new);
    assert!(comparison.is_complete(), "{context}");

    let mut reported_lines = BTreeSet::new();
    for change in comparison.changes() {
        let url = change.url();
        let before = old.check(url);
        let after = new.check(url);
        assert_eq!(before.is_allowed(), change.allowed_before(), "{url} in {context}");
        assert_eq!(before.line(), change.line_before(), "{url} in {context}");
        assert_eq!(after.is_allowed(), change.allowed_after(), "{url} in {context}");
        assert_eq!(after.line(), change.line_after(), "{url} in {context}");
        reported_lines.insert((before.line(), after.line()));
    }
    for path in paths {
        if old.is_allowed(path) != new.is_allowed(path) {
            let lines = (old.check(path).line(), new.check(path).line());
            assert!(reported_lines.contains(&lines), "missed {path} in {context}");
        }
    }
    comparison.outcome()
}

#[test]
fn every_pair_of_lines_that_disagree_is_found() {
    let paths = all_paths(&["a", "b", "/", "c"], 5);
    for &profile in Profile::ALL {
        let mut same = 0;
        for seed in 0..1_500 {
            let files = similar_files(&mut Rng::with_seed(seed), &["a", "b", "/", "*", "*"]);
            let [old, new] = files.each_ref().map(|file| policy_under(profile, file));
            let context = format!("{profile} {files:?}");
            if compare_with_brute_force(&old, &new, &paths, &context) == Outcome::Same {
                same += 1;
            }
        }
        assert!((300..1_200).contains(&same), "{same} pairs were the same under {profile}");
    }
}

#[test]
fn quirks_are_compared_exactly_within_and_across_profiles() {
    let canonical_parts = ["a", "/", "*", "$", "?", "%2F", "index.html", "%20", "%7B"].as_slice();
    let rule_parts = [canonical_parts, &["*", "%61", "%2A", " ", "{"]].concat();
    let any_parts = [canonical_parts, &["%", "%61", "%2A", "%2f", "{"]].concat();
    let canonical_paths = all_paths(canonical_parts, 3);
    let any_paths = all_paths(&any_parts, 3);

    for seed in 0..4_000 {
        let rng = &mut Rng::with_seed(seed);
        let [old_file, new_file] = similar_files(rng, &rule_parts);
        let old_profile = pick(rng, Profile::ALL);
        let new_profile = pick(rng, Profile::ALL);
        let old = policy_under(old_profile, &old_file);
        let new = policy_under(new_profile, &new_file);

        // Across profiles, a comparison covers only canonical URLs.
        let paths = if old_profile == new_profile { &any_paths } else { &canonical_paths };
        let context = format!("{old_profile} {old_file:?} against {new_profile} {new_file:?}");
        compare_with_brute_force(&old, &new, paths, &context);
    }
}

#[test]
fn searches_within_a_pattern_agree_with_brute_force() {
    let parts = ["a", "b", "/", "*"];
    let paths = all_paths(&["a", "b", "/", "c"], 5);
    for seed in 0..2_000 {
        let rng = &mut Rng::with_seed(seed);
        let [file, _] = similar_files(rng, &parts);
        let policy = policy_under(pick(rng, Profile::ALL), &file);
        let start = pick(rng, &["/", "*"]);
        let middle = word(rng, &parts, 3);
        let end = pick(rng, &["", "$"]);
        let pattern = format!("{start}{middle}{end}");

        let blocks_pattern = google_policy(&format!("Disallow: {pattern}"));
        let matches_pattern = |path: &str| !blocks_pattern.is_allowed(path);
        let searches =
            [(true, policy.find_allowed(&pattern)), (false, policy.find_blocked(&pattern))];
        for (verdict, found) in searches {
            let is_example =
                |path: &str| matches_pattern(path) && policy.is_allowed(path) == verdict;
            if let Some(path) = found.unwrap() {
                assert!(is_example(&path), "{path} for {pattern} in {file}");
            } else {
                let missed = paths.iter().find(|path| is_example(path));
                assert_eq!(missed, None, "{pattern} in {file}");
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
    for (rules, expected) in cases {
        assert_eq!(google_policy(rules).access(), expected, "{rules}");
    }
}

#[test]
fn a_rule_that_looks_redundant_can_matter() {
    let old = "\
Disallow: /shop/
Allow: /*.jpg$
Disallow: /shop/private/
";
    let new = "\
Disallow: /shop/
Allow: /*.jpg$
";
    let comparison = google_policy(old).compare(&google_policy(new));
    let [change] = comparison.changes() else { panic!("{comparison:?}") };
    assert_eq!(change.url(), "/shop/private/x.jpg");
}

#[test]
fn an_example_avoids_what_other_rules_take() {
    let mut rules = String::new();
    for letter in 'a'..='z' {
        rules += &format!("Disallow: /{letter}\n");
    }
    rules += "Disallow: /$";
    assert_eq!(google_policy(&rules).find_allowed("/"), Ok(Some("/!".into())));
}

#[test]
fn an_explosion_is_undecided_but_hides_no_plain_change() {
    let [old_file, new_file] = explosive_pair();
    let old = policy_under(Profile::Google, &old_file);
    let new = policy_under(Profile::Google, &new_file);
    assert_eq!(old.compare(&new).outcome(), Outcome::Undecided);

    let with_plain_change = policy_under(Profile::Google, &format!("{new_file}Disallow: /cart$"));
    let comparison = old.compare(&with_plain_change);
    assert!(!comparison.is_complete());
    assert_eq!(comparison.changes()[0].url(), "/cart");
}

fn policy_of_rules(rules: &str) -> Policy {
    Robots::parse(format!("User-agent: *\n{rules}").as_bytes()).policy("examplebot")
}

#[test]
fn a_line_that_fills_the_file_is_no_obstacle() {
    let open = policy_of_rules("");
    for (lines, access) in [
        ("Disallow: /a\n", kapu::Access::Some),
        ("Disallow: /\n", kapu::Access::None),
        ("Disallow: /*.pdf$\n", kapu::Access::Some),
        ("Disallow: /*?\n", kapu::Access::Some),
        ("Allow: /a\nDisallow: /a\n", kapu::Access::All),
    ] {
        let policy = policy_of_rules(&lines.repeat(500_000 / lines.len()));
        assert_eq!(policy.access(), access, "{lines}");
        assert!(open.compare(&policy).is_complete(), "{lines}");
    }
}

#[test]
fn hundreds_of_nested_prefixes_are_compared_in_full() {
    let mut rules = String::new();
    for depth in 1..=800 {
        let key = if depth % 2 == 0 { "Allow" } else { "Disallow" };
        rules += &format!("{key}: /{}\n", "a".repeat(depth));
    }
    let comparison = policy_of_rules("").compare(&policy_of_rules(&rules));
    assert_eq!((comparison.changes().len(), comparison.is_complete()), (400, true));
}

/// The grams `aaaa` under `/bu/` and `vaii` under `/ep/` have one hash.
#[test]
fn a_change_is_found_behind_another_folders_rule_with_the_same_hash() {
    let mut rules = String::new();
    for folder in ["/bu/", "/ep/"] {
        for number in 1000..1065 {
            rules += &format!("Allow: {folder}*{number}\n");
        }
    }
    rules += "Allow: /bu/*aaaa\nAllow: /ep/archive/\nAllow: /ep/*/bu/aaaa\n";
    let new = policy_of_rules(&format!("{rules}Disallow: /ep/*/bu/aaaa*vaii\n"));
    assert_eq!(policy_of_rules(&rules).compare(&new).outcome(), Outcome::Different);
}
