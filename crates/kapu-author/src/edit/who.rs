//! Whom a user means by a name.

use kapu::{Agent, Crawler, Purpose};
use kapu_messages::{Message, message};

use super::invalid_value::InvalidValue;

/// In a file, these would name a crawler that does not exist.
const WORDS_FOR_EVERYONE: [&str; 5] = ["all", "any", "anyone", "everyone", "everybody"];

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
        if WORDS_FOR_EVERYONE.contains(&name.as_str()) {
            return Err(InvalidValue::WordForEveryone);
        }
        let agent = Agent::new(text);
        let is_known = agent.crawler().is_some();
        if !is_known && is_nearly_a_purpose(&name) {
            return Err(InvalidValue::MisspelledPurpose);
        }
        let has_token = is_known || is_valid_token(agent.token());
        if !has_token || is_list(text) || text.contains(char::is_control) {
            return Err(InvalidValue::Token);
        }
        Ok(Self::Token(agent.token().to_owned()))
    }

    /// Its token, or those of all crawlers with the purpose.
    pub(super) fn tokens(&self) -> Vec<&str> {
        match self {
            Self::Token(token) => vec![token],
            Self::Purpose(purpose) => crawlers_for(*purpose).map(Crawler::token).collect(),
        }
    }

    /// The comment above a new group for a purpose, such as "Crawlers for AI training".
    pub(super) fn heading(&self) -> Option<Message> {
        let Self::Purpose(purpose) = self else { return None };
        Some(message!(edit_comment_purpose, purpose = purpose.name().replace("ai-", "AI ")))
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
    token == "*" || (!token.is_empty() && token.chars().all(is_allowed))
}

/// The catalogue's crawlers with that purpose.
pub fn crawlers_for(purpose: Purpose) -> impl Iterator<Item = &'static Crawler> {
    Crawler::all().iter().filter(move |crawler| crawler.purposes().contains(&purpose))
}

/// Whether `text` names several crawlers, as `GPTBot, CCBot` and `GPTBot CCBot` do. All but one of
/// them would be passed over.
pub fn is_list(text: &str) -> bool {
    let is_header = text.contains(['/', '(']);
    if is_header {
        return false;
    }
    if text.contains([',', ';', '|']) {
        return true;
    }
    let words = text.split([' ', '\t']).filter(|word| word.starts_with(char::is_alphabetic));
    // Some tokens have spaces, such as `Sogou web spider`.
    words.count() > 1 && !Agent::new(text).token().eq_ignore_ascii_case(text.trim())
}
