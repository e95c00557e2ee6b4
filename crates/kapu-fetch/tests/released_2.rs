//! Names every item that the second release added to `kapu-fetch`, with its type.
//!
//! It stays for good, as `released` does. The compiler does most of the checking.

use std::fmt::{Debug, Display};
use std::num::NonZeroUsize;
use std::time::Duration;

use http::{HeaderMap, HeaderName, HeaderValue};
use kapu_fetch::{
    Attempt, Blocked, Cache, Counts, Download, Error, ErrorKind, Fetcher, Gate, Reservation,
    Response, Site, Slot, Store, StoreEvent, Symptom, Url, client_builder,
};
use kapu_testkit::{Reply, Server};
use tokio::time::Instant;

const _: fn() -> reqwest::ClientBuilder = client_builder;
const _: fn(Fetcher, HeaderName, HeaderValue) -> Fetcher = Fetcher::with_header;
const _: fn(Download) -> Option<Response> = Download::into_partial_response;
const _: fn(&Download) -> Option<&Error> = Download::local_failure;

const _: fn(&Error) -> Option<Symptom> = Error::symptom;
const _: ErrorKind = ErrorKind::Local;
const _: [Symptom; 7] = [
    Symptom::NoSuchName,
    Symptom::ConnectionRefused,
    Symptom::NoTls,
    Symptom::BadCertificate,
    Symptom::BrokenBody,
    Symptom::PrivateAddress,
    Symptom::Store,
];

const _: fn(Cache, Store) -> Cache = Cache::with_store;
const _: fn(Cache) -> Cache = Cache::with_bodies;
const _: fn(&Site) -> Option<&[u8]> = Site::body;
const _: fn(&Site) -> Instant = Site::fresh_until;

const _: fn(&str) -> Result<Store, Error> = Store::open;
const _: fn(Store) -> Store = |store| store.with_listener(|_: &StoreEvent| {});
const _: fn(Error) -> StoreEvent = StoreEvent::Away;
const _: [StoreEvent; 2] = [StoreEvent::Back, StoreEvent::Restarted];

const _: fn(Gate, NonZeroUsize) -> Gate = Gate::with_max_in_flight;
const _: fn(Gate, bool) -> Gate = Gate::with_delay_after_response;
const _: fn(&Gate, &Url) -> Instant = Gate::ready_at;
const _: fn(&Blocked) -> Option<Instant> = Blocked::retry_at;
const _: fn(&Blocked) -> Option<&Error> = Blocked::store_failure;
const _: fn(Reservation) -> Slot = Reservation::begin;
const _: fn(&Reservation) -> bool = Reservation::is_overtaken;
const _: fn(&Slot) -> &Site = Slot::site;
const _: fn(&mut Slot, u16, &HeaderMap) = Slot::report_headers;

// Every future can be given to `tokio::spawn`.
const _: fn(&Gate, &Url) = |gate, url| {
    fn gives<T>(_: impl Future<Output = T> + Send) {}
    gives::<Result<Reservation, Blocked>>(gate.reserve(url));
    gives::<Result<Reservation, Blocked>>(gate.reserve_unchecked(url, Duration::ZERO));
    gives::<Result<Attempt<Reservation>, Blocked>>(gate.try_reserve(url));
    gives::<Result<Attempt<Slot>, Blocked>>(gate.try_acquire(url));
    gives::<()>(gate.flush());
};

/// Compiles if the type has these traits, and those that every public type has.
macro_rules! implements {
    ($type:ty: $($traits:tt)+) => {
        const _: () = {
            const fn check<T: Send + Sync + Unpin + Debug + 'static + $($traits)+>() {}
            check::<$type>();
        };
    };
}

implements!(Attempt: Sized);
implements!(Counts: Copy + Default + Eq);
implements!(Reservation: Sized);
implements!(Store: Clone);
implements!(StoreEvent: Clone + Display + Eq);
implements!(Symptom: Copy + Eq);

#[tokio::test]
async fn a_gate_says_when_to_come_back_and_counts_what_it_did() {
    let server = Server::always(Reply::ok("User-agent: *\nCrawl-delay: 1000\n"));
    let url = Url::parse(&server.url("/about")).unwrap();
    let gate = Gate::new(Cache::new(Fetcher::builder("ExampleBot/1.0").build().unwrap()));

    let mut next_turns: Vec<Instant> = Vec::new();
    for _ in 0..2 {
        // Users match it without a wildcard, so it can gain no variant.
        match gate.try_acquire(&url).await.unwrap() {
            Attempt::Now(slot) => drop(slot),
            Attempt::Later(instant) => next_turns.push(instant),
        }
    }
    assert_eq!(next_turns.len(), 1);

    let counts: Counts = gate.counts();
    assert_eq!([counts.turns, counts.refusals, counts.pauses], [1_u64, 0, 0]);
    assert_eq!([counts.downloads, counts.failed_downloads], [1_u64, 0]);
    assert_eq!([counts.store_trips, counts.store_outages, counts.forgotten_hosts], [0_u64; 3]);
}
