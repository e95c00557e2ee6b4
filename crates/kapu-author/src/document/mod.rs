//! A file as its author sees it: every line, with comments and mistakes.

mod clutter;
mod escapes;
mod file;
mod group;
mod hidden;
mod joined;
mod line;
mod spelling;

pub(crate) use escapes::compared_spelling;
pub use escapes::readable_spelling;
pub use file::what_else_it_is;
pub(crate) use file::{Document, MAX_UTF16_BYTES, is_utf16, text_of};
pub(crate) use group::Group;
pub(crate) use hidden::HiddenCharacter;
pub(crate) use line::{Line, has_lost_bytes, is_blanket_pattern};
pub(crate) use spelling::split_leading_key;
