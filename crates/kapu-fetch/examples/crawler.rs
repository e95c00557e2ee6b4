//! Fetches the pages in a site's sitemaps: `crawler SITE [redis://STORE]`

use std::error::Error;
use std::time::Duration;

use kapu::ai::Use;
use kapu::{Agent, Guidance};
use kapu_fetch::{Blocked, Cache, Fetcher, Gate, Response, Store, Url};
use kapu_sitemap::{Step, Walk};

const USER_AGENT: &str = "ExampleBot/1.0 (+https://example.com/bot)";
const MAX_REDIRECTS: usize = 5;

type Failure = Box<dyn Error>;

struct Crawler {
    site: Url,
    gate: Gate,
    pages: Fetcher,
}

impl Crawler {
    /// The target of a redirect needs a turn of its own, so `pages` does not follow it.
    async fn get(&self, mut url: Url) -> Result<(Url, Response), Failure> {
        for _ in 0..=MAX_REDIRECTS {
            if url.host() != self.site.host() {
                return Err(format!("{url} is on another host").into());
            }
            let slot = self.gate.acquire(&url).await?;
            let response = self.pages.download(&url).await.into_response()?;
            slot.report(response.status, &response.headers);
            match (response.status, response.headers.get("location")) {
                (200..300, _) => return Ok((url, response)),
                (300..400, Some(location)) => url = url.join(location.to_str()?)?,
                (status, _) => return Err(format!("HTTP {status}").into()),
            }
        }
        Err("too many redirects".into())
    }

    async fn visit(&self, url: &str) -> Result<String, Failure> {
        let (url, response) = self.get(Url::parse(url)?).await?;
        let site = self.gate.cache().site(&url).await;
        let html = Some(response.body.as_slice());
        let agent = Agent::new(USER_AGENT);
        let found = site.policy().ai_preferences(agent, url.as_str(), &response.headers, html);
        let training = match found.allows(Use::Training) {
            Some(true) => "yes",
            Some(false) => "no",
            None => "unstated",
        };
        let mut summary = format!("{} bytes; training: {training}", response.body.len());
        // What could not be read may have meant no.
        for warning in found.warnings() {
            summary += &format!("\n  but {warning}");
        }
        Ok(summary)
    }

    async fn run(&self) -> Result<(), Failure> {
        let site = self.gate.cache().site(&self.site).await;
        let download = site.download();
        if site.guidance() == Guidance::DisallowAll {
            return Err(format!("{} is unreachable: {download}", download.url()).into());
        }
        let mut walk = Walk::from_robots(site.robots(), download.url());
        let mut is_complete = true;
        while let Some(step) = walk.next_step() {
            match step {
                Step::Fetch(request) => match self.get(request.url().clone()).await {
                    Ok((_, response)) => walk.receive(request, response.body),
                    Err(failure) => walk.fail(request, failure),
                },
                Step::Page { entry, .. } => match self.visit(&entry.url).await {
                    Ok(summary) => println!("{}: {summary}", entry.url),
                    Err(failure) if is_store_failure(&failure) => return Err(failure),
                    Err(failure) => println!("{}: skipped: {failure}", entry.url),
                },
                Step::Fault(fault) => {
                    println!("{fault}");
                    if fault.is_fatal() {
                        is_complete = false;
                    }
                }
                _ => {}
            }
        }
        self.gate.flush().await;
        if !is_complete {
            return Err("pages may be missing, since a sitemap could not be read".into());
        }
        Ok(())
    }
}

fn is_store_failure(failure: &Failure) -> bool {
    failure.downcast_ref::<Blocked>().is_some_and(|blocked| blocked.store_failure().is_some())
}

#[tokio::main]
async fn main() -> Result<(), Failure> {
    let mut arguments = std::env::args().skip(1);
    let site = Url::parse(&arguments.next().ok_or("name a site")?)?;
    let fetcher = Fetcher::builder(USER_AGENT).build()?;

    let mut cache = Cache::new(fetcher.clone());
    if let Some(url) = arguments.next() {
        cache = cache.with_store(Store::open(&url)?.with_listener(|event| eprintln!("{event}")));
    }
    let gate = Gate::new(cache)
        .with_min_delay(Duration::from_millis(200))
        .with_max_delay(Duration::from_mins(5))
        .with_delay_after_response(true);
    let pages = fetcher.with_redirects(false).with_body_limit(Walk::BODY_LIMIT);
    Crawler { site, gate, pages }.run().await
}
