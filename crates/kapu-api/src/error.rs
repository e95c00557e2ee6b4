//! Why a request is refused.

use std::fmt;

use kapu::{Crawler, Profile, Purpose};
use kapu_author::Refusal;
use kapu_author::edit::InvalidValue;
use kapu_author::lint::UnknownRule;
use kapu_messages::{Argument, Message, code, count, list, message, value};

use crate::change::ChangeFault;
use crate::enforce::Unenforceable;
use crate::inexpressible::Inexpressible;
use crate::url_list::ListError;

/// A request that cannot be answered. It displays as its [`message`](Self::message).
#[derive(Debug)]
#[expect(missing_docs, reason = "a variant's fields are the things that its comment speaks of")]
pub enum Error {
    /// An agent's name is empty.
    EmptyAgent,
    /// One name holds several crawlers, as in `GPTBot, CCBot`.
    AgentList { name: String },
    /// A purpose was given where only one crawler will do.
    PurposeForAgent { name: String, purpose: Purpose },
    /// The list of agents is empty, so that nothing would be compared.
    NoAgents,
    /// The text is neither a path nor a URL: `https:/a`, for example.
    NotAUrl { text: String },
    /// It is a bare path, where a site was needed.
    NoSite { url: String },
    /// It has a scheme and a host, but cannot be parsed.
    InvalidUrl { url: String, cause: url::ParseError },
    /// No lint rule has that name.
    UnknownRule(UnknownRule),
    /// A name, path, delay, signal or sitemap cannot be written into a file.
    InvalidValue { text: String, cause: InvalidValue },
    /// Agents are named, but there is no rule or delay for them.
    AgentsWithoutEdit,
    /// One crawler or path is to be both opened and closed.
    OpenedAndClosed,
    /// The presets `open` and `staging` were both chosen.
    OpenAndStaging,
    /// A cart, checkout or account page is given without the preset `shop`.
    ShopPagesWithoutShop,
    /// No pattern is given for a noindex.
    NoPatterns,
    /// A server's configuration has no way to match this pattern.
    Inexpressible { pattern: String, cause: Inexpressible },
    /// No configuration can be written to enforce the file.
    Unenforceable(Unenforceable),
    /// The file is left alone, for this reason.
    Refused { file: Argument, refusal: Refusal },
    /// The file is binary, so an editor cannot hold it.
    NotText { file: Argument },
    /// The file is larger than crawlers read, so an editor would hide where they stop.
    Oversize { file: Argument },
    /// The file that an owner chose is a document, a picture or the like.
    BinaryToOpen,
    /// The file that an owner chose is far larger than any robots.txt.
    TooLargeToOpen { max_mebibytes: usize },
    /// What an owner typed is not what the form asks for.
    Change(ChangeFault),
    /// The text is not the source of a page, or lacks the head, where a noindex would stand.
    NotPageSource,
    /// The address of a pasted page is no web address.
    NotAWebAddress,
    /// A list of URLs cannot be read.
    UnreadableList(ListError),
    /// A file that must be UTF-8 is not, from this line on.
    NotUtf8 { file: String, line: usize },
    /// Not one entry of a sitemap could be read, for this reason.
    UnreadableSitemap(Message),
    /// A mistake in `kapu.toml`, at a position such as `kapu.toml:3:7`.
    Config { position: String, fault: ConfigFault },
    /// `kapu.toml` has no `[[expect]]` table.
    NoExpectations { file: String },
    /// No operation has that name.
    UnknownOperation { name: String },
    /// The JSON is not the operation's request.
    MalformedRequest { cause: String },
    /// More URLs or crawlers than the [`Limits`](crate::Limits) allow.
    TooManyChecks { max_urls: usize, max_agents: usize },
    /// More values in one list than the limits allow.
    TooManyValues { max: usize },
    /// A longer URL or name than the limits allow.
    ValueTooLong { max_bytes: usize },
}

/// What is wrong at one position of `kapu.toml`.
#[derive(Debug)]
pub enum ConfigFault {
    /// It is no TOML, or has an unknown key or a wrong type. The text is the parser's.
    Syntax(String),
    /// It has more keys, values and signs than this.
    TooLarge(usize),
    /// The name of an agent or a lint rule is refused.
    Name(Box<Error>),
    /// `profile` is no profile.
    UnknownProfile,
    /// `fail-on` is no severity.
    UnknownSeverity,
    /// An item of `allow` or `block` is no URL.
    NotAUrl,
    /// An item of `allow-all` or `block-all` is no pattern.
    NotAPattern,
    /// A pattern matches only `/robots.txt`, which proofs leave out, so it would always pass.
    PatternForRobotsTxt,
    /// An `[[expect]]` table has no agent, or nothing to expect.
    EmptyTable,
}

impl Error {
    /// The cause, and where there is one, the remedy.
    pub fn message(&self) -> Message {
        match self {
            Self::EmptyAgent => message!(error_empty_agent),
            Self::AgentList { name } => message!(error_agent_list, name = code(name)),
            Self::PurposeForAgent { name, purpose } => {
                let example = Crawler::with_purpose(*purpose).next().map_or("", Crawler::token);
                message!(error_purpose_for_agent, name = code(name), example)
            }
            Self::NoAgents => message!(error_no_agents),
            Self::NotAUrl { text } => message!(error_not_a_url, text = code(text)),
            Self::NoSite { url } => message!(error_no_site, url = code(url)),
            Self::InvalidUrl { url, cause } => {
                message!(error_invalid_url, url = code(url), cause = cause.to_string())
            }
            Self::UnknownRule(unknown) => unknown.message(),
            Self::InvalidValue { text, cause } => {
                message!(about, subject = code(text), what = cause.message())
            }
            Self::AgentsWithoutEdit => message!(error_agents_without_edit),
            Self::OpenedAndClosed => message!(error_opened_and_closed),
            Self::OpenAndStaging => message!(error_open_and_staging),
            Self::ShopPagesWithoutShop => message!(error_shop_pages_without_shop),
            Self::NoPatterns => message!(noindex_refusal_no_patterns),
            Self::Inexpressible { pattern, cause } => {
                message!(about, subject = code(pattern), what = cause.message())
            }
            Self::Unenforceable(cause) => cause.message(),
            Self::Refused { file, refusal } => refusal.message(file.clone()),
            Self::NotText { file } => message!(error_not_text, file = file.clone()),
            Self::Oversize { file } => message!(error_oversize, file = file.clone()),
            Self::BinaryToOpen => message!(open_binary),
            Self::TooLargeToOpen { max_mebibytes } => {
                message!(open_too_large, mebibytes = *max_mebibytes)
            }
            Self::Change(fault) => fault.message(),
            Self::NotPageSource => message!(pasted_not_source),
            Self::NotAWebAddress => message!(site_bad_address),
            Self::UnreadableList(cause) => message!(grid_unreadable_list, what = cause.message()),
            Self::NotUtf8 { file, line } => {
                message!(error_not_utf8, file = value(file), line = *line)
            }
            Self::UnreadableSitemap(cause) => cause.clone(),
            Self::Config { position, fault } => {
                message!(about, subject = position, what = fault.message())
            }
            Self::NoExpectations { file } => message!(error_no_expectations, file = value(file)),
            Self::UnknownOperation { name } => message!(error_unknown_operation, name = code(name)),
            Self::MalformedRequest { cause } => {
                message!(error_malformed_request, cause = value(cause))
            }
            Self::TooManyChecks { max_urls, max_agents } => {
                message!(error_too_many_checks, urls = count(*max_urls), agents = *max_agents)
            }
            Self::TooManyValues { max } => message!(error_too_many_values, max = *max),
            Self::ValueTooLong { max_bytes } => {
                message!(error_value_too_long, max = count(*max_bytes))
            }
        }
    }

    /// Whether it is about how kapu was called, rather than about an owner's file or edit. The
    /// command and the libraries say such errors in English, as they do their other usage errors.
    pub fn is_about_usage(&self) -> bool {
        !matches!(
            self,
            Self::InvalidValue { .. }
                | Self::Inexpressible { .. }
                | Self::Unenforceable(_)
                | Self::Refused { .. }
                | Self::NotText { .. }
                | Self::Oversize { .. }
                | Self::UnreadableList(_)
                | Self::UnreadableSitemap(_)
        )
    }
}

impl ConfigFault {
    fn message(&self) -> Message {
        match self {
            Self::Syntax(cause) => message!(config_syntax, cause),
            Self::TooLarge(max) => message!(config_too_large, number = count(*max)),
            Self::Name(error) => error.message(),
            Self::UnknownProfile => {
                let names = Profile::ALL.iter().map(|profile| profile.name());
                message!(config_unknown_profile, profiles = list(names, Profile::ALL.len()))
            }
            Self::UnknownSeverity => message!(config_unknown_severity),
            Self::NotAUrl => message!(config_not_a_url),
            Self::NotAPattern => message!(config_not_a_pattern),
            Self::PatternForRobotsTxt => message!(config_pattern_for_robots_txt),
            Self::EmptyTable => message!(config_empty_table),
        }
    }
}

impl From<UnknownRule> for Error {
    fn from(unknown: UnknownRule) -> Self {
        Self::UnknownRule(unknown)
    }
}

impl From<Unenforceable> for Error {
    fn from(cause: Unenforceable) -> Self {
        Self::Unenforceable(cause)
    }
}

impl From<Error> for ConfigFault {
    fn from(error: Error) -> Self {
        Self::Name(Box::new(error))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Error {}
