//! The traits that each type implements. The compiler does the checking.

use std::fmt::Debug;
use std::fs::File;
use std::hash::Hash;
use std::io::StdinLock;
use std::iter::FusedIterator;

use kapu_sitemap::{Alternate, Entry, Fault, FaultKind, Reader, Request, Step, Url, Walk};

/// Compiles if the type has these traits, and those that every public type has.
macro_rules! implements {
    ($type:ty: $($traits:tt)+) => {
        const _: () = {
            const fn check<T: Send + Sync + Unpin + Debug + 'static + $($traits)+>() {}
            check::<$type>();
        };
    };
}

implements!(Entry: Clone + Default + PartialEq);
implements!(Alternate: Clone + PartialEq);
implements!(Fault: Clone + Eq + std::error::Error);
implements!(FaultKind: Copy + Eq + Hash);
implements!(Reader<File>: FusedIterator<Item = Result<Entry, Fault>>);
implements!(Walk: Sized);
implements!(Step: Sized);
implements!(Request: Sized);

const _: fn(Url) -> url::Url = |url| url;
const _: usize = Walk::BODY_LIMIT;

// A file need not be `Send`.
const _: fn(StdinLock<'static>) -> Reader<StdinLock<'static>> = Reader::new;
