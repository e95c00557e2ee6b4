//! Why a list of URLs cannot be read.

use std::{fmt, io};

use kapu_messages::{Message, code, list, message};

/// Enough for the tabs of any usual workbook.
pub(super) const MAX_NAMED_SHEETS: usize = 12;

/// Why the list, or the rest of it, cannot be read.
#[derive(Debug)]
#[expect(missing_docs, reason = "a variant's fields are the things that its comment speaks of")]
pub enum ListError {
    /// It is JSON.
    Json,
    /// It is XML or HTML.
    Markup,
    /// It is packed, or in a word processor's own format.
    NotText,
    /// It is a workbook that is damaged, too large or in another format.
    #[cfg(feature = "workbook")]
    Workbook(kapu_input::WorkbookError),
    /// No column has the heading that was asked for.
    NoSuchColumn { heading: String },
    /// The sheet that was asked for is none of these.
    NoSuchSheet { name: String, sheets: Vec<String> },
    /// A sheet was asked for, but the list is text.
    NoSheets,
    /// A quotation mark on this line, before this text, would swallow other cells.
    StrayQuote { line: u64, text: String },
    /// This line is over the limit.
    LineTooLong { line: u64 },
    /// This line has a zero byte, as where UTF-16 was appended to UTF-8.
    MixedEncodings { line: u64 },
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
            #[cfg(feature = "workbook")]
            Self::Workbook(error) => describe_workbook_error(error),
            Self::NoSuchColumn { heading } => {
                message!(urls_no_such_column, heading = code(heading))
            }
            Self::NoSuchSheet { name, sheets } => {
                let sheets = list(sheets.iter().map(code), MAX_NAMED_SHEETS);
                message!(urls_no_such_sheet, name = code(name), sheets)
            }
            Self::NoSheets => message!(urls_no_sheets),
            Self::StrayQuote { line, text } => {
                message!(urls_unclosed_quote, line = *line, text = code(text))
            }
            Self::LineTooLong { line } => message!(urls_line_too_long, line = *line),
            Self::MixedEncodings { line } => message!(urls_mixed_encodings, line = *line),
            Self::NoUrls => message!(urls_none),
            Self::Io(error) => message!(urls_unreadable, cause = error.to_string()),
        }
    }
}

#[cfg(feature = "workbook")]
fn describe_workbook_error(error: &kapu_input::WorkbookError) -> Message {
    use kapu_input::{
        MAX_UNPACKED_WORKBOOK_BYTES, MAX_WORKBOOK_BYTES, MAX_WORKBOOK_CELLS, MAX_WORKBOOK_ELEMENTS,
        WorkbookError,
    };
    use kapu_messages::{count, value};

    const MIB: u64 = 1 << 20;
    match error {
        WorkbookError::OlderOrLocked => message!(urls_workbook_older_or_locked),
        WorkbookError::OtherFormat(ending) => message!(urls_workbook_format, ending = *ending),
        WorkbookError::OtherArchive => message!(urls_are_an_archive),
        WorkbookError::TooLarge => message!(
            urls_workbook_too_large,
            packed = MAX_WORKBOOK_BYTES / MIB,
            unpacked = MAX_UNPACKED_WORKBOOK_BYTES / MIB,
            cells = count(MAX_WORKBOOK_CELLS),
            elements = count(MAX_WORKBOOK_ELEMENTS),
        ),
        WorkbookError::Damaged(cause) => message!(urls_workbook_damaged, cause = value(cause)),
        WorkbookError::Io(cause) => message!(urls_unreadable, cause = cause.to_string()),
    }
}

impl From<io::Error> for ListError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for ListError {}
