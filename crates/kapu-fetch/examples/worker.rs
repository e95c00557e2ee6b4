//! One worker of a fleet. It fetches the URLs on standard input, in turns that it shares.
//!
//!     cargo run -p kapu-fetch --features redis --example worker -- redis://127.0.0.1 < urls.txt

use std::error::Error;
use std::io;

use kapu_fetch::{Cache, Fetcher, Gate, Store, Url};

const USER_AGENT: &str = "ExampleBot/1.0 (+https://example.com/bot)";

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let store_url = std::env::args().nth(1).ok_or("name a store, such as redis://127.0.0.1")?;
    let store = Store::open(&store_url)?.with_listener(|event| eprintln!("{event}"));
    let cache = Cache::new(Fetcher::builder(USER_AGENT).build()?).with_store(store);
    let gate = Gate::new(cache).with_delay_after_response(true);
    let client = kapu_fetch::client_builder().user_agent(USER_AGENT).build()?;

    for line in io::stdin().lines() {
        let url = Url::parse(&line?)?;
        let mut slot = match gate.acquire(&url).await {
            Ok(slot) => slot,
            Err(blocked) if blocked.store_failure().is_some() => return Err(blocked.into()),
            Err(blocked) => {
                println!("{url}: {blocked}");
                continue;
            }
        };
        let response = client.get(url.clone()).send().await?;
        slot.report_headers(response.status().as_u16(), response.headers());
        println!("{url}: {} bytes", response.bytes().await?.len());
    }
    gate.flush().await;
    Ok(())
}
