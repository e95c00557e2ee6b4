//! Why a user's value cannot be written into a file.

use kapu::Purpose;
use kapu_messages::{Message, list, message, value};

/// A name, path, delay, signal or sitemap that an edit cannot take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum InvalidValue {
    /// The path has a character that would end its line or start a comment.
    PathWithForbiddenCharacter,
    /// The path is longer than some crawlers read.
    PathTooLong,
    /// This path starts with neither `/`, `*` nor a scheme.
    PathWithoutSlash(String),
    /// It is no number of seconds.
    Delay,
    /// It is no list of known signals with yes or no.
    Signal,
    /// It is no full URL.
    Sitemap,
    /// A word such as `all` stands where `*` was meant.
    WordForEveryone,
    /// The name is nearly that of a purpose.
    MisspelledPurpose,
    /// It is not one crawler's token.
    Token,
}

impl InvalidValue {
    /// Says what to give instead.
    pub fn message(&self) -> Message {
        match self {
            Self::PathWithForbiddenCharacter => message!(invalid_value_rule_character),
            Self::PathTooLong => message!(invalid_value_rule_too_long),
            Self::PathWithoutSlash(path) => {
                message!(invalid_value_no_slash, example = value(format!("/{path}")))
            }
            Self::Delay => message!(invalid_value_delay),
            Self::Signal => message!(invalid_value_signal),
            Self::Sitemap => message!(invalid_value_sitemap),
            Self::WordForEveryone => message!(invalid_value_word_for_everyone),
            Self::MisspelledPurpose => {
                let names = Purpose::ALL.iter().map(|purpose| purpose.name());
                let purposes = list(names, Purpose::ALL.len());
                message!(invalid_value_misspelled_purpose, purposes)
            }
            Self::Token => message!(invalid_value_token),
        }
    }
}
