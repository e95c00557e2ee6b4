//! Errors, warnings and notes: one line each, on standard error.

use std::fmt::Display;
use std::io::Write;

use anstyle::Style;

use super::hints;
use super::safe::Safe;
use super::terminal::{BAD, BOLD, DOUBTFUL};

/// An error with its causes, and under it the flag or command that would help.
pub fn failure(failure: &anyhow::Error) {
    error(format_args!("{failure:#}"));
    if let Some(hint) = failure.downcast_ref().and_then(hints::after_refusal) {
        remark(BOLD, "help: ", hint);
    }
}

pub fn error(message: impl Display) {
    remark(BAD, "error: ", message);
}

pub fn warning(message: impl Display) {
    remark(DOUBTFUL, "warning: ", message);
}

pub fn note(message: impl Display) {
    remark(BOLD, "note: ", message);
}

/// A closing line that is no part of the result.
pub fn summary(message: impl Display) {
    remark(Style::new(), "", message);
}

fn remark(style: Style, label: &str, message: impl Display) {
    // If standard error is gone, there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{style}{label}{style:#}{}", Safe(message));
}
