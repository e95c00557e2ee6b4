//! Each reported change is real, and no URL near a rule changes between files that are "the same".
//!
//! The input is `SHARED|OLD|NEW`. Both files start with the shared lines, so that many pairs are
//! nearly the same.
#![no_main]

use kapu::{Access, Agent, Outcome, Policy, Profile, Robots};

/// URLs are made from only the first rules, to keep each run short.
const MAX_RULES: usize = 12;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let parts: Vec<&str> = text.splitn(3, '|').collect();
    let [shared_lines, old_lines, new_lines] = parts[..] else { return };
    let old = star_group(shared_lines, old_lines);
    let new = star_group(shared_lines, new_lines);
    let urls = urls_near_rules([&old, &new]);

    for &profile in Profile::ALL {
        let agent = Agent::new("a").with_profile(profile);
        check_proofs(profile, &old.policy_for(agent), &new.policy_for(agent), &urls);
    }
});

fn star_group(shared_lines: &str, own_lines: &str) -> Robots {
    let text = format!("User-agent: *\n{shared_lines}{own_lines}");
    Robots::parse(text.as_bytes())
}

/// For example, `/x*y$` gives `/xy`, `/xaya` and `/x/y/`.
fn urls_near_rules(files: [&Robots; 2]) -> Vec<String> {
    let groups = files.iter().flat_map(|file| file.groups(Profile::Rfc9309));
    let rules = groups.flat_map(|group| group.rules());
    let mut urls = Vec::new();
    for rule in rules.take(MAX_RULES) {
        let pattern = rule.pattern().trim_end_matches('$');
        for filler in ["", "a", "/"] {
            let url = pattern.replace('*', filler) + filler;
            if url.starts_with('/') {
                urls.push(url);
            }
        }
    }
    urls
}

/// Holds what is proved for all URLs against the verdicts on single ones.
fn check_proofs(profile: Profile, old: &Policy, new: &Policy, urls: &[String]) {
    let comparison = old.compare(new);
    for change in comparison.changes() {
        let before = old.check(change.url());
        let after = new.check(change.url());
        assert_ne!(before.is_allowed(), after.is_allowed(), "{profile} {change:?}");
        assert_eq!(before.line(), change.line_before());
        assert_eq!(after.line(), change.line_after());
    }

    let access = old.access();
    for url in urls {
        // The proofs leave out this one path.
        if old.explain(url).path() == "/robots.txt" {
            continue;
        }
        let allowed = old.is_allowed(url);
        if allowed {
            assert_ne!(access, Access::None, "{profile} {url}");
        } else {
            assert_ne!(access, Access::All, "{profile} {url}");
        }
        if comparison.outcome() == Outcome::Same {
            assert_eq!(new.is_allowed(url), allowed, "{profile} {url}");
        }
    }
}
