//! What a user can ask for. Values are checked here, so none can break out of its line.

use kapu::Robots;
use kapu::internal::{Key, crawled_path, is_well_formed};

use super::{Edit, Who};
use crate::Refusal;

/// A set of edits. They are made in the order of these fields.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// Shut these out of the whole site.
    pub block: Vec<Who>,
    /// Let these in again.
    pub unblock: Vec<Who>,
    /// Whom the next three are for; everyone, if empty.
    pub agents: Vec<Who>,
    /// From [`parse_path`].
    pub disallow: Vec<String>,
    /// From [`parse_path`].
    pub allow: Vec<String>,
    /// From [`parse_delay`].
    pub crawl_delay: Option<String>,
    /// From [`parse_signal`].
    pub content_signals: Vec<String>,
    /// From [`parse_sitemap`].
    pub sitemaps: Vec<String>,
}

/// A pass through the edits of a request.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Round {
    First,
    /// The exceptions to a block have been made by now, and must stay.
    Later,
}

impl Request {
    /// Whether it asks for nothing.
    pub fn is_empty(&self) -> bool {
        self.for_each_edit(Round::First, |_| Err(Refusal::Unproved)).is_ok()
    }

    pub(super) fn for_each_edit(
        &self,
        round: Round,
        mut make: impl FnMut(Edit<'_>) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        // What is named beats what a purpose includes: `--block ai-training --unblock CCBot`.
        let except = |who: &Who, others: &'_ [Who], token: &str| {
            matches!(who, Who::Purpose(_))
                && others
                    .iter()
                    .any(|other| matches!(other, Who::Token(t) if t.eq_ignore_ascii_case(token)))
        };
        for who in &self.block {
            let is_spared = |token| {
                except(who, &self.unblock, token) || (round == Round::Later && self.opens_to(token))
            };
            let tokens = Vec::from_iter(who.tokens().filter(|token| !is_spared(token)));
            make(Edit::Block(&tokens, who.heading().as_deref()))?;
        }
        for who in &self.unblock {
            make(Edit::Unblock(&Vec::from_iter(
                who.tokens().filter(|token| !except(who, &self.block, token)),
            )))?;
        }
        let tokens = &Vec::from_iter(self.agents.iter().flat_map(Who::tokens));
        for (allow, patterns) in [(false, &self.disallow), (true, &self.allow)] {
            patterns.iter().try_for_each(|pattern| make(Edit::Rule { allow, pattern, tokens }))?;
        }
        if let Some(value) = &self.crawl_delay {
            make(Edit::Setting { key: Key::CrawlDelay, value, tokens })?;
        }
        if !self.content_signals.is_empty() {
            make(Edit::Setting {
                key: Key::ContentSignal,
                value: &self.content_signals.join(", "),
                tokens: &[],
            })?;
        }
        self.sitemaps.iter().try_for_each(|url| make(Edit::Sitemap(url)))
    }

    /// Whether the request itself lets `token` into some of the site.
    fn opens_to(&self, token: &str) -> bool {
        let includes = |list: &[Who]| {
            list.iter().flat_map(Who::tokens).any(|other| other.eq_ignore_ascii_case(token))
        };
        let is_given_rules = includes(&self.agents) || (self.agents.is_empty() && token == "*");
        (includes(&self.unblock) && !self.block.contains(&Who::Token(token.into())))
            || (is_given_rules && !self.allow.is_empty())
    }
}

/// A path or pattern, or a full URL, as a rule should spell it.
pub fn parse_path(text: &str) -> Result<String, String> {
    let text = text.trim();
    if text.contains(char::is_control) || text.contains('#') {
        return Err("a rule cannot hold a line break, a control character or `#`".into());
    }
    let path = crawled_path(
        &Robots::parse(b"").policy("Googlebot"),
        &text.replacen('*', "/*", text.starts_with('*').into()),
    );
    match text.starts_with(['/', '*'])
        || text.starts_with("http://")
        || text.starts_with("https://")
    {
        true if path.len() <= 2_000 => Ok(path),
        true => Err("a rule of more than 2,000 characters is too long for some crawlers".into()),
        false => Err(format!("a path starts with `/`, as in /{text}")),
    }
}

/// A number of seconds.
pub fn parse_delay(text: &str) -> Result<String, String> {
    is_well_formed(Key::CrawlDelay, text)
        .then(|| text.into())
        .ok_or("give seconds, such as 5 or 0.5".into())
}

/// `key=value`, or several with commas between.
pub fn parse_signal(text: &str) -> Result<String, String> {
    let text = text.to_ascii_lowercase().replace(' ', "").replace(',', ", ");
    let is_good = !text.starts_with('/')
        && !text.contains(char::is_control)
        && is_well_formed(Key::ContentSignal, &text);
    is_good
        .then_some(text)
        .ok_or("give search, ai-input or ai-train with yes or no, as in ai-train=no".into())
}

/// A full URL.
pub fn parse_sitemap(text: &str) -> Result<String, String> {
    let text = text.trim();
    let host = text.strip_prefix("https://").or(text.strip_prefix("http://")).unwrap_or_default();
    let is_good = host.starts_with(|c: char| c.is_alphanumeric() || c == '[')
        && !text.contains(char::is_control)
        && !text.contains('#');
    is_good
        .then(|| text.replace(' ', "%20"))
        .ok_or("give a full URL, such as https://example.com/sitemap.xml".into())
}
