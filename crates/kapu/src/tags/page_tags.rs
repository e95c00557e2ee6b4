//! Collects the statements of one page from its headers and its HTML.

use super::combine::PageRules;
use super::html::HtmlVisitor;
use super::parse;
use super::statement::{Place, Statement};
use super::tag::Tag;
use crate::agent::Agent;
use crate::agent::crawler::Crawler;

/// The robots directives of one page, for all crawlers.
#[derive(Clone, Debug, Default)]
pub struct PageTags {
    statements: Vec<Statement>,
    garbled: Vec<GarbledWord>,
}

/// What was meant as a directive but is none.
#[derive(Clone, Debug)]
struct GarbledWord {
    text: Box<str>,
    /// As in [`Statement::agent`].
    agent: Option<Box<str>>,
}

impl PageTags {
    /// Adds the value of one X-Robots-Tag header. What is not understood is skipped.
    pub fn add_header(&mut self, value: &str) {
        // An agent's name holds until the next one.
        let mut agent = None;
        for mut item in parse::items(value) {
            if let Some((name, rest)) = item.split_once(':')
                && parse::is_agent(name.trim())
            {
                agent = Some(name.trim());
                item = rest;
            }
            self.add_item(item, agent, Place::Header);
        }
    }

    /// Adds one meta tag of the head, for a crawler that parses HTML itself.
    pub fn add_meta(&mut self, name: &str, content: &str) {
        self.add_meta_at(name, content, Place::Head);
    }

    /// Adds the meta tags of a page, in UTF-8 or any encoding that includes ASCII.
    pub fn add_html(&mut self, page: &[u8]) {
        self.visit_html(page);
    }

    /// The statements that are addressed to `agent`: by its token, by a fallback of the same
    /// operator or one [given to it](Agent::with_fallbacks), or to all.
    pub fn statements_for(&self, agent: Agent<'_>) -> impl Iterator<Item = &Statement> {
        self.statements.iter().filter(move |statement| addresses(statement.agent(), agent))
    }

    /// The words addressed to `agent` that were meant as directives but are none, such as
    /// `no-index`.
    pub fn garbled_for(&self, agent: Agent<'_>) -> impl Iterator<Item = &str> {
        let words = self.garbled.iter().filter(move |word| addresses(word.agent.as_deref(), agent));
        words.map(|word| &*word.text)
    }

    /// What they add up to, by the way in which the agent's engine combines them.
    pub fn for_agent(&self, agent: Agent<'_>) -> PageRules {
        PageRules::combine(self.statements_for(agent), agent.profile())
    }

    fn add_meta_at(&mut self, name: &str, content: &str, place: Place) {
        let name = name.trim();
        if !parse::is_agent(name) {
            return;
        }
        for item in parse::items(content) {
            self.add_item(item, Some(name), place);
        }
    }

    fn add_item(&mut self, item: &str, name: Option<&str>, place: Place) {
        let agent = name.and_then(addressee);
        for (index, word) in parse::words(item).into_iter().enumerate() {
            if parse::is_garbled(&word) {
                self.garbled.push(GarbledWord { text: word.into(), agent: agent.clone() });
                continue;
            }
            let lacks_comma = index > 0;
            for directive in parse::directives(&word) {
                let agent = agent.clone();
                self.statements.push(Statement { directive, agent, place, lacks_comma });
            }
        }
    }
}

impl HtmlVisitor for PageTags {
    fn tag(&mut self, tag: &Tag) {
        if tag.is("meta")
            && let Some(name) = tag.attribute("name")
            && let Some(content) = tag.attribute("content")
        {
            let place = if tag.is_in_body { Place::Body } else { Place::Head };
            self.add_meta_at(&name, &content, place);
        }
    }
}

/// Whether a meta tag of this name, or a header that gives it, speaks to `agent`.
pub(crate) fn name_addresses(name: &str, agent: Agent<'_>) -> bool {
    addresses(addressee(name).as_deref(), agent)
}

/// `name` in lower case, or `None` if it stands for all crawlers.
fn addressee(name: &str) -> Option<Box<str>> {
    let name = name.to_ascii_lowercase();
    match name.as_str() {
        "*" | "robots" => None,
        _ => Some(name.into()),
    }
}

fn addresses(addressee: Option<&str>, agent: Agent<'_>) -> bool {
    let Some(name) = addressee else { return true };
    let answers_to_name = agent.tokens().any(|token| token.eq_ignore_ascii_case(name));
    answers_to_name && (agent.has_own_fallbacks() || !is_of_another_operator(name, agent))
}

/// Applebot falls back to Googlebot's group in a robots.txt, but Apple says no such thing of tags.
fn is_of_another_operator(name: &str, agent: Agent<'_>) -> bool {
    let (Some(named), Some(own)) = (Crawler::find(name), agent.crawler()) else { return false };
    named.operator() != own.operator()
}
