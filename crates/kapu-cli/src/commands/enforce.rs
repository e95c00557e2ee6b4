//! `kapu enforce`: configuration with which a server refuses what robots.txt forbids.

use anyhow::Result;
use kapu_api::enforce::{self, EnforceRequest, EnforceResponse, LeftOut, LeftOutReason, Server};
use kapu_messages::{Message, message};

use super::arguments::{TextOrJson, one_of};
use crate::answer::Answer;
use crate::input::Source;
use crate::output::{self, with_hint};

const EXAMPLES: &str = "Examples:
  kapu enforce robots.txt --server nginx > kapu.conf
  kapu enforce https://example.com --server apache --agent ai-training
  kapu enforce robots.txt --server caddy --except social --status 429

The output says where it goes. A bot that lies about its name gets through.";

/// Print server configuration that refuses what robots.txt forbids
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A robots.txt, a site's address, or - for standard input
    source: Source,
    /// The server that the configuration is for
    #[arg(long, ignore_case = true, value_parser = one_of(Server::ALL, Server::name))]
    server: Server,
    /// Refuse this crawler or purpose; repeat for several [default: '*', all but search engines]
    #[arg(long = "agent", value_name = "WHO")]
    agents: Vec<String>,
    /// Leave this crawler or purpose alone, such as social; repeat for several
    #[arg(long = "except", value_name = "WHO")]
    exceptions: Vec<String>,
    /// The HTTP status of a refusal
    #[arg(long, value_name = "N", default_value_t = 403)]
    status: u16,
    /// The variable that is set; each site on one nginx needs its own
    #[arg(long, value_name = "NAME", default_value = "kapu_refuse")]
    variable: String,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
}

pub fn run(args: &Args) -> Result<Answer> {
    let request = EnforceRequest {
        robots: args.source.read_robots()?,
        server: args.server,
        agents: args.agents.clone(),
        exceptions: args.exceptions.clone(),
        status: args.status,
        variable: args.variable.clone(),
    };
    let response = enforce::run(&request)?;

    args.format.print(&response.text, &response)?;
    match args.format {
        TextOrJson::Text => report(&response, args),
        TextOrJson::Json => response.warnings.iter().for_each(output::warning),
    }
    Ok(Answer::Yes)
}

/// On standard error, so that the output can go straight into a configuration.
fn report(response: &EnforceResponse, args: &Args) {
    for left_out in &response.left_out {
        output::note(with_way_to_include(left_out, args));
    }
    response.notes.iter().map(with_hint).for_each(output::note);
    response.warnings.iter().map(with_hint).for_each(output::warning);
    output::summary(&response.headline);
}

/// The purpose would add every search engine, which is right only where the list has them all.
fn with_way_to_include(left_out: &LeftOut, args: &Args) -> Message {
    let what = &left_out.message;
    match left_out.reason {
        LeftOutReason::SearchEngine if args.agents.is_empty() => {
            message!(enforce_hint_include, what, flag = "--agent '*' --agent search")
        }
        LeftOutReason::SearchEngine => message!(enforce_hint_name_each, what, flag = "--agent"),
        _ => what.clone(),
    }
}
