//! The User-Agent header of a crawler.

use kapu::Agent;

/// A header by which servers and scripts know `agent`. They look for its token.
pub fn user_agent_of(agent: Agent<'_>) -> String {
    let product = match agent.token().to_ascii_lowercase().as_str() {
        "googlebot" => "Googlebot/2.1; +http://www.google.com/bot.html".to_owned(),
        "bingbot" => "bingbot/2.0; +http://www.bing.com/bingbot.htm".to_owned(),
        _ => format!("{}/1.0", agent.token().escape_default()),
    };
    format!("Mozilla/5.0 (compatible; {product})")
}
