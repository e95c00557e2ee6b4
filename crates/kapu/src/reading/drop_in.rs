//! Who is asking, when kapu stands in for another library, such as Protego or robots-parser.

use super::robots::Robots;
use crate::agent::Agent;
use crate::agent::header::{header_products, is_one_name};
use crate::profile::Profile;
use crate::profile::naming::names_agent;

/// A crawler of one's own that sends `header`. It reads by RFC 9309, whatever it is called.
///
/// A header may hold several products, as in `Acme/1.0 Scrapy/2.19`. The first that the file names
/// is the one that counts. The words of one name, such as `Sogou inst spider`, are not products.
pub fn drop_in_agent<'a>(robots: &Robots, header: &'a str) -> Agent<'a> {
    let own_agent = Agent::new(header);
    let agent = if own_agent.tokens().any(|token| is_named(robots, token)) {
        own_agent
    } else {
        Agent::from_token(named_product(robots, header).unwrap_or("*"))
    };
    agent.with_profile(Profile::Rfc9309)
}

fn named_product<'a>(robots: &Robots, header: &'a str) -> Option<&'a str> {
    if is_one_name(header) {
        return None;
    }
    header_products(header).find(|token| is_named(robots, token))
}

fn is_named(robots: &Robots, token: &str) -> bool {
    let mut agent_lines = robots.groups(Profile::Rfc9309).flat_map(|group| group.agents());
    agent_lines.any(|line| names_agent(line.value(), token))
}
