//! Changes a file from intent, with proof that nothing else moves.

use kapu_author::edit::{self as editor, InvalidValue, Who};
use serde::Deserialize;

use crate::error::Error;
use crate::file::RobotsFile;
use crate::rewritten::Rewritten;

/// A file, and what to change in it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EditRequest {
    /// The file.
    pub text: RobotsFile,
    /// What to change.
    #[serde(flatten)]
    pub edits: Edits,
}

/// Edits as a user types them. A crawler is a token, `*`, or a purpose such as `ai-training`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Edits {
    /// Crawlers to shut out of the whole site.
    pub block: Vec<String>,
    /// Crawlers to let in again.
    pub unblock: Vec<String>,
    /// Paths or patterns to block.
    pub disallow: Vec<String>,
    /// Paths or patterns to allow.
    pub allow: Vec<String>,
    /// The seconds to ask for between requests.
    pub crawl_delay: Option<String>,
    /// The crawlers whom `disallow`, `allow` and `crawl_delay` are for. Everyone, if it is empty.
    pub agents: Vec<String>,
    /// URLs of sitemaps to name.
    pub sitemaps: Vec<String>,
    /// Statements such as `ai-train=no`.
    pub content_signals: Vec<String>,
}

/// Makes the smallest change that does what is asked. No edits leave the file as it is.
pub fn run(request: &EditRequest) -> Result<Rewritten, Error> {
    let file = &request.text;
    match editor::edit(file.bytes(), &request.edits.parse()?) {
        Ok(edited) => Ok(Rewritten::from(edited)),
        Err(refusal) => Err(file.refused(refusal)),
    }
}

impl Edits {
    /// Whether nothing at all is given.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Fails as [`run`] would for these values, for a front end that wants to know at once.
    pub fn validate(&self) -> Result<(), Error> {
        self.parse()?;
        Ok(())
    }

    /// Checks each value, and that they make sense together.
    pub(crate) fn parse(&self) -> Result<editor::Request, Error> {
        let crawl_delay = match &self.crawl_delay {
            Some(seconds) => Some(parse_one(seconds, editor::parse_delay)?),
            None => None,
        };
        let request = editor::Request {
            block: parse_each(&self.block, Who::parse)?,
            unblock: parse_each(&self.unblock, Who::parse)?,
            agents: parse_each(&self.agents, Who::parse)?,
            disallow: parse_each(&self.disallow, editor::parse_path)?,
            allow: parse_each(&self.allow, editor::parse_path)?,
            crawl_delay,
            content_signals: parse_each(&self.content_signals, editor::parse_signal)?,
            sitemaps: parse_each(&self.sitemaps, editor::parse_sitemap)?,
        };

        let has_edit_for_agents =
            !self.disallow.is_empty() || !self.allow.is_empty() || self.crawl_delay.is_some();
        if !self.agents.is_empty() && !has_edit_for_agents {
            return Err(Error::AgentsWithoutEdit);
        }
        if opens_and_closes_the_same(&request) {
            return Err(Error::OpenedAndClosed);
        }
        Ok(request)
    }
}

fn opens_and_closes_the_same(request: &editor::Request) -> bool {
    let is_unblocked = |blocked| request.unblock.iter().any(|other| is_same(blocked, other));
    let is_disallowed = |allowed| request.disallow.contains(allowed);
    request.block.iter().any(is_unblocked) || request.allow.iter().any(is_disallowed)
}

fn is_same(one: &Who, other: &Who) -> bool {
    match (one, other) {
        (Who::Token(one), Who::Token(other)) => one.eq_ignore_ascii_case(other),
        _ => one == other,
    }
}

type Parser<T> = fn(&str) -> Result<T, InvalidValue>;

fn parse_one<T>(text: &str, parser: Parser<T>) -> Result<T, Error> {
    parser(text).map_err(|cause| Error::InvalidValue { text: text.to_owned(), cause })
}

fn parse_each<T>(texts: &[String], parser: Parser<T>) -> Result<Vec<T>, Error> {
    texts.iter().map(|text| parse_one(text, parser)).collect()
}
