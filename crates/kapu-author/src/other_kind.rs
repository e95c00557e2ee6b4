//! The kinds of file that turn up in the place of a robots.txt.

use kapu_messages::{Message, message};

/// What a file is, if it is no attempt at a robots.txt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OtherKind {
    /// HTML, such as a home page or an error page.
    WebPage,
    /// RTF, as a word processor saves it.
    RichText,
    /// No text at all.
    Binary,
    /// Prose, JSON or the like.
    OtherText,
}

impl OtherKind {
    /// A phrase such as "a web page".
    pub fn message(self) -> Message {
        match self {
            Self::WebPage => message!(lint_kind_web_page),
            Self::RichText => message!(lint_kind_rich_text),
            Self::Binary => message!(lint_kind_binary),
            Self::OtherText => message!(lint_kind_other_text),
        }
    }
}
