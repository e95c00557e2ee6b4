//! The shortcuts of a scan, against a policy's own answers.

use fastrand::Rng;
use kapu::internal::{Work, standings};
use kapu::{Agent, Profile, Robots};
use kapu_testkit::Data;
use kapu_testkit::generate::{awkward_file, star_group};

fn assert_as_policies_say(file: &[u8]) {
    let robots = Robots::parse(file);
    let mut agents =
        Vec::from(["Googlebot", "Bingbot", "GPTBot", "AdsBot-Google", "*"].map(Agent::new));
    agents.extend(Profile::ALL.iter().map(|&profile| Agent::new("foo").with_profile(profile)));
    for (standing, agent) in standings(&robots, &agents, &mut Work::default()).iter().zip(agents) {
        let policy = robots.policy_for(agent);
        assert_eq!(
            (standing.access, standing.crawl_delay),
            (policy.access(), policy.requested_crawl_delay()),
            "{agent:?} in {}",
            file.escape_ascii()
        );
    }
}

#[test]
fn generated_files() {
    let parts = ["/", "*", "$", "a", "%61", " ", "é", "robots.txt", "index.html", "?", ":"];
    let rng = &mut Rng::with_seed(0);
    for count in (0..5).cycle().take(4_000) {
        assert_as_policies_say(star_group(rng, count, &parts, 3).as_bytes());
        assert_as_policies_say(&awkward_file(rng));
    }
}

#[test]
fn real_files() {
    let Some(data) = Data::from_env() else { return };
    data.real_files().iter().for_each(|file| assert_as_policies_say(&file.bytes));
}
