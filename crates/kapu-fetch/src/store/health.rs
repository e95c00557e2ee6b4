//! Whether the server is there, and what the crawler is to be told of that.

use std::time::Duration;

use kapu_politeness::Moment;

use super::event::StoreEvent;
use super::exchange::RECOVERY_TIME;
use crate::error::Error;

pub(super) const PAUSE_BETWEEN_TRIES: Duration = Duration::from_millis(250);

const REMINDER_INTERVAL: Duration = Duration::from_mins(1);

/// A server that comes and goes, as one does that is nearly full, must not flood the log.
const MIN_WARNING_INTERVAL: Duration = Duration::from_secs(10);

/// A server that has not worked once in this time is taken for a mistake in the settings.
const PATIENCE_AT_FIRST: Duration = Duration::from_secs(20);

/// All moments are on the local clock.
pub(super) struct Health {
    /// From the latest reply.
    pub server_start_micros: Option<i64>,
    pub outages: u64,
    /// After an outage, other workers may not have renewed their turns before this.
    pub recovers_until: Moment,
    outage: Option<Outage>,
    warned_at: Moment,
}

struct Outage {
    cause: Error,
    since: Moment,
    next_try: Moment,
    is_told: bool,
}

impl Health {
    pub fn new() -> Self {
        Self {
            server_start_micros: None,
            outages: 0,
            recovers_until: Moment::LONG_AGO,
            outage: None,
            warned_at: Moment::LONG_AGO,
        }
    }

    pub fn is_away(&self) -> bool {
        self.outage.as_ref().is_some_and(|outage| outage.cause.is_store_away())
    }

    /// The last error, if it is too soon to try again.
    pub fn recent_failure(&self, now: Moment) -> Option<Error> {
        let outage = self.outage.as_ref()?;
        (now < outage.next_try).then(|| outage.cause.clone())
    }

    pub fn note_reply(&mut self, start_micros: i64, now: Moment) -> Vec<StoreEvent> {
        let mut events = Vec::new();
        if let Some(outage) = self.outage.take() {
            self.recovers_until = now + RECOVERY_TIME;
            if outage.is_told {
                events.push(StoreEvent::Back);
            }
        }
        let known_start = self.server_start_micros.replace(start_micros);
        if known_start.is_some_and(|known| known != start_micros) {
            events.push(StoreEvent::Restarted);
        }
        events
    }

    /// Returns the error for the caller, and the warning if one is due.
    pub fn note_failure(&mut self, mut cause: Error, now: Moment) -> (Error, Option<StoreEvent>) {
        if self.outage.is_none() {
            self.outages += 1;
        }
        let new_outage = Outage { cause: cause.clone(), since: now, next_try: now, is_told: false };
        let outage = self.outage.get_or_insert(new_outage);

        let has_never_worked = self.server_start_micros.is_none();
        if has_never_worked && cause.is_store_away() && now.since(outage.since) > PATIENCE_AT_FIRST
        {
            cause =
                Error::store_unusable(format!("{cause}; it has not worked once since the start"));
        }
        outage.cause = cause.clone();
        outage.next_try = now + PAUSE_BETWEEN_TRIES;

        let interval = if outage.is_told { REMINDER_INTERVAL } else { MIN_WARNING_INTERVAL };
        let should_warn = cause.is_store_away() && now.since(self.warned_at) >= interval;
        if !should_warn {
            return (cause, None);
        }
        outage.is_told = true;
        self.warned_at = now;
        (cause.clone(), Some(StoreEvent::Away(cause)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::{ErrorKind, Symptom};

    /// The seconds at which a warning is given, if the server answers at those for which `works`.
    fn warnings(seconds: u64, works: impl Fn(u64) -> bool) -> Vec<u64> {
        let away = Error::new(ErrorKind::Local, "away").with_symptom(Symptom::Store);
        let mut health = Health::new();
        let mut warnings = Vec::new();
        for second in 0..seconds {
            let now = Moment::ZERO + Duration::from_secs(second);
            if works(second) {
                health.note_reply(1, now);
            } else if let (_, Some(_warning)) = health.note_failure(away.clone(), now) {
                warnings.push(second);
            }
        }
        warnings
    }

    #[test]
    fn a_long_outage_is_told_each_minute() {
        assert_eq!(warnings(150, |second| second == 0), [1, 61, 121]);
    }

    #[test]
    fn a_server_that_comes_and_goes_does_not_flood_the_log() {
        assert_eq!(warnings(30, |second| second % 2 == 0), [1, 11, 21]);
    }
}
