//! This process's clock. It is Tokio's, so that tests can move it.

use std::sync::LazyLock;

use kapu_politeness::Moment;
use tokio::time::Instant;

use crate::deadline::later;

static START: LazyLock<Instant> = LazyLock::new(Instant::now);

pub(crate) fn now() -> Moment {
    let start = *START;
    let now = Instant::now();
    // A paused clock can be behind the one that was read first.
    if now < start {
        return Moment::before_zero(start - now);
    }
    Moment::ZERO + (now - start)
}

/// The instant of `moment`, or the present one if it has passed.
pub(crate) fn instant_of(moment: Moment) -> Instant {
    let wait = moment.since(now());
    later(Instant::now(), wait)
}
