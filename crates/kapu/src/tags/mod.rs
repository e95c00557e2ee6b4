//! Meta robots and X-Robots-Tag: what a page itself says may be done with it.
//!
//! ```
//! use kapu::tags::PageTags;
//!
//! let mut tags = PageTags::default();
//! tags.add_header("googlebot: nofollow");
//! tags.add_html(br#"<meta name="robots" content="noindex">"#);
//!
//! let rules = tags.for_agent(kapu::Agent::new("Bingbot"));
//! assert!(!rules.is_indexable() && rules.may_follow_links());
//! ```
//!
//! A crawler sees none of this on a page that robots.txt blocks.

mod combine;
mod date;
mod directive;
pub(crate) mod html;

use std::fmt;

pub use combine::PageRules;
pub use directive::{Directive, ImagePreview};

use crate::Agent;

/// The robots directives of one page, for all crawlers.
#[derive(Clone, Debug, Default)]
pub struct PageTags {
    statements: Vec<Statement>,
    /// What was meant as a directive but is none, and for whom.
    garbled: Vec<(Option<Box<str>>, Box<str>)>,
}

/// One directive, and where it stands. It displays as the tag or header that would state it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    directive: Directive,
    agent: Option<Box<str>>,
    place: Place,
    lacks_comma: bool,
}

/// Where a [`Statement`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// An X-Robots-Tag header.
    Header,
    /// A meta tag in the head.
    Head,
    /// A meta tag in the body.
    Body,
}

impl Statement {
    /// What it says.
    pub fn directive(&self) -> Directive {
        self.directive
    }

    /// Whom it is for, in lower case; `None` for all crawlers.
    pub fn agent(&self) -> Option<&str> {
        self.agent.as_deref()
    }

    /// Where it stands.
    pub fn place(&self) -> Place {
        self.place
    }

    /// Whether only a space parts it from the directive before. No engine promises to read that;
    /// kapu obeys both.
    pub fn lacks_comma(&self) -> bool {
        self.lacks_comma
    }
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let directive = self.directive;
        match (self.place, self.agent()) {
            (Place::Header, Some(agent)) => write!(f, "X-Robots-Tag: {agent}: {directive}"),
            (Place::Header, None) => write!(f, "X-Robots-Tag: {directive}"),
            (_, agent) => {
                write!(f, r#"<meta name="{}" content="{directive}">"#, agent.unwrap_or("robots"))
            }
        }
    }
}

impl PageTags {
    /// Adds the value of one X-Robots-Tag header. What is not understood is skipped.
    pub fn add_header(&mut self, value: &str) {
        let mut agent = None;
        for mut item in directive::items(value) {
            // An agent's name holds until the next one.
            if let Some((name, rest)) =
                item.split_once(':').filter(|(name, _)| directive::is_agent(name.trim()))
            {
                (agent, item) = (Some(name.trim()), rest);
            }
            self.add(item, agent, Place::Header);
        }
    }

    /// Adds one meta tag of the head, for a crawler that parses HTML itself.
    pub fn add_meta(&mut self, name: &str, content: &str) {
        self.add_meta_at(name, content, Place::Head);
    }

    /// Adds the meta tags of a page, in UTF-8 or any encoding that includes ASCII.
    pub fn add_html(&mut self, page: &[u8]) {
        for tag in html::start_tags(page).filter(|tag| tag.is("meta")) {
            if let Some((name, content)) = tag.attribute("name").zip(tag.attribute("content")) {
                self.add_meta_at(
                    &name,
                    &content,
                    if tag.is_in_body { Place::Body } else { Place::Head },
                );
            }
        }
    }

    /// The statements that are addressed to `agent`: by its token, by a fallback, or to all.
    pub fn statements_for(&self, agent: Agent<'_>) -> impl Iterator<Item = &Statement> {
        let is_for_agent = addresses(agent);
        self.statements.iter().filter(move |statement| is_for_agent(statement.agent()))
    }

    /// Likewise, the words that were evidently meant as directives but are none.
    pub fn garbled_for(&self, agent: Agent<'_>) -> impl Iterator<Item = &str> {
        let is_for_agent = addresses(agent);
        self.garbled
            .iter()
            .filter(move |(name, _)| is_for_agent(name.as_deref()))
            .map(|(_, text)| &**text)
    }

    /// What they add up to, by the way in which the agent's engine combines them.
    pub fn for_agent(&self, agent: Agent<'_>) -> PageRules {
        PageRules::combine(self.statements_for(agent), agent.profile())
    }

    fn add_meta_at(&mut self, name: &str, content: &str, place: Place) {
        if directive::is_agent(name.trim()) {
            directive::items(content).for_each(|item| self.add(item, Some(name.trim()), place));
        }
    }

    fn add(&mut self, item: &str, agent: Option<&str>, place: Place) {
        let agent = agent.filter(|&name| name != "*" && !name.eq_ignore_ascii_case("robots"));
        let agent: Option<Box<str>> = agent.map(|name| name.to_ascii_lowercase().into());
        if directive::is_garbled(item) {
            return self.garbled.push((agent, item.trim().into()));
        }
        for (index, directives) in directive::parse(item).into_iter().enumerate() {
            self.statements.extend(directives.into_iter().map(|directive| Statement {
                directive,
                agent: agent.clone(),
                place,
                lacks_comma: index > 0,
            }));
        }
    }
}

/// Tells whether a name in lower case, or the lack of one, addresses `agent`.
fn addresses(agent: Agent<'_>) -> impl Fn(Option<&str>) -> bool + use<> {
    let tokens = Vec::from_iter(agent.tokens().map(str::to_ascii_lowercase));
    move |name| name.is_none_or(|name| tokens.iter().any(|token| token == name))
}
