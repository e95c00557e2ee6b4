//! Whom a user means by a name.

use kapu::{Agent, Crawler, Purpose};

use crate::words::some_of;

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
    pub fn parse(text: &str) -> Result<Self, String> {
        let name = text.trim().to_ascii_lowercase().replace(['_', ' '], "-");
        if let Some(purpose) = Purpose::from_name(&name) {
            return Ok(Self::Purpose(purpose));
        }
        if matches!(&*name, "all" | "any" | "anyone" | "everyone" | "everybody") {
            return Err("for all crawlers that have no group of their own, give '*'".into());
        }
        let agent = Agent::new(text);
        let is_near = |purpose: &Purpose| {
            strsim::osa_distance(purpose.name(), &name) <= purpose.name().len() / 5
        };
        if agent.crawler().is_none() && (name == "ai" || Purpose::ALL.iter().any(is_near)) {
            return Err(format!(
                "that looks like a purpose; they are {}",
                some_of(Purpose::ALL, 20)
            ));
        }
        let token = agent.token();
        let is_token = !token.is_empty()
            && token.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte));
        match (is_token || token == "*" || agent.crawler().is_some())
            && !is_list(text)
            && !text.contains(char::is_control)
        {
            true => Ok(Self::Token(token.into())),
            false => {
                Err("give one crawler's token (letters, digits, `-` and `_`), or a purpose".into())
            }
        }
    }

    /// Its token, or those of all crawlers with the purpose.
    pub(super) fn tokens(&self) -> impl Iterator<Item = &str> {
        let (token, purpose) = match self {
            Self::Token(token) => (Some(token.as_str()), None),
            Self::Purpose(purpose) => (None, Some(*purpose)),
        };
        let crawlers = purpose.into_iter().flat_map(crawlers_for);
        token.into_iter().chain(crawlers.map(|crawler| -> &str { crawler.token() }))
    }

    pub(super) fn heading(&self) -> Option<String> {
        let Self::Purpose(purpose) = self else { return None };
        Some(format!("# Crawlers for {}", purpose.name().replace("ai-", "AI ")))
    }
}

/// The catalogue's crawlers with that purpose.
pub fn crawlers_for(purpose: Purpose) -> impl Iterator<Item = &'static Crawler> {
    Crawler::all().iter().filter(move |crawler| crawler.purposes().contains(&purpose))
}

/// Whether `text` names several crawlers, all but one of which would be passed over.
pub fn is_list(text: &str) -> bool {
    let names = text.split([' ', '\t']).filter(|word| word.starts_with(char::is_alphabetic));
    let loses_a_name =
        names.count() > 1 && !Agent::new(text).token().eq_ignore_ascii_case(text.trim());
    !text.contains(['/', '(']) && (text.contains([',', ';', '|']) || loses_a_name)
}
