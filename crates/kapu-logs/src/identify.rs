//! Tells crawlers from people by the User-Agent, which anyone can forge.

use kapu::Agent;

/// The crawler that sends this header: one of the catalogue, or an unknown bot. `None` for a browser.
pub fn identify(user_agent: &str) -> Option<Agent<'_>> {
    const SIGNS: [&str; 7] = ["bot", "crawl", "spider", "fetch", "feed", "http://", "https://"];
    const TOOLS: [&str; 8] =
        ["curl", "wget", "python", "scrapy", "go-http", "java", "libwww", "node"];
    let agent = Agent::new(user_agent);
    // Cubot makes phones.
    let lower = user_agent.to_ascii_lowercase().replace("cubot", "");
    let is_bot = SIGNS.iter().any(|sign| lower.contains(sign))
        || TOOLS.iter().any(|tool| lower.starts_with(tool));
    // The Yandex app and Daum's have the same word in their browsers' headers as their crawlers.
    let is_app = matches!(agent.token(), "Yandex" | "Daum") && !is_bot;
    (is_bot || (agent.crawler().is_some() && !is_app)).then(|| named(agent, user_agent))
}

/// A bot that only calls itself a browser goes by the site that it points to.
fn named<'a>(agent: Agent<'a>, user_agent: &'a str) -> Agent<'a> {
    if !agent.token().eq_ignore_ascii_case("Mozilla") {
        return agent;
    }
    let host =
        user_agent.split_once("://").and_then(|(_, url)| url.split(['/', ')', ';', ' ']).next());
    Agent::new(
        host.filter(|host| host.contains('.'))
            .map_or("unnamed bot", |host| host.trim_start_matches("www.")),
    )
}
