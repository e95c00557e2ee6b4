//! Plumbing for what users hand over: the one place that unpacks, and the one that turns bytes
//! into text. A robots.txt itself stays bytes, since each engine reads it in its own way.
//!
//! ```
//! use std::io::read_to_string;
//!
//! let saved_by_windows = b"\xFF\xFE/\0a\0";
//! let bytes = kapu_input::unpack(&saved_by_windows[..])?;
//! let text = kapu_input::decode(bytes, None)?;
//! assert_eq!(read_to_string(text)?, "/a");
//! # std::io::Result::Ok(())
//! ```
//!
//! [`unpack`] is for a file, and [`undo_content_coding`] for the body of an HTTP response. The
//! feature `archives` adds a reader that goes on past damage, `workbook` a reader of Excel files,
//! and `rotated` the further ways in which old logs are packed.
//!
//! Nothing here opens a file or a connection. This crate is internal to kapu, and may change in any
//! release.

mod address;
mod content_coding;
#[cfg(feature = "archives")]
mod members;
mod prefix;
#[cfg(feature = "rotated")]
mod rotated;
mod signature;
#[cfg(feature = "text")]
mod text;
mod unpack;
#[cfg(feature = "workbook")]
mod workbook;

pub use address::is_public;
#[cfg(feature = "archives")]
pub use content_coding::undo_archived_coding;
pub use content_coding::{DecodedBody, undo_content_coding};
#[cfg(feature = "archives")]
pub use members::{GZIP_MEMBER_START, Members, Piece};
pub use prefix::{has_http_scheme, starts_with_any_case};
#[cfg(feature = "rotated")]
pub use rotated::unpack_rotated;
pub use signature::{OtherFormat, is_zstd};
#[cfg(feature = "text")]
pub use text::{Decoded, Encoding, UTF_8, decode, decode_all, guess_encoding, guess_encoding_in};
pub use unpack::{Unpacked, unpack};
#[cfg(feature = "workbook")]
pub use workbook::{
    MAX_UNPACKED_WORKBOOK_BYTES, MAX_WORKBOOK_BYTES, MAX_WORKBOOK_CELLS, MAX_WORKBOOK_ELEMENTS,
    Sheet, SheetCell, SheetRows, Workbook, WorkbookError,
};
