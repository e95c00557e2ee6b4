//! Streams the URLs of a plain list or a spreadsheet export.
//!
//! The first rows are a `sample`, from which `layout` works out the delimiter and the column.
//! `reader` then goes through all rows, and says what it skips or guesses.

mod cell;
mod layout;
mod problems;
mod reader;
mod sample;
mod text;

pub use problems::{ListError, ListWarning};
pub use reader::{ListItem, UrlList};
