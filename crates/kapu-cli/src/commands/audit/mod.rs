//! `kapu audit` and `kapu page`

mod html;
mod text;

use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use kapu_audit::{Audit, Folder, Live, Options, Scope, Site};
use kapu_author::lint::Severity;
use kapu_fetch::Url;

use super::arguments::ReportFormat;
use super::{named_agent, one_of};
use crate::input::Source;
use crate::input::network::{has_http_scheme, network};
use crate::{Answer, output};

const EXAMPLES: &str = "Examples:
  kapu audit https://example.com --format html > report.html
  kapu audit public/ --base-url https://example.com --fetch-blocked
  kapu audit https://example.com --robots draft.txt";

/// Find where robots.txt, sitemaps, meta robots and X-Robots-Tag contradict each other
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A live site, or the folder of a built one
    #[arg(value_name = "URL|DIR")]
    site: String,
    /// Where the folder will be served [default: the origin of its sitemap]
    #[arg(long, value_name = "URL", value_parser = page_url)]
    base_url: Option<Url>,
    /// The site is meant to stay out of search
    #[arg(long)]
    staging: bool,
    /// Stop after this many pages
    #[arg(long, value_name = "N", default_value = "1000")]
    max_pages: std::num::NonZeroUsize,
    /// The time between requests [default: the Crawl-delay, or 0.1]
    #[arg(long, value_name = "SECONDS", value_parser = |text: &str| Duration::try_from_secs_f64(text.parse()?).map_err(anyhow::Error::from))]
    delay: Option<Duration>,
    #[command(flatten)]
    common: Common,
}

/// Can this crawler fetch, index and render a page, and what decides?
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  kapu page https://example.com/about\n  kapu page https://example.com/about --agent Bingbot --robots draft.txt"
)]
pub struct PageArgs {
    /// A full URL
    #[arg(value_parser = page_url)]
    url: Url,
    #[command(flatten)]
    common: Common,
}

#[derive(clap::Args)]
struct Common {
    /// Go by this robots.txt instead of the site's own
    #[arg(long, value_name = "SOURCE")]
    robots: Option<Source>,
    /// Whose view to take
    #[arg(long, value_name = "NAME", default_value = "Googlebot")]
    agent: String,
    /// Read blocked pages too, to find a noindex there; for the site's owner
    #[arg(long)]
    fetch_blocked: bool,
    /// Exit with 1 for a finding that is at least this bad
    #[arg(long, value_name = "SEVERITY", default_value = "warning", ignore_case = true, value_parser = one_of(Severity::ALL, Severity::name))]
    fail_on: Severity,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: ReportFormat,
}

fn page_url(text: &str) -> Result<Url> {
    let mut url = Url::parse(text)
        .ok()
        .filter(|_| has_http_scheme(text))
        .context("give a full http(s) URL")?;
    if !url.username().is_empty() {
        bail!("kapu sees a site as crawlers do, and they have no password");
    }
    url.set_fragment(None);
    Ok(url)
}

const SLOW_PACE: Duration = Duration::from_secs(2);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

fn live() -> Result<Live<'static>> {
    let network = network()?;
    Ok(Live::new(&network.runtime, network.fetcher.clone(), &INTERRUPTED))
}

pub fn run(args: &Args) -> Result<Answer> {
    let scope = Scope::Site { max_pages: args.max_pages.get(), is_staging: args.staging };
    if has_http_scheme(&args.site) {
        let start = page_url(&args.site).with_context(|| format!("cannot audit {}", args.site))?;
        return args.common.run(&mut live()?, start, scope, args.delay);
    }
    if !Path::new(&args.site).is_dir() {
        bail!("{} is no folder; for a live site, start with https://", args.site);
    }
    let folder = Folder::open(args.site.as_ref(), args.base_url.clone(), &INTERRUPTED);
    let mut folder = folder.with_context(|| format!("cannot read {}", args.site))?;
    if folder.known_pages().is_empty() {
        bail!("{} holds no HTML file; name the folder of the built site", args.site);
    }
    let start = folder.base().clone();
    args.common.run(&mut folder, start, scope, Some(Duration::ZERO))
}

pub fn run_page(args: &PageArgs) -> Result<Answer> {
    args.common.run(&mut live()?, args.url.clone(), Scope::Page, None)
}

impl Common {
    fn run(
        &self,
        site: &mut dyn Site,
        start: Url,
        scope: Scope,
        delay: Option<Duration>,
    ) -> Result<Answer> {
        let (agent, draft) =
            (named_agent(&self.agent)?, self.robots.as_ref().map(Source::read).transpose()?);
        let options = Options {
            start,
            agent,
            draft: draft.as_deref(),
            fetch_blocked: self.fetch_blocked,
            scope,
            delay,
        };
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
        let bar =
            output::progress_bar("{bar:30} {pos} of {len} pages; Ctrl-C reports what there is");
        let mut is_pace_told = delay.is_some();
        let audit = kapu_audit::audit(site, &options, &mut |read, so_far| {
            if so_far.delay >= SLOW_PACE && !std::mem::replace(&mut is_pace_told, true) {
                let seconds = so_far.delay.as_secs_f64();
                bar.suspend(|| output::note(format_args!("waiting {seconds} s between requests, as the Crawl-delay asks; the owner can pass --delay")));
            }
            bar.set_length(so_far.pages.len() as u64);
            bar.set_position(read as u64);
        });
        bar.finish_and_clear();

        let out = &mut output::stdout();
        match self.format {
            ReportFormat::Text if scope == Scope::Page => {
                text::write_page(out, &audit, agent.token())?
            }
            ReportFormat::Text => text::write_site(out, &audit, agent.token())?,
            ReportFormat::Json => output::json_line(out, &audit)?,
            ReportFormat::Csv => write_csv(out, &audit)?,
            ReportFormat::Html => write!(out, "{}", html::report(&audit, &options))?,
        }
        out.flush()?;
        if let Some(page) = audit.pages.first()
            && let Some(error) = &page.error
        {
            bail!("could not fetch {}: {error}", page.url);
        }
        let failure = audit
            .pages
            .iter()
            .find_map(|page| Some((&page.url, page.status.filter(|&status| status >= 400)?)));
        if let Some((url, status)) = failure
            && scope != Scope::Page
            && audit.pages.iter().all(|page| page.indexable.is_none())
        {
            bail!(
                "no page could be read: {url} answers HTTP {status}; check the address, or try another --user-agent"
            );
        }
        let is_kept_out = scope == Scope::Page
            && audit.pages.last().is_some_and(|page| !page.allowed || page.indexable != Some(true));
        Ok(if is_kept_out || audit.findings.iter().any(|f| f.severity >= self.fail_on) {
            Answer::No
        } else {
            Answer::Yes
        })
    }
}

fn write_csv(out: &mut impl Write, audit: &Audit) -> io::Result<()> {
    audit.notes.iter().for_each(output::note);
    output::csv_row(out, ["rule", "severity", "url", "message", "help"])?;
    audit.findings.iter().try_for_each(|f| {
        output::csv_row(out, [f.rule, f.severity.name(), &f.url, &f.message, &f.help])
    })
}

/// How a page stands with the crawler, in a word or two.
fn standing(page: &kapu_audit::Page) -> &'static str {
    match (page.allowed, page.indexable, page.status) {
        (false, ..) => "blocked",
        (_, Some(true), _) => "indexable",
        (_, Some(false), _) => "noindex",
        (_, _, Some(300..400)) if page.error.is_none() => "redirect",
        (_, _, None) if page.error.is_none() => "not read",
        _ => "error",
    }
}

/// The number of pages of each standing that occurs.
fn tally(audit: &Audit) -> Vec<(&'static str, usize)> {
    let count = |name| (name, audit.pages.iter().filter(|page| standing(page) == name).count());
    ["indexable", "noindex", "blocked", "redirect", "error", "not read"]
        .map(count)
        .into_iter()
        .filter(|&(_, n)| n > 0)
        .collect()
}

fn kinds(audit: &Audit) -> impl Iterator<Item = &[kapu_audit::Finding]> {
    audit.findings.chunk_by(|a, b| (a.rule, a.severity) == (b.rule, b.severity))
}
