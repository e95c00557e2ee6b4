//! Fetches the URLs that it is given, all at once but politely.
//!
//!     cargo run -p kapu-fetch --example crawler -- https://example.com/a https://example.com/b

use std::error::Error;
use std::sync::Arc;
use std::time::Duration;

use kapu_fetch::{Cache, Fetcher, Gate, Url};
use tokio::task::JoinSet;

const USER_AGENT: &str = "ExampleBot/1.0 (+https://example.com/bot)";

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let cache = Cache::new(Fetcher::builder(USER_AGENT).build()?);
    let gate = Gate::new(cache)
        .with_min_delay(Duration::from_secs(1))
        .with_max_delay(Duration::from_mins(5));
    let gate = Arc::new(gate);

    // The target of a redirect needs its own permission, so the client must not follow it.
    let client = reqwest::Client::builder()
        .user_agent(USER_AGENT)
        .redirect(reqwest::redirect::Policy::none())
        .timeout(Duration::from_secs(30))
        .build()?;

    let mut visits = JoinSet::new();
    for argument in std::env::args().skip(1) {
        let url = Url::parse(&argument)?;
        let gate = gate.clone();
        let client = client.clone();
        visits.spawn(async move {
            match visit(&gate, &client, &url).await {
                Ok(status) => println!("{url}: {status}"),
                Err(reason) => println!("{url}: {reason}"),
            }
        });
    }
    visits.join_all().await;
    Ok(())
}

async fn visit(
    gate: &Gate,
    client: &reqwest::Client,
    url: &Url,
) -> Result<reqwest::StatusCode, Box<dyn Error>> {
    let slot = gate.acquire(url).await?;
    let response = client.get(url.clone()).send().await?;
    slot.report(response.status().as_u16(), response.headers());
    Ok(response.status())
}
