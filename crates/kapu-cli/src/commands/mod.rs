//! One module for each subcommand.

mod agents;
mod arguments;
mod audit;
mod check;
mod completions;
mod diff;
mod edit;
mod fmt;
mod lint;
mod logs;
mod man;
mod new;
mod rule;
mod scan;
mod serve;
mod sitemap;
mod test;

use anyhow::Result;

use crate::Answer;
use arguments::{ProfileArg, named_agent, named_agents, one_of};

#[derive(clap::Subcommand)]
pub enum Command {
    Check(check::Args),
    Agents(agents::Args),
    Diff(diff::Args),
    Test(test::Args),
    Lint(lint::Args),
    Rule(rule::Args),
    Fmt(fmt::Args),
    New(new::Args),
    Edit(edit::Args),
    Audit(audit::Args),
    Page(audit::PageArgs),
    Sitemap(sitemap::Args),
    Logs(logs::Args),
    Serve(serve::Args),
    Scan(scan::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    pub fn run(self) -> Result<Answer> {
        match self {
            Self::Check(args) => check::run(&args),
            Self::Agents(args) => agents::run(&args),
            Self::Diff(args) => diff::run(&args),
            Self::Test(args) => test::run(&args),
            Self::Lint(args) => lint::run(&args),
            Self::Rule(args) => rule::run(&args),
            Self::Fmt(args) => fmt::run(&args),
            Self::New(args) => new::run(args),
            Self::Edit(args) => edit::run(&args),
            Self::Audit(args) => audit::run(&args),
            Self::Page(args) => audit::run_page(&args),
            Self::Sitemap(args) => sitemap::run(&args),
            Self::Logs(args) => logs::run(&args),
            Self::Serve(args) => serve::run(&args),
            Self::Scan(args) => scan::run(&args),
            Self::Completions(args) => completions::run(&args),
            Self::Man(args) => man::run(&args),
        }
    }
}
