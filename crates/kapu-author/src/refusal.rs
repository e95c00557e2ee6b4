//! Why a file is left alone.

use std::fmt;

/// A reason not to rewrite a file. It displays as the rest of a sentence after the file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It is something else, described here.
    NotRobotsTxt(&'static str),
    /// Saving it as UTF-8 would wake rules that Google does not see today.
    Utf16,
    /// Any change of length would move the point at which crawlers stop reading.
    TooLarge,
    /// The result would be past the size limit.
    WouldBeTooLarge,
    /// The result might not mean the same.
    Unproved,
    /// The edit would not do what was asked, or would do more, as described here.
    WrongEffect(String),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotRobotsTxt(what) => write!(f, "is {what}, not a robots.txt"),
            Self::Utf16 => f.write_str(
                "is UTF-16, in which Google sees no rules; convert it with `kapu lint --unsafe-fixes`",
            ),
            Self::TooLarge => f.write_str(
                "is over 512,000 bytes, so any change moves where crawlers stop reading; shorten it by hand",
            ),
            Self::WrongEffect(what) => write!(f, "was not changed, because {what}"),
            Self::WouldBeTooLarge => f.write_str("would grow past the 512,000 bytes that crawlers read; shorten it first"),
            Self::Unproved => {
                f.write_str("could not be proved to mean the same afterwards; see what `kapu lint` finds")
            }
        }
    }
}

impl std::error::Error for Refusal {}
