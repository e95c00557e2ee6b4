//! The `kapu` binary, run as users run it.

mod agents;
mod check;
mod diff;
mod expectations;
mod readme;
mod support;
mod url_lists;
