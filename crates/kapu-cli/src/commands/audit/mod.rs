//! `kapu audit` and `kapu page`: their flags, and the site that each of them audits.

mod csv;
mod hints;
mod html;
mod progress;
mod runner;
mod text;

use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use kapu_audit::{FolderSite, LiveSite, Scope, Site};
use kapu_fetch::Url;
use kapu_input::has_http_scheme;

use self::runner::{CommonArgs, INTERRUPTED};
use crate::answer::Answer;
use crate::input::network::network;

const AUDIT_EXAMPLES: &str = "Examples:
  kapu audit https://example.com --format html > report.html
  kapu audit public/ --base-url https://example.com --fetch-blocked
  kapu audit https://example.com --robots draft.txt";

const PAGE_EXAMPLES: &str = "Examples:
  kapu page https://example.com/about
  kapu page https://example.com/about --agent Bingbot --robots draft.txt";

/// Find where robots.txt, sitemaps, meta robots and X-Robots-Tag contradict each other
#[derive(clap::Args)]
#[command(after_help = AUDIT_EXAMPLES)]
pub struct Args {
    /// A live site, or the folder of a built one
    #[arg(value_name = "URL|DIR")]
    site: String,
    /// Where the folder will be served [default: the origin of its sitemap]
    #[arg(long, value_name = "URL", value_parser = parse_page_url)]
    base_url: Option<Url>,
    /// The site is meant to stay out of search
    #[arg(long)]
    staging: bool,
    /// Stop after this many pages
    #[arg(long, value_name = "N", default_value = "1000")]
    max_pages: NonZeroUsize,
    /// The time between requests [default: the Crawl-delay, or 0.1]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    delay: Option<Duration>,
    #[command(flatten)]
    common: CommonArgs,
}

/// Can this crawler fetch, index and render a page, and what decides?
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
    let scope = Scope::Site { max_pages: args.max_pages.get(), is_staging: args.staging };
    if has_http_scheme(&args.site) {
        let start =
            parse_page_url(&args.site).with_context(|| format!("cannot audit {}", args.site))?;
        return args.common.run(&mut live_site()?, start, scope, args.delay);
    }
    let mut folder = open_folder(&args.site, args.base_url.clone())?;
    let start = folder.base().clone();
    args.common.run(&mut folder, start, scope, Some(Duration::ZERO))
}

pub fn run_page(args: &PageArgs) -> Result<Answer> {
    args.common.run(&mut live_site()?, args.url.clone(), Scope::Page, None)
}

fn live_site() -> Result<LiveSite<'static>> {
    let network = network()?;
    Ok(LiveSite::new(&network.runtime, network.fetcher.clone(), &INTERRUPTED))
}

fn open_folder(name: &str, base_url: Option<Url>) -> Result<FolderSite<'static>> {
    let path = Path::new(name);
    if !path.is_dir() {
        bail!("{name} is not a folder; for a live site, start with https://");
    }
    let folder = FolderSite::open(path, base_url, &INTERRUPTED)
        .with_context(|| format!("cannot read {name}"))?;
    if folder.known_pages().is_empty() {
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
