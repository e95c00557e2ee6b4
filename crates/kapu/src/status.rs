//! What a crawler makes of the server's answer to `GET /robots.txt`. No I/O happens here.

use std::time::Duration;

use strum::{VariantArray, VariantNames};

use crate::names::impl_names;
use crate::{Profile, Robots};

/// How a request for robots.txt ended, after up to five redirects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FetchOutcome {
    /// With this status.
    Status(u16),
    /// With a sixth redirect.
    TooManyRedirects,
    /// Without a complete answer: DNS, the connection, TLS or the deadline failed.
    NoAnswer,
}

impl FetchOutcome {
    /// Whether it says nothing about the file, so that it is worth asking again soon.
    pub const fn is_failure(self) -> bool {
        !matches!(self, Self::Status(200..=428 | 430..=499) | Self::TooManyRedirects)
    }
}

/// What a crawler goes by after a fetch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Guidance {
    /// The body that just came.
    UseBody,
    /// The last body that came.
    UseLastGoodCopy,
    /// [`Robots::unavailable`](crate::Robots::unavailable).
    AllowAll,
    /// [`Robots::unreachable`](crate::Robots::unreachable).
    DisallowAll,
}

impl_names!(Guidance);

impl Guidance {
    /// What stands in for the file, or `None` if the crawler goes by a real one.
    ///
    /// ```
    /// use kapu::{Guidance, Robots};
    ///
    /// let body = b"<h1>Service unavailable</h1>";
    /// let robots = Guidance::DisallowAll.stand_in().unwrap_or_else(|| Robots::parse(body));
    /// assert!(!robots.is_allowed("examplebot", "/"));
    /// ```
    pub fn stand_in(self) -> Option<Robots> {
        match self {
            Self::UseBody | Self::UseLastGoodCopy => None,
            Self::AllowAll => Some(Robots::unavailable()),
            Self::DisallowAll => Some(Robots::unreachable()),
        }
    }
}

const GOOGLES_PAUSE: Duration = Duration::from_hours(12);
const LONG_OUTAGE: Duration = Duration::from_hours(30 * 24);

impl Profile {
    /// The status policy, for use with any HTTP client.
    ///
    /// `failing_for` is how long every fetch has been a [failure](FetchOutcome::is_failure), and
    /// `has_good_copy` whether the last one before that gave a body.
    ///
    /// ```
    /// use std::time::Duration;
    /// use kapu::{FetchOutcome, Guidance, Profile};
    ///
    /// let first_try = |status| Profile::Rfc9309.after_fetch(FetchOutcome::Status(status), Duration::ZERO, false);
    /// assert_eq!(first_try(404), Guidance::AllowAll);
    /// assert_eq!(first_try(503), Guidance::DisallowAll);
    /// ```
    pub fn after_fetch(
        self,
        outcome: FetchOutcome,
        failing_for: Duration,
        has_good_copy: bool,
    ) -> Guidance {
        use FetchOutcome::{NoAnswer, Status};
        let quirks = self.quirks();
        let copy_or = |otherwise| if has_good_copy { Guidance::UseLastGoodCopy } else { otherwise };
        match outcome {
            Status(200) => Guidance::UseBody,
            Status(_) if quirks.needs_status_200 => Guidance::AllowAll,
            Status(201..=299) => Guidance::UseBody,
            _ if !outcome.is_failure() => Guidance::AllowAll,
            _ if quirks.has_googles_outage_stages => match failing_for {
                time if time < GOOGLES_PAUSE => Guidance::DisallowAll,
                time if time < LONG_OUTAGE => copy_or(Guidance::AllowAll),
                // Google goes on if the site otherwise works, for which any answer is our only sign.
                _ if outcome == NoAnswer => Guidance::DisallowAll,
                _ => Guidance::AllowAll,
            },
            // To the RFC this is a 4xx like any other, but it does not say that the file is gone.
            Status(429) => copy_or(Guidance::AllowAll),
            _ if failing_for < LONG_OUTAGE => copy_or(Guidance::DisallowAll),
            _ => copy_or(Guidance::AllowAll),
        }
    }
}
