//! The `kapu` binary, run as users run it.

mod check;
mod readme;
mod support;
mod url_lists;
