//! `kapu check`

mod explain;
mod live;
mod report;

use anyhow::{Result, bail};
use kapu::{Agent, Claim, Policy, Profile, Robots};

use super::arguments::RowFormat;
use super::{ProfileArg, named_agent};
use crate::input::{Source, UrlList};
use crate::{Answer, output};
use report::Report;

const EXAMPLES: &str = "Examples:
  kapu check https://example.com/cart/1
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
    /// The robots.txt to go by: a file, - or a URL [default: each URL's own]
    #[arg(long, value_name = "SOURCE")]
    robots: Option<Source>,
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
    format: RowFormat,
}

/// One file as all the agents see it.
struct Rules<'a> {
    readers: Vec<Reader<'a>>,
    /// How it was fetched, if it was.
    download: Option<live::Trace>,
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
    let is_piped = args.list.as_ref().is_some_and(Source::is_stdin);
    if is_piped && args.robots.as_ref().is_some_and(Source::is_stdin) {
        bail!("--robots and --urls cannot both be standard input; save one of them to a file");
    }
    if args.explain && args.format == RowFormat::Csv {
        bail!("an explanation does not fit in CSV; use --explain with --format text or jsonl");
    }
    let agents = args.agents()?;
    warn_of_disobedience(&agents);
    let rules = match &args.robots {
        None => None,
        Some(Source::Url(text)) => Some(live::fetch_one(args, &agents, text)?),
        Some(source) => {
            let file = source.read_robots()?;
            file.warn_of_its_form(&agents);
            Some(Rules { readers: args.readers(&agents, |_| file.robots.clone()), download: None })
        }
    };

    let mut report = Report::new(args, &agents);
    let Some(rules) = rules else {
        live::ask_each_origin(args, &agents, &mut report)?;
        return report.finish();
    };
    for url in args.urls()? {
        report.add(&url?, &rules)?;
        // Whoever feeds us may be waiting for this answer before it sends the next URL.
        if is_piped {
            report.flush()?;
        }
    }
    report.finish()
}

impl Args {
    fn agents(&self) -> Result<Vec<Agent<'_>>> {
        let agent = |name| if self.raw { Ok(Agent::raw(name)) } else { named_agent(name) };
        self.agents.iter().map(|name| Ok(self.profile.apply(agent(name)?))).collect()
    }

    fn urls(&self) -> Result<impl Iterator<Item = Result<String>> + Send + use<>> {
        if let Some(url) = self.urls.iter().find(|url| !self.raw && !could_be_a_url(url)) {
            bail!("`{url}` is no URL; give a path that starts with /, or a full http(s) URL");
        }
        let list = self.list.as_ref().map(|source| UrlList::open(source, self.column.as_deref()));
        Ok(self.urls.clone().into_iter().map(Ok).chain(list.transpose()?.into_iter().flatten()))
    }

    /// `robots` gives the file that each profile goes by, since they read a status differently.
    fn readers<'a>(
        &'a self,
        agents: &[Agent<'a>],
        robots: impl Fn(Profile) -> Robots,
    ) -> Vec<Reader<'a>> {
        let named = self.agents.iter().zip(agents);
        named.map(|(name, &agent)| Reader::new(name, agent, self.explain, &robots)).collect()
    }
}

impl<'a> Reader<'a> {
    fn new(
        name: &'a str,
        agent: Agent<'a>,
        explains: bool,
        robots: impl Fn(Profile) -> Robots,
    ) -> Self {
        let policy = |agent: Agent<'_>| robots(agent.profile()).policy_for(agent);
        let others = Profile::ALL.iter().filter(|&&p| explains && p != agent.profile());
        let other_readings = others.map(|&p| policy(agent.with_profile(p))).collect();
        Self { name, agent, policy: policy(agent), other_readings }
    }
}

/// An explained verdict for each URL and agent, for `kapu serve`.
pub fn explain_all(
    robots: &Robots,
    urls: &[String],
    agents: &[String],
) -> Result<Vec<serde_json::Value>> {
    let reader = |name| Ok(Reader::new(name, named_agent(name)?, true, |_| robots.clone()));
    let readers = agents.iter().map(String::as_str).map(reader).collect::<Result<Vec<_>>>()?;
    let row = |url: &String, reader: &Reader<'_>| {
        let (verdict, explanation) =
            (reader.policy.check(url), explain::Explanation::new(reader, url));
        serde_json::json!({ "url": url, "agent": reader.name, "allowed": verdict.is_allowed(), "line": verdict.line(), "explanation": explanation })
    };
    Ok(urls.iter().flat_map(|url| readers.iter().map(move |reader| row(url, reader))).collect())
}

/// False for nothing at all, `mailto:a` and `https:/a`, which would be read as odd paths.
fn could_be_a_url(text: &str) -> bool {
    let lacks_host = |(scheme, rest): (&str, &str)| {
        scheme.bytes().all(|byte| byte.is_ascii_alphabetic())
            && !rest.starts_with("//")
            && !rest.starts_with(|c: char| c.is_ascii_digit())
    };
    !text.trim().is_empty() && !text.split_once(':').is_some_and(lacks_host)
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
