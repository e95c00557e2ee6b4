//! What a page's meta tags and X-Robots-Tag headers add up to for one crawler.

use std::time::SystemTime;

use kapu::Agent;
use kapu::syntax::decode_utf16;
use kapu::tags::PageTags;
use serde::Serialize;

/// A page, and the crawler that reads it.
#[derive(Debug)]
pub struct PageRulesRequest<'a> {
    /// Who reads it.
    pub agent: Agent<'a>,
    /// The page, in UTF-8, UTF-16 or any encoding that includes ASCII.
    pub html: &'a [u8],
    /// The values of its X-Robots-Tag headers.
    pub x_robots_tags: &'a [String],
    /// The time by which `unavailable_after` is judged.
    pub now: SystemTime,
}

/// What the page permits.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
pub struct PageRulesResponse {
    /// Whether it may be indexed.
    pub indexable: bool,
    /// Whether its links may be followed.
    pub may_follow_links: bool,
    /// The directives that hold, such as `max-snippet:20`.
    pub directives: Vec<String>,
}

/// Combines the tags and headers as the crawler's engine does. Every request has an answer.
pub fn run(request: &PageRulesRequest<'_>) -> PageRulesResponse {
    let mut tags = PageTags::default();
    for header in request.x_robots_tags {
        tags.add_header(header);
    }
    match decode_utf16(request.html) {
        Some(text) => tags.add_html(text.as_bytes()),
        None => tags.add_html(request.html),
    }

    let rules = tags.for_agent(request.agent);
    let statements = rules.statements().iter();
    PageRulesResponse {
        indexable: rules.noindex_at(request.now).is_none(),
        may_follow_links: rules.may_follow_links(),
        directives: statements.map(|statement| statement.directive().to_string()).collect(),
    }
}
