//! The life of one origin's robots.txt: fresh, expired, or in an outage.

use std::time::{Duration, SystemTime};

use http::HeaderMap;
use kapu::{Agent, FetchOutcome, Guidance};
use serde::{Deserialize, Serialize};

use crate::freshness::{Freshness, retry_after};
use crate::moment::{ClockShift, Moment};

/// A failure is retried after as long as it has lasted, so the waits double. These bounds spare a
/// server that has just failed, and notice soon enough when it is back.
const MIN_RETRY_WAIT: Duration = Duration::from_mins(1);
const MAX_RETRY_WAIT: Duration = Duration::from_mins(30);

const NOT_MODIFIED: u16 = 304;

/// What came of asking for a robots.txt. A failure on the crawler's own side is no answer of the
/// site, and must not be passed on as one.
#[derive(Clone, Copy, Debug)]
pub struct Answer<'a> {
    /// How the request ended.
    pub outcome: FetchOutcome,
    /// Those of the last response, if there was one.
    pub headers: &'a HeaderMap,
    /// When it came. It counts only if the headers name a date, and have no Date of their own.
    pub date: SystemTime,
}

impl Answer<'_> {
    /// Whether its body takes the place of the good copy.
    pub fn brings_file(&self) -> bool {
        matches!(self.outcome, FetchOutcome::Status(200..=299))
    }
}

/// What is known of a robots.txt, apart from its text. It is the same for every crawler.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileState {
    ending: Ending,
    asked_at: Moment,
    fresh_until: Moment,
    failing_since: Option<Moment>,
    /// Until when a failing server has asked to be left alone.
    paused_until: Option<Moment>,
    good_copy: Option<GoodCopy>,
}

/// The last file that the server really sent. It is kept through an outage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct GoodCopy {
    status: u16,
    freshness: Freshness,
}

/// A [`FetchOutcome`] that can be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Ending {
    Status(u16),
    TooManyRedirects,
    NoAnswer,
}

impl FileState {
    /// The state after `answer`. `previous` is what was known before.
    pub fn after(previous: Option<&Self>, answer: Answer<'_>, now: Moment) -> Self {
        if answer.outcome.is_failure() {
            return Self::after_failure(previous, answer, now);
        }
        let old_copy = previous.and_then(|state| state.good_copy);
        let freshness = Freshness::default().updated_by(answer.headers, answer.date, now);
        let good_copy = match (answer.outcome, old_copy) {
            (FetchOutcome::Status(status), _) if answer.brings_file() => {
                Some(GoodCopy { status, freshness })
            }
            (FetchOutcome::Status(NOT_MODIFIED), Some(copy)) => {
                let freshness = copy.freshness.updated_by(answer.headers, answer.date, now);
                Some(GoodCopy { freshness, ..copy })
            }
            _ => None,
        };
        let (ending, freshness) = match good_copy {
            // A 304 says that the old copy still holds, so it counts as that file sent again.
            Some(copy) => (Ending::Status(copy.status), copy.freshness),
            None => (answer.outcome.into(), freshness),
        };
        Self {
            ending,
            asked_at: now,
            fresh_until: now + freshness.lifetime(now),
            failing_since: None,
            paused_until: None,
            good_copy,
        }
    }

    fn after_failure(previous: Option<&Self>, answer: Answer<'_>, now: Moment) -> Self {
        let failing_since = previous.and_then(Self::failing_since).unwrap_or(now);
        let pause = retry_after(answer.headers, answer.date);
        let wait = now.since(failing_since).max(pause.unwrap_or_default());
        Self {
            ending: answer.outcome.into(),
            asked_at: now,
            fresh_until: now + wait.clamp(MIN_RETRY_WAIT, MAX_RETRY_WAIT),
            failing_since: Some(failing_since),
            paused_until: pause.map(|pause| now + pause),
            good_copy: previous.and_then(|state| state.good_copy),
        }
    }

    /// What `agent` goes by until the file is asked for again.
    pub fn guidance(&self, agent: Agent<'_>) -> Guidance {
        let failing_for = self.asked_at.since(self.failing_since.unwrap_or(self.asked_at));
        let has_good_copy = self.good_copy.is_some_and(|copy| copy.counts_for(agent));
        agent.after_fetch(self.ending.into(), failing_for, has_good_copy)
    }

    /// Whether the last file that came is still worth keeping.
    pub fn has_good_copy(&self) -> bool {
        self.good_copy.is_some()
    }

    /// When the latest answer came.
    pub fn asked_at(&self) -> Moment {
        self.asked_at
    }

    /// When the file is to be asked for again.
    pub fn fresh_until(&self) -> Moment {
        self.fresh_until
    }

    /// Since when every request for the file has failed.
    pub fn failing_since(&self) -> Option<Moment> {
        self.failing_since
    }

    /// Until when a failing server has asked to be left alone.
    pub fn paused_until(&self) -> Option<Moment> {
        self.paused_until
    }

    /// The same state on another clock.
    #[must_use]
    pub fn shifted(&self, shift: ClockShift) -> Self {
        let shift_copy =
            |copy: GoodCopy| GoodCopy { freshness: copy.freshness.shifted(shift), ..copy };
        Self {
            ending: self.ending,
            asked_at: self.asked_at.shifted(shift),
            fresh_until: self.fresh_until.shifted(shift),
            failing_since: self.failing_since.map(|moment| moment.shifted(shift)),
            paused_until: self.paused_until.map(|moment| moment.shifted(shift)),
            good_copy: self.good_copy.map(shift_copy),
        }
    }
}

impl GoodCopy {
    /// Yandex, for one, reads a file only if it came with a 200.
    fn counts_for(self, agent: Agent<'_>) -> bool {
        let outcome = FetchOutcome::Status(self.status);
        agent.after_fetch(outcome, Duration::ZERO, false) == Guidance::UseBody
    }
}

impl From<FetchOutcome> for Ending {
    fn from(outcome: FetchOutcome) -> Self {
        match outcome {
            FetchOutcome::Status(status) => Self::Status(status),
            FetchOutcome::TooManyRedirects => Self::TooManyRedirects,
            _ => Self::NoAnswer,
        }
    }
}

impl From<Ending> for FetchOutcome {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Status(status) => Self::Status(status),
            Ending::TooManyRedirects => Self::TooManyRedirects,
            Ending::NoAnswer => Self::NoAnswer,
        }
    }
}

#[cfg(test)]
mod tests {
    use kapu::Guidance::{AllowAll, DisallowAll, UseBody, UseLastGoodCopy};

    use super::*;

    fn after(previous: Option<&FileState>, status: u16, now: Moment) -> FileState {
        let outcome = FetchOutcome::Status(status);
        let answer = Answer { outcome, headers: &HeaderMap::new(), date: SystemTime::UNIX_EPOCH };
        FileState::after(previous, answer, now)
    }

    /// Asks again whenever the last answer has expired. Each step is the status, what `agent` then
    /// goes by, and for how many minutes.
    fn assert_life(agent: &str, steps: &[(u16, Guidance, u64)]) {
        let mut previous = None;
        let mut now = Moment::ZERO;
        for (index, &(status, guidance, minutes)) in steps.iter().enumerate() {
            let state = after(previous.as_ref(), status, now);
            assert_eq!(state.guidance(Agent::new(agent)), guidance, "step {index}");
            assert_eq!(state.fresh_until(), now + Duration::from_mins(minutes), "step {index}");
            now = state.fresh_until();
            previous = Some(state);
        }
    }

    const DAY: u64 = 24 * 60;

    #[test]
    fn an_outage_is_retried_soon_and_bridged_by_the_last_copy() {
        let steps = [
            (503, DisallowAll, 1),
            (200, UseBody, DAY),
            (304, UseBody, DAY),
            (500, UseLastGoodCopy, 1),
            (404, AllowAll, DAY),
            (500, DisallowAll, 1),
        ];
        assert_life("testbot", &steps);
    }

    #[test]
    fn the_waits_of_an_outage_double_up_to_half_an_hour() {
        let steps = [1, 1, 2, 4, 8, 16, 30, 30].map(|minutes| (503, DisallowAll, minutes));
        assert_life("testbot", &steps);
    }

    #[test]
    fn a_body_that_a_crawler_did_not_read_is_no_copy_to_it() {
        let state = after(None, 206, Moment::ZERO);
        let outcome = FetchOutcome::NoAnswer;
        let answer = Answer { outcome, headers: &HeaderMap::new(), date: SystemTime::UNIX_EPOCH };
        let state = FileState::after(Some(&state), answer, state.fresh_until());
        assert_eq!(state.guidance(Agent::new("testbot")), UseLastGoodCopy);
        assert_eq!(state.guidance(Agent::new("YandexBot")), DisallowAll);
    }

    #[test]
    fn an_outage_keeps_its_length_on_another_clock() {
        let other_start = Moment::ZERO + Duration::from_hours(1_000);
        let shift = ClockShift::between(Moment::ZERO, other_start);
        let first = after(None, 503, Moment::ZERO).shifted(shift);

        let googlebot = Agent::new("Googlebot");
        let soon = after(Some(&first), 503, other_start + Duration::from_hours(11));
        assert_eq!(soon.guidance(googlebot), DisallowAll);
        let later = after(Some(&first), 503, other_start + Duration::from_hours(13));
        assert_eq!(later.guidance(googlebot), AllowAll);
    }
}
