//! The flags of `kapu logs`.

use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use kapu_logs::{LogFormat, Options};

use super::csv::CsvTable;
use crate::commands::arguments::ReportFormat;
use crate::input::Source;

const DNS_PORT: u16 = 53;

const EXAMPLES: &str = "Examples:
  kapu logs access.log access.log.*.gz
  kapu logs access.log --agent Googlebot --verify-dns --sitemap https://example.com/sitemap.xml
  kapu logs access.log --robots robots.txt --draft draft.txt --since 2026-12-01
  kapu logs access.log --robots robots.txt --ranges GPTBot=gptbot.json --format html";

/// See what crawlers fetch, what they get, and who ignores the rules
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Access logs, plain or packed with gzip, zstd or bzip2; - is standard input
    #[arg(value_name = "LOG", required = true)]
    pub logs: Vec<Source>,
    /// The robots.txt to judge by
    #[arg(long, value_name = "SOURCE")]
    pub robots: Option<Source>,
    /// Show what each crawler would lose and gain under this file
    #[arg(long, value_name = "SOURCE", requires = "robots")]
    pub draft: Option<Source>,
    /// Only this crawler or purpose; repeat for several [default: all]
    #[arg(long = "agent", value_name = "WHO")]
    pub agents: Vec<String>,
    /// Find the URLs of this sitemap that were never fetched; repeat for several
    #[arg(long = "sitemap", value_name = "SOURCE")]
    pub sitemaps: Vec<Source>,
    /// Pass over lines before this date or time, such as 2026-12-01
    #[arg(long, value_name = "DATE", value_parser = parse_since)]
    pub since: Option<i64>,
    /// Pass over requests for other hosts than this; repeat for several
    #[arg(long = "host", value_name = "NAME", value_parser = parse_host)]
    pub hosts: Vec<String>,
    /// Check a crawler's or an operator's addresses against its published list; repeat for several
    #[arg(long, value_name = "NAME=FILE")]
    pub ranges: Vec<String>,
    /// Check search engines' addresses by a reverse and a forward look-up
    #[arg(long)]
    pub verify_dns: bool,
    /// The name server to ask [default: this machine's]
    #[arg(long, value_name = "ADDRESS", value_parser = parse_server, requires = "verify_dns")]
    pub dns_server: Option<SocketAddr>,
    /// The public addresses of your CDN or proxy, whose X-Forwarded-For is then believed
    #[arg(long, value_name = "FILE")]
    pub proxies: Vec<PathBuf>,
    /// A name such as haproxy, or an nginx log_format or Apache LogFormat string
    #[arg(long, value_name = "STRING")]
    pub log_format: Option<LogFormat>,
    /// How many URLs, errors and the like to list [default: 20; with --table, all]
    #[arg(long, value_name = "N")]
    top: Option<NonZeroUsize>,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    pub format: ReportFormat,
    /// What CSV holds [default: crawlers]
    #[arg(long, value_enum)]
    pub table: Option<CsvTable>,
}

impl Args {
    pub(super) fn max_listed(&self) -> usize {
        match (self.top, self.table) {
            (Some(top), _) => top.get(),
            (None, Some(_)) => usize::MAX,
            (None, None) => Options::default().max_listed,
        }
    }

    /// Refuses flags that do not go together.
    pub(super) fn check(&self) -> Result<()> {
        let sources = self.logs.iter().chain(&self.robots).chain(&self.draft).chain(&self.sitemaps);
        if sources.filter(|source| source.is_stdin()).count() > 1 {
            bail!("only one input can be standard input; save the others to files");
        }
        if self.table.is_some() && !matches!(self.format, ReportFormat::Csv) {
            bail!("--table chooses what CSV holds; add --format csv");
        }
        // An empty table would read as "there are none".
        if self.table == Some(CsvTable::NeverCrawled) && self.sitemaps.is_empty() {
            bail!("--table never-crawled needs a --sitemap");
        }
        if self.table == Some(CsvTable::Impostors) && self.ranges.is_empty() && !self.verify_dns {
            bail!("--table impostors needs --ranges or --verify-dns");
        }
        Ok(())
    }
}

fn parse_since(text: &str) -> Result<i64> {
    kapu_logs::parse_time(text)
        .context("give a date like 2026-12-01, or a time like 2026-12-01T08:00Z")
}

/// Takes a whole address too, and spells a name such as `bücher.example` as logs do.
fn parse_host(text: &str) -> Result<String> {
    let (_scheme, after_scheme) = text.split_once("://").unwrap_or(("", text));
    let url = kapu_fetch::Url::parse(&format!("https://{after_scheme}")).ok();
    let host = url.as_ref().and_then(|url| url.host_str());
    Ok(host.context("give a name like example.com")?.to_owned())
}

fn parse_server(text: &str) -> Result<SocketAddr> {
    if let Ok(address) = text.parse::<IpAddr>() {
        return Ok(SocketAddr::new(address, DNS_PORT));
    }
    text.parse().ok().context("give an IP address, with a port if it is not 53")
}
