//! What can be doubtful or wrong about a list of URLs.

use std::{fmt, io};

use kapu_messages::{Message, code, count, message, value};

/// Something that was guessed or skipped. Reading goes on.
#[derive(Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "a variant's fields are the things that its comment speaks of")]
pub enum ListWarning {
    /// Each line is read as one URL, though all have this delimiter.
    MightHaveColumns { delimiter: char },
    /// A line is read as one URL, though it ends in a status code or a second URL.
    MightBeARow { line: String },
    /// Some bytes are not UTF-8, and were read in this encoding.
    GuessedEncoding { encoding: &'static str },
    /// A row has no URL.
    SkippedRow { text: String },
    /// More rows were skipped than were reported one by one.
    SkippedInAll { rows: usize },
}

impl ListWarning {
    /// The warning about the list called `name`.
    pub fn message(&self, name: &str) -> Message {
        let list = value(name);
        match self {
            Self::MightHaveColumns { delimiter } => {
                message!(urls_might_have_columns, list, delimiter = code(delimiter))
            }
            Self::MightBeARow { line } => message!(urls_might_be_a_row, list, line = code(line)),
            Self::GuessedEncoding { encoding } => {
                message!(urls_guessed_encoding, list, encoding = *encoding)
            }
            Self::SkippedRow { text } => message!(urls_skipped_row, list, text = value(text)),
            Self::SkippedInAll { rows } => message!(urls_skipped_in_all, list, rows = count(*rows)),
        }
    }
}

/// Why the list, or the rest of it, cannot be read.
#[derive(Debug)]
#[expect(missing_docs, reason = "a variant's fields are the things that its comment speaks of")]
pub enum ListError {
    /// It is JSON.
    Json,
    /// It is XML or HTML.
    Markup,
    /// It is packed, or in a spreadsheet's or word processor's own format.
    NotText,
    /// No column with URLs has the heading that was asked for.
    NoSuchColumn { heading: String },
    /// A quoted cell runs on over the next lines.
    UnclosedQuote { first_line: String },
    /// A line is over the limit.
    LineTooLong,
    /// It holds no URL at all.
    NoUrls,
    /// The reader that was handed over failed.
    Io(io::Error),
}

impl ListError {
    /// The cause and the remedy. "It" is the list.
    pub fn message(&self) -> Message {
        match self {
            Self::Json => message!(urls_are_json),
            Self::Markup => message!(urls_are_markup),
            Self::NotText => message!(urls_are_not_text),
            Self::NoSuchColumn { heading } => {
                message!(urls_no_such_column, heading = code(heading))
            }
            Self::UnclosedQuote { first_line } => {
                message!(urls_unclosed_quote, text = code(first_line))
            }
            Self::LineTooLong => message!(urls_line_too_long),
            Self::NoUrls => message!(urls_none),
            Self::Io(error) => message!(urls_unreadable, cause = error.to_string()),
        }
    }
}

impl From<io::Error> for ListError {
    /// `LineTooLong` passes through readers inside an `io::Error`, and comes out as itself here.
    fn from(error: io::Error) -> Self {
        error.downcast().unwrap_or_else(Self::Io)
    }
}

impl From<csv::Error> for ListError {
    fn from(error: csv::Error) -> Self {
        match error.into_kind() {
            csv::ErrorKind::Io(error) => error.into(),
            // Rows are read as bytes and may differ in length, so nothing else is expected.
            other => Self::Io(io::Error::other(format!("{other:?}"))),
        }
    }
}

impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for ListError {}
