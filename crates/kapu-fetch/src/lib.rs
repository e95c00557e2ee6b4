//! The polite part of a crawler: fetches robots.txt, caches it, and paces requests by it.
//!
//! ```no_run
//! # async fn crawl() -> Result<(), Box<dyn std::error::Error>> {
//! use kapu_fetch::{Cache, Fetcher, Gate, Url};
//!
//! let fetcher = Fetcher::builder("ExampleBot/1.0 (+https://example.com/bot)").build()?;
//! let gate = Gate::new(Cache::new(fetcher));
//!
//! match gate.acquire(&Url::parse("https://example.com/page")?).await {
//!     Ok(slot) => println!("fetch it now; the next turn comes in {:?}", slot.delay()),
//!     Err(blocked) => println!("{blocked}"),
//! }
//! # Ok(()) }
//! ```
//!
//! Each layer works without those above it. A [`Fetcher`] downloads within limits, a [`Cache`]
//! keeps one [`Site`] for each origin, and a [`Gate`] hands out turns. They need a Tokio runtime.
//! With a [`Store`], many processes share the files and the turns.
//! To use another HTTP stack, implement [`Transport`], or call [`kapu::Agent::after_fetch`] alone.
//!
//! # Your own reqwest client
//!
//! Start it from [`client_builder`]. This crate turns on reqwest's feature `rustls-no-provider`, and
//! Cargo does so for your whole program. Unless you turn on a TLS feature of reqwest too, as its
//! defaults do, `reqwest::Client::new()` then **panics** until rustls has a provider.
//! [`client_builder`] and [`Fetcher::builder`] install ring as that, unless you have installed one.
//!
//! # Stability
//!
//! Later releases may add items, variants and fields, and may reword an error. The signatures have
//! types of `url` 2, `http` 1, `tokio` 1 and `reqwest` 0.13, so depend on those versions.
//!
//! # Features
//!
//! | Feature | Adds | Default |
//! |---|---|---|
//! | `redis` | Redis and Valkey, for [`Store::open`] | no |

mod address;
mod cache;
mod client;
mod clock;
mod conditions;
mod counts;
mod deadline;
mod download;
mod error;
mod fetcher;
mod gate;
mod random;
mod site;
mod store;
mod sync;
mod throttle;
mod transport;

pub use address::Reach;
pub use cache::Cache;
pub use client::client_builder;
pub use counts::Counts;
pub use download::Download;
pub use error::{Error, ErrorKind, Symptom};
pub use fetcher::{Fetcher, FetcherBuilder, robots_url};
pub use gate::{Attempt, Blocked, Gate, Reservation, Slot};
pub use site::{OtherOrigin, Site};
pub use store::{Store, StoreEvent};
pub use transport::{Request, Response, Sending, Transport};
pub use url::Url;
