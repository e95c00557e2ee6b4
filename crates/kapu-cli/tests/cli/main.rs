//! The `kapu` binary, run as users run it.

mod agents;
mod audit;
mod check;
mod diff;
mod edit;
mod expectations;
mod fmt;
mod lint;
mod live;
mod logs;
mod readme;
mod rule;
mod serve;
mod shell;
mod support;
mod url_lists;
