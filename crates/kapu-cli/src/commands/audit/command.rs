//! The flags of `kapu audit` and `kapu page`, and the site that each of them audits.

use std::fs::File;
use std::io::BufReader;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use kapu_audit::{Baseline, FolderSite, Scope};
use kapu_fetch::Url;
use kapu_input::has_http_scheme;

use super::runner::{CommonArgs, INTERRUPTED, Job};
use super::tables::Table;
use crate::answer::Answer;

const AUDIT_EXAMPLES: &str = "Examples:
  kapu audit https://example.com --format html > report.html
  kapu audit public/ --base-url https://example.com --fetch-blocked
  kapu audit https://example.com --render --max-pages 200
  kapu audit public/ --baseline audit.json
  kapu audit https://example.com --format csv --table pages";

const PAGE_EXAMPLES: &str = "Examples:
  kapu page https://example.com/about
  kapu page https://example.com/about --agent Bingbot --robots draft.txt
  kapu page https://example.com/about --render --format html > page.html";

/// A live site may have no end, as with a calendar.
const DEFAULT_MAX_LIVE_PAGES: usize = 1_000;

/// Each request under way has a thread, and more would be an attack on most sites.
const MAX_CONCURRENCY: usize = 128;

/// Find which pages of a site can be indexed, and why others cannot
#[derive(clap::Args)]
#[command(after_help = AUDIT_EXAMPLES)]
pub struct Args {
    /// A live site, or the folder of a built one
    #[arg(value_name = "URL|DIR")]
    site: String,
    /// Where the folder will be served [default: as its sitemap or its home page says]
    #[arg(long, value_name = "URL", value_parser = parse_page_url)]
    base_url: Option<Url>,
    /// The site is meant to stay out of search
    #[arg(long)]
    staging: bool,
    /// Stop after this many pages [default: 1000, but all of a folder]
    #[arg(long, value_name = "N")]
    max_pages: Option<NonZeroUsize>,
    /// The time between requests [default: the Crawl-delay, or 0.1 for each connection]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    delay: Option<Duration>,
    /// Make up to N requests at once, with no delay but a Crawl-delay [default: 4, with a delay]
    #[arg(long, value_name = "N", value_parser = parse_concurrency)]
    concurrency: Option<NonZeroUsize>,
    /// The JSON of an earlier audit; only findings that it lacks decide the exit status
    #[arg(long, value_name = "OLD.json")]
    baseline: Option<PathBuf>,
    /// What CSV holds
    #[arg(long, value_enum, default_value_t)]
    table: Table,
    #[command(flatten)]
    common: CommonArgs,
}

/// Can this crawler fetch, index and render a page, and why?
#[derive(clap::Args)]
#[command(after_help = PAGE_EXAMPLES)]
pub struct PageArgs {
    /// A full URL
    #[arg(value_parser = parse_page_url)]
    url: Url,
    #[command(flatten)]
    common: CommonArgs,
}

pub fn run(args: &Args) -> Result<Answer> {
    if has_http_scheme(&args.site) {
        let start =
            parse_page_url(&args.site).with_context(|| format!("cannot audit {}", args.site))?;
        let job = args.job(start, DEFAULT_MAX_LIVE_PAGES)?;
        return args.common.run(&args.common.live_site()?, Path::new("."), job);
    }
    let folder = open_folder(&args.site, args.base_url.clone())?;
    let job = args.job(folder.base().clone(), usize::MAX)?;
    args.common.run(&folder, Path::new(&args.site), job)
}

pub fn run_page(args: &PageArgs) -> Result<Answer> {
    let job = Job {
        start: args.url.clone(),
        scope: Scope::Page,
        delay: None,
        concurrency: None,
        baseline: None,
        table: Table::Findings,
    };
    args.common.run(&args.common.live_site()?, Path::new("."), job)
}

impl Args {
    fn job(&self, start: Url, default_max_pages: usize) -> Result<Job> {
        let max_pages = self.max_pages.map_or(default_max_pages, NonZeroUsize::get);
        Ok(Job {
            start,
            scope: Scope::Site { max_pages, is_staging: self.staging },
            delay: self.delay,
            concurrency: self.concurrency,
            baseline: self.baseline.as_deref().map(read_baseline).transpose()?,
            table: self.table,
        })
    }
}

fn read_baseline(path: &Path) -> Result<Baseline> {
    let failure = || format!("cannot use {} as a baseline", path.display());
    let file = File::open(path).with_context(failure)?;
    Baseline::read(BufReader::new(file)).with_context(failure)
}

fn open_folder(name: &str, base_url: Option<Url>) -> Result<FolderSite<'static>> {
    let path = Path::new(name);
    if !path.is_dir() {
        bail!("{name} is not a folder; for a live site, start with https://");
    }
    let folder = FolderSite::open(path, base_url, &INTERRUPTED)
        .with_context(|| format!("cannot read {name}"))?;
    if !folder.has_pages() {
        bail!("{name} holds no HTML file; name the folder of the built site");
    }
    Ok(folder)
}

fn parse_page_url(text: &str) -> Result<Url> {
    let mut url = match Url::parse(text) {
        Ok(url) if has_http_scheme(text) => url,
        _ => bail!("give a full http(s) URL"),
    };
    if !url.username().is_empty() || url.password().is_some() {
        bail!("kapu sees a site as crawlers do, and they have no password");
    }
    url.set_fragment(None);
    Ok(url)
}

fn parse_seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse()?;
    Ok(Duration::try_from_secs_f64(seconds)?)
}

fn parse_concurrency(text: &str) -> Result<NonZeroUsize> {
    match text.parse::<NonZeroUsize>() {
        Ok(number) if number.get() <= MAX_CONCURRENCY => Ok(number),
        _ => bail!("give a number from 1 to {MAX_CONCURRENCY}"),
    }
}
