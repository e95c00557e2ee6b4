//! The traits that each type implements. The compiler does the checking.

use std::fmt::{Debug, Display};
use std::pin::Pin;

use kapu_fetch::{
    Blocked, Cache, Download, Error, ErrorKind, Fetcher, FetcherBuilder, Gate, OtherOrigin, Reach,
    Request, Response, Sending, Site, Slot, Transport, Url,
};

/// Compiles if the type has these traits, and those that every public type has.
macro_rules! implements {
    ($type:ty: $($traits:tt)+) => {
        const _: () = {
            const fn check<T: Send + Sync + Unpin + 'static + $($traits)+>() {}
            check::<$type>();
        };
    };
}

implements!(FetcherBuilder: Sized);
implements!(Fetcher: Clone + Debug);
implements!(Reach: Copy + Debug + Default + Eq);
implements!(Download: Clone + Debug + Display);
implements!(Error: Clone + Eq + std::error::Error);
implements!(ErrorKind: Copy + Debug + Eq);

implements!(Box<dyn Transport>: Sized);
implements!(Request: Clone + Debug);
implements!(Response: Clone + Debug);

implements!(Cache: Debug);
implements!(Site: Clone + Debug);
implements!(OtherOrigin: Copy + Eq + std::error::Error);

implements!(Gate: Debug);
implements!(Slot: Debug);
implements!(Blocked: Clone + std::error::Error);

// These two names stand for types from elsewhere, which users may spell out.
type BoxedFuture<'a> = Pin<Box<dyn Future<Output = Result<Response, Error>> + Send + 'a>>;
const _: for<'a> fn(Sending<'a>) -> BoxedFuture<'a> = |sending| sending;
const _: fn(Url) -> url::Url = |url| url;

// Every future can be given to `tokio::spawn`.
const _: fn(&Fetcher, &Cache, &Gate, &Url) = |fetcher, cache, gate, url| {
    fn is_send(_: impl Send) {}
    is_send(fetcher.download(url));
    is_send(cache.is_allowed(url));
    is_send(cache.site(url));
    is_send(gate.acquire(url));
};
