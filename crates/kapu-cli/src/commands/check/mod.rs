//! `kapu check`

mod explain;
mod report;

use anyhow::{Result, bail};
use kapu::{Agent, Claim, Policy, Robots};

use super::{ProfileArg, named_agent};
use crate::input::{Source, UrlList};
use crate::{Answer, output};
use report::Report;

const EXAMPLES: &str = "Examples:
  kapu check /cart/1 --robots robots.txt
  kapu check /cart/1 --robots robots.txt --agent Bingbot --agent GPTBot --explain
  kapu check --urls crawl.csv --robots robots.txt --format csv";

/// May this crawler fetch this URL, and why?
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Paths or full URLs
    #[arg(value_name = "URL", required_unless_present = "list")]
    urls: Vec<String>,
    /// Also check the URLs in a plain list or a spreadsheet export; - is standard input
    #[arg(long = "urls", value_name = "FILE")]
    list: Option<Source>,
    /// The list's column of URLs, by heading or number, if it is not found by itself
    #[arg(long, value_name = "NAME|N", requires = "list")]
    column: Option<String>,
    /// The robots.txt to go by; - is standard input
    #[arg(long, value_name = "SOURCE")]
    robots: Source,
    /// A product token or a whole User-Agent header; repeat for several
    #[arg(long = "agent", value_name = "NAME", default_value = "Googlebot")]
    agents: Vec<String>,
    #[command(flatten)]
    profile: ProfileArg,
    /// No help: URLs are not encoded, agents are taken as given and fall back only to *
    #[arg(long)]
    raw: bool,
    /// Show the group, every rule that matches, why one wins, and where engines differ
    #[arg(long)]
    explain: bool,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Jsonl,
    Csv,
}

/// One agent's view of one file.
struct Reader<'a> {
    /// As the user gave it.
    name: &'a str,
    agent: Agent<'a>,
    policy: Policy,
    /// The same agent under the other profiles, for `--explain`.
    other_readings: Vec<Policy>,
}

pub fn run(args: &Args) -> Result<Answer> {
    if args.robots.is_stdin() && args.list.as_ref().is_some_and(Source::is_stdin) {
        bail!("--robots and --urls cannot both be standard input; save one of them to a file");
    }
    if args.explain && args.format == Format::Csv {
        bail!("an explanation does not fit in CSV; use --explain with --format text or jsonl");
    }
    let agents = args.agents()?;
    let file = args.robots.read_robots()?;
    file.warn_of_its_form(&agents);
    warn_of_disobedience(&agents);
    let readers = args.readers(&file.robots, &agents);

    let mut report = Report::new(args, &agents);
    for url in &args.urls {
        report.add(url, &readers)?;
    }
    if let Some(source) = &args.list {
        for url in UrlList::open(source, args.column.as_deref())? {
            report.add(&url?, &readers)?;
            // Whoever feeds us may be waiting for this answer before it sends the next URL.
            if source.is_stdin() {
                report.flush()?;
            }
        }
    }
    report.finish()
}

impl Args {
    fn agents(&self) -> Result<Vec<Agent<'_>>> {
        let agent = |name| if self.raw { Ok(Agent::raw(name)) } else { named_agent(name) };
        self.agents.iter().map(|name| Ok(self.profile.apply(agent(name)?))).collect()
    }

    fn readers<'a>(&'a self, robots: &Robots, agents: &[Agent<'a>]) -> Vec<Reader<'a>> {
        let reader = |(name, &agent): (&'a String, &Agent<'a>)| {
            let others =
                kapu::Profile::ALL.iter().filter(|&&p| self.explain && p != agent.profile());
            let other_readings =
                others.map(|&p| robots.policy_for(agent.with_profile(p))).collect();
            Reader { name, agent, policy: robots.policy_for(agent), other_readings }
        };
        self.agents.iter().zip(agents).map(reader).collect()
    }
}

fn warn_of_disobedience(agents: &[Agent<'_>]) {
    for crawler in agents.iter().filter_map(Agent::crawler) {
        if crawler.obeys_rules() == Claim::No {
            let token = crawler.token();
            output::note(format_args!(
                "{token} may not obey robots.txt; this is what the file asks of it"
            ));
        }
    }
}
