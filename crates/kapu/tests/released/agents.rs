//! Agents, and the catalogue of crawlers.

use kapu::{Agent, Basis, Claim, Crawler, Profile, Purpose, Robots};

#[test]
fn an_agent_is_found_in_a_user_agent_header() {
    let agent: Agent<'_> = Agent::new("Mozilla/5.0 (compatible; Googlebot/2.1)");
    let crawler: Option<&'static Crawler> = agent.crawler();
    assert_eq!(agent.token(), "Googlebot");
    assert_eq!(agent.profile(), Profile::Google);
    assert_eq!(crawler.map(Crawler::token), Some("Googlebot"));
}

#[test]
fn an_unknown_agent_follows_the_standard() {
    let agent = Agent::new("ExampleBot/1.0");
    assert_eq!(agent.token(), "ExampleBot");
    assert_eq!(agent.profile(), Profile::Rfc9309);
    assert!(agent.crawler().is_none());
}

#[test]
fn a_raw_agent_has_no_fallbacks() {
    let robots = Robots::parse(b"User-agent: Googlebot\nDisallow: /\n");
    assert!(!robots.policy_for(Agent::new("Googlebot-News")).is_allowed("/"));
    assert!(robots.policy_for(Agent::raw("Googlebot-News")).is_allowed("/"));
}

#[test]
fn everyone_is_the_star_and_the_catalogue_and_the_names_in_the_files() {
    let robots = Robots::parse(b"User-agent: ExampleBot\nDisallow: /\n");
    let everyone: Vec<Agent<'_>> = Agent::everyone(&[&robots], Some(Profile::Bing));
    let tokens: Vec<&str> = everyone.iter().map(Agent::token).collect();
    for token in ["*", "Googlebot", "ExampleBot"] {
        assert!(tokens.contains(&token), "{token} is missing");
    }
    assert!(everyone.iter().all(|agent| agent.profile() == Profile::Bing));
}

#[test]
fn the_catalogue_describes_a_crawler() {
    let crawler: &'static Crawler = Crawler::find("googlebot-news").unwrap();
    let token: &'static str = crawler.token();
    let operator: &'static str = crawler.operator();
    let purposes: &[Purpose] = crawler.purposes();
    let fallbacks: &[&'static str] = crawler.fallbacks();
    assert_eq!(token, "Googlebot-News");
    assert_eq!(operator, "Google");
    assert_eq!(purposes, [Purpose::Search]);
    assert_eq!(fallbacks, ["Googlebot"]);
    assert_eq!(crawler.profile(), Profile::Google);
    assert_eq!(crawler.obeys_rules(), Claim::Yes);
    assert_eq!(crawler.obeys_crawl_delay(), Claim::No);
    assert_eq!(crawler.basis(), Basis::Documented);
    assert!(crawler.obeys_star());
    assert!(!crawler.is_control_token());
    assert!(!crawler.is_retired());
}

#[test]
fn the_catalogue_marks_special_tokens() {
    assert!(!Crawler::find("AdsBot-Google").unwrap().obeys_star());
    assert!(Crawler::find("Google-Extended").unwrap().is_control_token());

    let retired = Crawler::find("msnbot").unwrap();
    let successor: Option<&'static Crawler> = retired.successor();
    assert!(retired.is_retired());
    assert_eq!(successor.map(Crawler::token), Some("Bingbot"));
}

#[test]
fn each_crawler_of_the_catalogue_makes_an_agent() {
    let all: &'static [Crawler] = Crawler::all();
    assert!(all.iter().any(|crawler| crawler.token() == "GPTBot"));
    for crawler in all {
        assert_eq!(Agent::from(crawler).token(), crawler.token());
    }
}
