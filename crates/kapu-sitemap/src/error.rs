//! Why a sitemap cannot be read to its end.

use std::io;

use kapu_messages::{Message, code, message};

use crate::fault::{Fault, FaultKind};
use crate::limits::{MAX_BYTES, MAX_PIECE_BYTES, MAX_XML_DEPTH, MEBIBYTE};

/// Enough of an element's name to recognise it by.
const MAX_SHOWN_NAME_BYTES: usize = 40;

/// What ends the reading of one file. Callers get its message in a fatal [`Fault`].
pub enum ReadError {
    Unreadable {
        cause: String,
    },
    /// Only its start is at hand, for this reason.
    Incomplete(Message),
    Empty,
    NotText,
    TooLarge,
    CutOff,
    LineTooLong,
    MarkupTooLong,
    InvalidXml {
        offset: u64,
        cause: quick_xml::Error,
    },
    DefinesEntities,
    NestedTooDeep,
    NoRoot,
    WebPage,
    UnknownRoot {
        name: String,
    },
    NoFullUrl,
}

impl ReadError {
    pub fn from_io(error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::FileTooLarge => Self::TooLarge,
            _ => Self::Unreadable { cause: error.to_string() },
        }
    }

    pub fn to_fault(&self) -> Fault {
        let kind = match self {
            Self::Empty
            | Self::NotText
            | Self::NoRoot
            | Self::WebPage
            | Self::UnknownRoot { .. }
            | Self::NoFullUrl => FaultKind::NotASitemap,
            _ => FaultKind::Incomplete,
        };
        Fault::new(kind, self.message())
    }

    fn message(&self) -> Message {
        match self {
            Self::Unreadable { cause } => message!(sitemap_unreadable, cause),
            Self::Incomplete(reason) => reason.clone(),
            Self::Empty => message!(sitemap_empty),
            Self::NotText => message!(sitemap_not_text),
            Self::TooLarge => message!(sitemap_too_large, mebibytes = MAX_BYTES / MEBIBYTE),
            Self::CutOff => message!(sitemap_cut_off),
            Self::LineTooLong => {
                message!(sitemap_line_too_long, mebibytes = MAX_PIECE_BYTES / MEBIBYTE)
            }
            Self::MarkupTooLong => {
                message!(sitemap_markup_too_long, mebibytes = MAX_PIECE_BYTES / MEBIBYTE)
            }
            Self::InvalidXml { offset, cause } => {
                message!(sitemap_invalid_xml, offset = *offset, cause = cause.to_string())
            }
            Self::DefinesEntities => message!(sitemap_defines_entities),
            Self::NestedTooDeep => message!(sitemap_nested_too_deep, depth = MAX_XML_DEPTH),
            Self::NoRoot => message!(sitemap_no_root),
            Self::WebPage => message!(sitemap_web_page),
            Self::UnknownRoot { name } => {
                let shown = &name[..name.floor_char_boundary(MAX_SHOWN_NAME_BYTES)];
                message!(sitemap_unknown_root, tag = code(format!("<{shown}>")))
            }
            Self::NoFullUrl => message!(sitemap_no_full_url),
        }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::from_io(&error)
    }
}
