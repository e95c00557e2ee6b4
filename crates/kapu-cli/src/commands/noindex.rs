//! `kapu noindex`: the tag or header that keeps pages out of search.

use anyhow::Result;
use kapu_api::noindex::{self, NoindexRequest, NoindexResponse, Obstacle, Target, Visibility};
use kapu_messages::{count, list, message};

use super::arguments::{TextOrJson, one_of};
use crate::answer::Answer;
use crate::input::Source;
use crate::output::{self, with_hint};

/// Of the rules that only cross a pattern, this many are shown in full.
const MAX_PARTIAL_OBSTACLES: usize = 3;
const MAX_FOLDED_LINES: usize = 20;

const EXAMPLES: &str = "Examples:
  kapu noindex '/thank-you/$' --for html --robots https://example.com
  kapu noindex /drafts/ '/*.pdf$' --for nginx --robots robots.txt

With --for html, kapu also says where the setting is in WordPress and Blogger.";

/// Print the tag or header that keeps pages out of search
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Paths or patterns, which match as the rules of a robots.txt do
    #[arg(value_name = "PATTERN", required = true)]
    patterns: Vec<String>,
    /// Where it goes; headers is the _headers file of Netlify and Cloudflare Pages
    #[arg(long = "for", value_name = "TARGET", ignore_case = true)]
    #[arg(value_parser = one_of(Target::ALL, Target::name))]
    target: Target,
    /// The site's robots.txt, or its address; prove that it does not hide the noindex, or exit with 1
    #[arg(long, value_name = "SOURCE")]
    robots: Option<Source>,
    /// Make it a noindex for this crawler or purpose alone; repeat for several [default: all]
    #[arg(long = "agent", value_name = "WHO")]
    agents: Vec<String>,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
}

pub fn run(args: &Args) -> Result<Answer> {
    let robots = args.robots.as_ref().map(Source::read_robots_or_absence).transpose()?;
    let request = NoindexRequest {
        patterns: args.patterns.clone(),
        target: args.target,
        robots,
        agents: args.agents.clone(),
    };
    let response = noindex::run(&request)?;

    args.format.print(&response.text, &response)?;
    match args.format {
        TextOrJson::Text => report(&response),
        TextOrJson::Json => response.warnings.iter().for_each(output::warning),
    }

    Ok(match response.result {
        Visibility::Visible | Visibility::Unchecked => Answer::Yes,
        Visibility::Blocked => Answer::No,
        Visibility::Undecided => Answer::Undecided,
    })
}

/// On standard error, so that the output can go straight into a configuration.
fn report(response: &NoindexResponse) {
    output::summary("");
    response.notes.iter().map(with_hint).for_each(output::note);
    response.warnings.iter().for_each(output::warning);
    output::summary(with_hint(&response.headline));

    let sure_count = response.obstacles.iter().filter(|obstacle| !obstacle.partial).count();
    let shown_count = response.obstacles.len().min(sure_count + MAX_PARTIAL_OBSTACLES);
    let (shown, folded) = response.obstacles.split_at(shown_count);
    for Obstacle { message, help, .. } in shown {
        output::summary(format_args!("  {message}"));
        output::summary(format_args!("    {} {help}", message!(audit_text_help_label)));
    }
    if !folded.is_empty() {
        let lines = list(folded.iter().map(|obstacle| obstacle.line), MAX_FOLDED_LINES);
        let what = message!(noindex_more_obstacles, number = count(folded.len()), lines);
        output::summary(format_args!(
            "  {}",
            message!(hint_lists_all, what, flag = "--format json")
        ));
    }
}
