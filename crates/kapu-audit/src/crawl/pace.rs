//! How hard a site is asked, by the caller's wishes and its own.

use std::num::NonZeroUsize;
use std::time::Duration;

use crate::options::{AuditOptions, Scope};
use crate::site::Pace;

const DEFAULT_CONCURRENCY: NonZeroUsize = NonZeroUsize::new(4).unwrap();

/// A tenth of a second for each of those four connections.
const DEFAULT_DELAY: Duration = Duration::from_millis(25);

pub fn choose_pace(options: &AuditOptions<'_>, crawl_delay: Option<Duration>) -> Pace {
    let concurrency = options.concurrency.unwrap_or(DEFAULT_CONCURRENCY);
    let at_full_speed = Pace { concurrency, delay: Duration::ZERO };

    // One page costs the server no more than one visitor does.
    if options.scope == Scope::Page {
        return at_full_speed;
    }
    if let (Some(delay), Some(concurrency)) = (options.delay, options.concurrency) {
        return Pace { concurrency, delay };
    }
    match options.delay.or(crawl_delay) {
        Some(Duration::ZERO) => at_full_speed,
        Some(delay) => Pace::one_by_one(delay),
        None if options.concurrency.is_some() => at_full_speed,
        None => Pace { concurrency, delay: DEFAULT_DELAY },
    }
}
