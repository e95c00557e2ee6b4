//! Why a user's value cannot be written into a file.

use kapu::Purpose;
use kapu_messages::{Message, alternatives, list, message, value};

use super::path_guess::PathGuess;

/// Shown where the text gives no hint of the path that was meant.
const EXAMPLE_PATH: &str = "/private/";

/// A name, path, delay, signal or sitemap that an edit cannot take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum InvalidValue {
    /// The path has a character that would end its line or start a comment.
    PathWithForbiddenCharacter,
    /// The path is longer than some crawlers read.
    PathTooLong,
    /// The path starts with neither `/`, `*` nor a scheme. This was probably meant.
    PathWithoutSlash(Option<PathGuess>),
    /// It holds several paths.
    PathList,
    /// It holds several sitemaps.
    SitemapList,
    /// It is no number of seconds.
    Delay,
    /// It is no list of known signals with yes or no.
    Signal,
    /// It is no full URL.
    Sitemap,
    /// It is not the address of one site.
    Site,
    /// It is the home page or a pattern, where one page of a shop is needed.
    ShopPage,
    /// A word such as `all` stands where `*` was meant.
    WordForEveryone,
    /// The name is nearly that of a purpose.
    MisspelledPurpose,
    /// It is no token, but stands for these, as `Common Crawl` does for `CCBot`.
    NoSuchCrawler(Vec<&'static str>),
    /// It is not one crawler's token.
    Token,
}

impl InvalidValue {
    /// Says what to give instead.
    pub fn message(&self) -> Message {
        match self {
            Self::PathWithForbiddenCharacter => message!(invalid_value_rule_character),
            Self::PathTooLong => message!(invalid_value_rule_too_long),
            Self::PathWithoutSlash(guess) => without_slash(guess.as_ref()),
            Self::PathList => message!(invalid_value_path_list),
            Self::SitemapList => message!(invalid_value_sitemap_list),
            Self::Delay => message!(invalid_value_delay),
            Self::Signal => message!(invalid_value_signal),
            Self::Sitemap => message!(invalid_value_sitemap),
            Self::Site => message!(invalid_value_site),
            Self::ShopPage => message!(invalid_value_shop_page),
            Self::WordForEveryone => message!(invalid_value_word_for_everyone),
            Self::MisspelledPurpose => {
                let names = Purpose::ALL.iter().map(|purpose| purpose.name());
                let purposes = list(names, Purpose::ALL.len());
                message!(invalid_value_misspelled_purpose, purposes)
            }
            Self::NoSuchCrawler(tokens) => {
                let crawlers = alternatives(tokens.iter().copied(), tokens.len());
                message!(invalid_value_no_such_crawler, crawlers)
            }
            Self::Token => message!(invalid_value_token),
        }
    }
}

fn without_slash(guess: Option<&PathGuess>) -> Message {
    match guess {
        Some(PathGuess::FileType(pattern)) => {
            message!(invalid_value_file_type, pattern = value(pattern))
        }
        Some(PathGuess::FileTypeOrFolder(word)) => {
            let (pattern, folder) = (value(format!("/*.{word}$")), value(format!("/{word}/")));
            message!(invalid_value_file_type_or_folder, pattern, folder)
        }
        Some(PathGuess::Parameter(pattern)) => {
            message!(invalid_value_parameter, pattern = value(pattern))
        }
        Some(PathGuess::Path(path)) => message!(invalid_value_no_slash, example = value(path)),
        None => message!(invalid_value_no_slash, example = EXAMPLE_PATH),
    }
}
