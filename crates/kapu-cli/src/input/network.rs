//! The one fetcher of a run, set up when something first needs it.

use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use kapu::FetchOutcome;
use kapu::internal::Body;
pub use kapu::internal::has_http_scheme;
use kapu_fetch::{Download, ErrorKind, Fetcher, Reach, Url};
use tokio::runtime::{self, Runtime};

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Fetching", next_display_order = 100)]
pub struct NetworkArgs {
    /// Give up on a request after this long, redirects and body included
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    timeout: Duration,
    /// The User-Agent header to send
    #[arg(long, value_name = "STRING", default_value = concat!("kapu/", env!("CARGO_PKG_VERSION")))]
    user_agent: String,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds, up to 86400")
}

static ARGS: OnceLock<NetworkArgs> = OnceLock::new();

impl NetworkArgs {
    pub fn install(self) {
        ARGS.get_or_init(|| self);
    }
}

pub struct Network {
    pub runtime: Runtime,
    pub fetcher: Fetcher,
}

pub fn network() -> Result<&'static Network> {
    static NETWORK: OnceLock<Network> = OnceLock::new();
    if let Some(network) = NETWORK.get() {
        return Ok(network);
    }
    let fetcher = fetcher(Reach::AsNamed)?;
    let runtime = runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build()?;
    Ok(NETWORK.get_or_init(|| Network { runtime, fetcher }))
}

pub fn fetcher(reach: Reach) -> Result<Fetcher> {
    let args = ARGS.get().context("the network settings were not installed")?;
    Fetcher::builder(&args.user_agent)
        .timeout(args.timeout)
        .reach(reach)
        .build()
        .context("cannot set up fetching")
}

/// A bare origin means its robots.txt. Any other URL is meant as it is.
pub fn source_url(text: &str) -> Result<Url> {
    let mut url = Url::parse(text).with_context(|| format!("`{text}` is no valid URL"))?;
    if url.path() == "/" && url.query().is_none() {
        url.set_path("/robots.txt");
    }
    Ok(url)
}

pub fn without_password(url: &Url) -> Url {
    let mut url = url.clone();
    let _ = url.set_password(None);
    url
}

pub fn download(text: &str) -> Result<Download> {
    let (url, Network { runtime, fetcher }) = (source_url(text)?, network()?);
    Ok(runtime.block_on(fetcher.download(&url)))
}

/// The body of a robots.txt. An error page is never passed off as one.
pub fn read_robots(text: &str) -> Result<Vec<u8>> {
    body_of(&download(text)?).map(<[u8]>::to_vec)
}

pub fn body_of(download: &Download) -> Result<&[u8]> {
    let url = without_password(download.url());
    let hint = match download.response() {
        Ok(response) if (200..300).contains(&response.status) => {
            if url.path() != "/robots.txt" && Body::of(&response.body) == Body::Html {
                bail!(
                    "{url} is a web page; for the site's robots.txt, give {}",
                    url.origin().ascii_serialization()
                );
            }
            return Ok(&response.body);
        }
        Ok(response) if matches!(response.status, 404 | 410) => {
            "there is no such file, so crawlers may fetch everything"
        }
        Ok(response) if matches!(response.status, 401 | 403) => {
            "another --user-agent may be let in"
        }
        Err(error) if error.kind() == ErrorKind::Timeout => {
            "try again later, or with a longer --timeout"
        }
        _ => "check the address, or try again later",
    };
    bail!("could not fetch {url}: {}; {hint}", describe(download))
}

/// `HTTP 404`, or `HTTP 404 after 2 redirects, at URL`.
pub fn describe(download: &Download) -> String {
    match download.redirects() {
        [] => download.to_string(),
        [.., last] if download.outcome() == FetchOutcome::TooManyRedirects => {
            format!("{download}, at {}", without_password(last))
        }
        all @ [.., last] => format!(
            "{download} after {}, at {}",
            crate::output::count(all.len(), "redirect"),
            without_password(last)
        ),
    }
}
