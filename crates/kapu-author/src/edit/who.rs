//! Whom a user means by a name.

use std::collections::HashSet;
use std::net::Ipv4Addr;

use kapu::{Agent, Crawler, Purpose};
use kapu_messages::{Language, Message, choice, message};

use super::invalid_value::InvalidValue;
use crate::lookalike::crawlers_meant_by;

/// In a file, these would name a crawler that does not exist.
const WORDS_FOR_EVERYONE: [&str; 5] = ["all", "any", "anyone", "everyone", "everybody"];

/// People add these to a purpose, as in `ai-bots`. Alone, they mean everyone.
const WORDS_FOR_CRAWLERS: [&str; 4] = ["bots", "robots", "crawlers", "spiders"];

/// A name with up to one typo in this many letters is taken for an attempt at a purpose.
const LETTERS_PER_TYPO: usize = 5;

/// One crawler, or all that have a purpose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    /// A product token, or `*`.
    Token(String),
    /// The catalogue's crawlers with this purpose.
    Purpose(Purpose),
}

impl Who {
    /// Reads a purpose, a token or a User-Agent header.
    pub fn parse(text: &str) -> Result<Self, InvalidValue> {
        let name = text.trim().to_ascii_lowercase().replace(['_', ' '], "-");
        if let Some(purpose) = Purpose::from_name(&name) {
            return Ok(Self::Purpose(purpose));
        }
        let kind = without_word_for_crawlers(&name);
        if WORDS_FOR_EVERYONE.contains(&kind) || WORDS_FOR_CRAWLERS.contains(&kind) {
            return Err(InvalidValue::WordForEveryone);
        }
        let agent = Agent::new(text);
        let is_known = agent.crawler().is_some();
        if !is_known && is_nearly_a_purpose(kind) {
            return Err(InvalidValue::MisspelledPurpose);
        }
        let has_token = is_known || is_valid_token(agent.token());
        if !has_token || is_list(text) || text.contains(char::is_control) {
            return Err(why_no_token(text));
        }
        Ok(Self::Token(agent.token().to_owned()))
    }

    /// Its token, or those of all crawlers with the purpose.
    pub(super) fn tokens(&self) -> Vec<&str> {
        match self {
            Self::Token(token) => vec![token],
            Self::Purpose(purpose) => Crawler::with_purpose(*purpose).map(Crawler::token).collect(),
        }
    }

    /// The purpose whose [heading](Self::heading) this line is.
    pub(super) fn with_heading(line: &[u8]) -> Option<Self> {
        let text = line.trim_ascii().strip_prefix(b"# ")?;
        let is_its_heading = |heading: Message| {
            // A file that was edited in one language may next be edited in another.
            Language::all().any(|language| heading.in_language(language).as_bytes() == text)
        };
        let mut purposes = Purpose::ALL.iter().copied().map(Self::Purpose);
        purposes.find(|who| who.heading().is_some_and(is_its_heading))
    }

    /// Whether both are one crawler or one purpose.
    pub(super) fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Token(one), Self::Token(other)) => one.eq_ignore_ascii_case(other),
            _ => self == other,
        }
    }

    /// The comment above a new group for a purpose, such as "Crawlers for AI training".
    pub(super) fn heading(&self) -> Option<Message> {
        let Self::Purpose(purpose) = self else { return None };
        Some(message!(edit_comment_purpose, purpose = choice(purpose.name())))
    }
}

fn why_no_token(text: &str) -> InvalidValue {
    let meant: Vec<_> = crawlers_meant_by(text).into_iter().map(Crawler::token).collect();
    if meant.is_empty() { InvalidValue::Token } else { InvalidValue::NoSuchCrawler(meant) }
}

/// `ai` for `ai-bots`.
fn without_word_for_crawlers(name: &str) -> &str {
    match name.rsplit_once('-') {
        Some((kind, last_word)) if WORDS_FOR_CRAWLERS.contains(&last_word) => kind,
        _ => name,
    }
}

fn is_nearly_a_purpose(name: &str) -> bool {
    let is_near = |purpose: &Purpose| {
        let max_typos = purpose.name().len() / LETTERS_PER_TYPO;
        strsim::osa_distance(purpose.name(), name) <= max_typos
    };
    name == "ai" || Purpose::ALL.iter().any(is_near)
}

fn is_valid_token(token: &str) -> bool {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_' | '.');
    let is_address = token.parse::<Ipv4Addr>().is_ok();
    token == "*" || (!token.is_empty() && token.chars().all(is_allowed) && !is_address)
}

/// Whether `text` names several crawlers, as `GPTBot, CCBot` and `GPTBot CCBot` do. All but one of
/// them would be passed over.
pub fn is_list(text: &str) -> bool {
    let may_be_header = text.contains(['/', '(']);
    if may_be_header {
        return is_list_of_headers(text) || is_list_with_slashes(text);
    }
    if text.contains([',', ';', '|']) {
        return true;
    }
    let words = text.split([' ', '\t']).filter(|word| word.starts_with(char::is_alphabetic));
    // Some tokens have spaces, such as `Sogou web spider`.
    words.count() > 1 && !Agent::new(text).token().eq_ignore_ascii_case(text.trim())
}

/// As in `GPTBot/1.0, FooBot/2.0` and `GPTBot (OpenAI), CCBot`. One header may have commas too, but
/// no further name comes after them: `(KHTML, like Gecko)`, `Googlebot/2.1,gzip(gfe)`.
fn is_list_of_headers(text: &str) -> bool {
    let parts = split_outside_brackets(text, &[',', '|']);
    let names: HashSet<_> = parts.filter_map(|part| name_in_header(part.trim())).collect();
    names.len() > 1
}

/// Splits a list of User-Agent headers, but not within a comment such as `(KHTML, like Gecko)`.
pub fn split_outside_brackets<'a>(
    text: &'a str,
    separators: &[char],
) -> impl Iterator<Item = &'a str> {
    let mut depth = 0_usize;
    text.split(move |character| {
        match character {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && separators.contains(&character)
    })
}

/// The known crawler that `header` is from, or else the word before its version.
fn name_in_header(header: &str) -> Option<&str> {
    if let Some(crawler) = Agent::new(header).crawler() {
        return Some(crawler.token());
    }
    let name = header.split('/').next()?;
    if is_valid_token(name) { Some(name) } else { None }
}

/// As in `GPTBot/CCBot` and `GPTBot/1.0 CCBot/2.0`.
fn is_list_with_slashes(text: &str) -> bool {
    // This is one header: `facebookexternalhit/1.1 Facebot Twitterbot/1.0`.
    let has_bare_word = text.split_whitespace().any(|word| !word.contains('/'));
    if has_bare_word && !text.contains(';') {
        return false;
    }
    let is_name_or_version = |part: &str| {
        Crawler::find(part).is_some() || part.starts_with(|first: char| first.is_ascii_digit())
    };
    let parts: Vec<_> = text.split(['/', ';', ' ']).filter(|part| !part.is_empty()).collect();
    let names: HashSet<_> =
        parts.iter().filter_map(|part| Crawler::find(part)).map(Crawler::token).collect();
    names.len() > 1 && parts.into_iter().all(is_name_or_version)
}
