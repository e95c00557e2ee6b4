//! Puts a site's own text into messages.

use std::fmt::Display;

use kapu_messages::Argument;

/// A URL, rule or tag of the site. Unlike [`kapu_messages::value`], it is never cut, since readers
/// of a report need the whole URL to find the page.
pub fn in_full(text: impl Display) -> Argument {
    Argument::Value(text.to_string())
}
