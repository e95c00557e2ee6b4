//! The `kapu` binary, run as users run it.

mod agents;
mod audit;
mod check;
mod closed_pipe;
mod diff;
mod edit;
mod enforce;
mod expectations;
mod explain;
mod fmt;
mod lint;
mod lint_reports;
mod live;
mod logs;
mod lookalikes;
mod new;
mod noindex;
mod readme;
mod rule;
mod serve;
mod settings;
mod shell;
mod support;
mod url_lists;
mod watch;
