//! `kapu check`: may this crawler fetch this URL, and why?

mod explain;
mod live;
mod report;

use anyhow::{Result, bail};
use kapu_api::check::{CheckOptions, Checker, SiteRules};

use super::arguments::{ProfileArg, RowFormat};
use crate::answer::Answer;
use crate::input::{Source, url_list};
use crate::output;
use report::CheckReport;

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

pub fn run(args: &Args) -> Result<Answer> {
    args.refuse_conflicts()?;
    let options = CheckOptions {
        agents: args.agents.clone(),
        profile: args.profile.profile,
        raw: args.raw,
        explain: args.explain,
    };
    let checker = Checker::new(&options)?;
    checker.validate_urls(&args.urls)?;
    checker.notes().iter().for_each(output::note);

    let mut report = CheckReport::new(args.format, checker.agents());
    match &args.robots {
        Some(source) => check_against(&rules_from(source, &checker)?, args, &mut report)?,
        None => live::ask_each_origin(args.all_urls()?, &checker, &mut report)?,
    }
    report.flush()?;

    if args.format == RowFormat::Text && args.list.is_some() {
        output::summary(report.totals());
    }
    report.answer()
}

fn rules_from<'a>(source: &Source, checker: &Checker<'a>) -> Result<SiteRules<'a>> {
    if let Source::Url(url) = source {
        return live::fetch_rules(url, checker);
    }
    let rules = checker.rules_of(&source.read_robots()?);
    rules.warnings.iter().for_each(output::warning);
    Ok(rules)
}

fn check_against(rules: &SiteRules<'_>, args: &Args, report: &mut CheckReport) -> Result<()> {
    for url in args.all_urls()? {
        report.add(rules.check(&url?))?;
        // Whoever feeds us may be waiting for this answer before it sends the next URL.
        if args.is_list_piped() {
            report.flush()?;
        }
    }
    Ok(())
}

impl Args {
    fn refuse_conflicts(&self) -> Result<()> {
        if self.is_list_piped() && self.robots.as_ref().is_some_and(Source::is_stdin) {
            bail!("--robots and --urls cannot both be standard input; save one of them to a file");
        }
        if self.explain && self.format == RowFormat::Csv {
            bail!("an explanation does not fit in CSV; use --explain with --format text or jsonl");
        }
        Ok(())
    }

    fn is_list_piped(&self) -> bool {
        self.list.as_ref().is_some_and(Source::is_stdin)
    }

    /// Those of the command line, and then those of the list.
    fn all_urls(&self) -> Result<Box<dyn Iterator<Item = Result<String>> + Send>> {
        let typed = self.urls.clone().into_iter().map(Ok);
        let Some(source) = &self.list else { return Ok(Box::new(typed)) };
        let listed = url_list::read(source, self.column.as_deref())?;
        Ok(Box::new(typed.chain(listed)))
    }
}
