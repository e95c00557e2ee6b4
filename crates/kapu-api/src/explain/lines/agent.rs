//! The meaning of a User-agent line.

use kapu::syntax::names_agent;
use kapu::{Claim, Crawler, Robots};
use kapu_author::lookalike::crawlers_meant_by;
use kapu_messages::{alternatives, choice, code, message};

use super::meaning::Meaning;

const MAX_SUGGESTIONS: usize = 3;

pub(super) fn meaning(value: &str) -> Meaning {
    if names_agent(value, "*") {
        return Meaning::new(message!(meaning_agent_star));
    }
    if value.is_empty() {
        return Meaning::new(message!(meaning_agent_empty));
    }
    match Crawler::find(value).or_else(|| crawler_named_by(value)) {
        Some(crawler) => of_known(crawler),
        None => of_unknown(value),
    }
}

/// The crawler that answers to a value such as `Googlebot/2.1`. Engines differ in what may follow a name.
fn crawler_named_by(value: &str) -> Option<&'static Crawler> {
    let crawler = Crawler::all().iter().find(|crawler| names_agent(value, crawler.token()))?;
    let group = Robots::parse(format!("User-agent: {value}\nDisallow: /").as_bytes());
    if group.is_allowed(crawler.token(), "/") { None } else { Some(crawler) }
}

fn of_known(crawler: &Crawler) -> Meaning {
    let agent = crawler.token();
    let purpose = message!(purpose_name, purpose = choice(crawler.purposes()[0].name()));
    let meaning = Meaning::new(match crawler.operator() {
        "unknown" => message!(meaning_agent_of_unknown_operator, agent, purpose),
        operator => message!(meaning_agent_known, agent, operator, purpose),
    });
    if crawler.is_retired() {
        meaning.and(message!(meaning_agent_retired))
    } else if crawler.is_control_token() {
        meaning.and(message!(meaning_agent_control_token))
    } else if crawler.obeys_rules() == Claim::No {
        meaning.and(message!(meaning_agent_may_not_obey))
    } else {
        meaning
    }
}

fn of_unknown(name: &str) -> Meaning {
    let meaning = Meaning::new(message!(meaning_agent_unknown, name = code(name)));
    let meant = crawlers_meant_by(name);
    if meant.is_empty() {
        return meaning;
    }
    let crawlers = alternatives(meant.into_iter().map(Crawler::token), MAX_SUGGESTIONS);
    meaning.and(message!(meaning_agent_lookalike, crawlers))
}
