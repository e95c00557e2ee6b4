//! Each reported change is real, and no URL near a rule changes between files that are "the same".
#![no_main]

use kapu::{Access, Agent, Outcome, Profile, Robots};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // The lines before the first `|` are shared, so that many pairs are nearly the same.
    let [shared, old, new] = text.splitn(3, '|').collect::<Vec<_>>()[..] else { return };
    let files =
        [old, new].map(|own| Robots::parse(format!("User-agent: *\n{shared}{own}").as_bytes()));
    let rules = files.iter().flat_map(|file| file.groups(Profile::Rfc9309)).flat_map(|g| g.rules());
    let urls: Vec<_> = (rules.take(12).map(|rule| rule.pattern().trim_end_matches('$')))
        .flat_map(|rule| ["", "a", "/"].map(|filler| rule.replace('*', filler) + filler))
        .filter(|url| url.starts_with('/'))
        .collect();

    for &profile in Profile::ALL {
        let [old, new] =
            [0, 1].map(|at| files[at].policy_for(Agent::new("a").with_profile(profile)));
        let comparison = old.compare(&new);
        for change in comparison.changes() {
            let (before, after) = (old.check(change.url()), new.check(change.url()));
            assert_ne!(before.is_allowed(), after.is_allowed(), "{profile} {change:?}");
            assert_eq!((before.line(), after.line()), (change.line_before(), change.line_after()));
        }
        let access = old.access();
        for url in
            urls.iter().filter(|url| kapu::internal::crawled_path(&old, url) != "/robots.txt")
        {
            let allowed = old.is_allowed(url);
            assert_ne!(access, if allowed { Access::None } else { Access::All }, "{profile} {url}");
            if comparison.outcome() == Outcome::Same {
                assert_eq!(new.is_allowed(url), allowed, "{profile} {url}");
            }
        }
    }
});
