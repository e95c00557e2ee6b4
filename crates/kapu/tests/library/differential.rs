//! Generated awkward files against Google's C++ matcher.

use fastrand::Rng;
use kapu::Robots;
use kapu_testkit::Google;
use kapu_testkit::generate::{AWKWARD_AGENTS, awkward_file, awkward_url, pick};

use crate::conformance::{deciding_line, google_matcher};

#[test]
fn google_profile_equals_googles_matcher() {
    let Some(mut google) = Google::from_env() else { return };
    let mut blocked = 0;
    for seed in 0..10_000 {
        let rng = &mut Rng::with_seed(seed);
        let file = awkward_file(rng);
        let checks: Vec<_> =
            (0..30).map(|_| (pick(rng, &AWKWARD_AGENTS), awkward_url(rng))).collect();
        let googles_answers = google.check(&file, &checks);

        let robots = Robots::parse(&file);
        for ((agent, url), (allowed, line)) in checks.iter().zip(googles_answers) {
            let policy = robots.policy_for(google_matcher(agent));
            let verdict = policy.check(url);
            assert_eq!(
                (verdict.is_allowed(), verdict.line()),
                (allowed, deciding_line(&robots, line)),
                "seed {seed}: {agent} {url:?} in {}",
                file.escape_ascii()
            );
            if !allowed {
                blocked += 1;
            }
        }
    }
    assert!(blocked > 10_000, "only {blocked} checks met a Disallow");
}
