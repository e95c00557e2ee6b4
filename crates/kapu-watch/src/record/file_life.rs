//! Follows a site's robots.txt with the state machine that kapu's crawlers use, on the Unix clock.

use std::time::SystemTime;

use http::HeaderMap;
use jiff::Timestamp;
use kapu::{Agent, FetchOutcome, Guidance};
use kapu_messages::{Message, choice, message, time};
use kapu_politeness::{Answer, FileState, Moment};

use super::site_record::Record;

impl Record {
    /// Takes in how a request for robots.txt has ended. That must be the site's own doing.
    pub fn note_outcome(&mut self, outcome: FetchOutcome, date: SystemTime) {
        // Headers tell only when to ask again, and the watcher keeps to its own schedule.
        let answer = Answer { outcome, headers: &HeaderMap::new(), date };
        let now = Moment::ZERO + date.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        self.file_state = Some(FileState::after(self.file_state.as_ref(), answer, now));
    }

    /// What Google goes by after the failures that kapu has seen. `None` unless there is an outage.
    pub fn outage_stage(&self) -> Option<Message> {
        if !self.has_outage() {
            return None;
        }
        let state = self.file_state.as_ref()?;
        let first = time(timestamp_of(state.failing_since()?));
        let last = time(timestamp_of(state.asked_at()));
        let stage = choice(match state.guidance(Agent::new("Googlebot")) {
            Guidance::UseLastGoodCopy => "copy",
            Guidance::AllowAll => "no-file",
            _ => "stopped",
        });
        Some(message!(watch_remark_outage_stage, first, last, stage))
    }
}

fn timestamp_of(moment: Moment) -> Timestamp {
    // A moment ends in the year 2262, and a timestamp in 9999.
    Timestamp::UNIX_EPOCH + moment.since(Moment::ZERO)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use kapu::FetchOutcome::{NoAnswer, Status};

    use super::*;

    const MONTH: u64 = 30 * 24;

    /// Each outcome comes so many hours after the start of 1970, and the record is stored in between.
    fn stage_after(outcomes: &[(u64, FetchOutcome)]) -> Option<String> {
        let mut record = Record::default();
        record.accepted.outage = true;
        for &(hours, outcome) in outcomes {
            record.note_outcome(outcome, SystemTime::UNIX_EPOCH + Duration::from_hours(hours));
            record = serde_json::from_str(&serde_json::to_string(&record).unwrap()).unwrap();
        }
        record.outage_stage().map(|stage| stage.to_string())
    }

    #[test]
    fn each_stage_of_an_outage_has_its_words() {
        for (before, hours, failure, words) in [
            (200, 11, Status(503), "has stopped crawling"),
            (200, 12, Status(503), "goes by its last good copy"),
            (200, MONTH - 1, NoAnswer, "goes by its last good copy"),
            (404, 12, Status(429), "as if there were no robots.txt"),
            (200, MONTH, Status(503), "as if there were no robots.txt"),
            (200, MONTH, NoAnswer, "has stopped crawling"),
        ] {
            let stage = stage_after(&[(0, Status(before)), (1, failure), (1 + hours, failure)]);
            assert!(stage.as_ref().unwrap().contains(words), "{hours} hours: {stage:?}");
        }
    }

    #[test]
    fn a_good_answer_ends_the_outage_and_the_next_starts_anew() {
        let outcomes = [(0, NoAnswer), (20, Status(200)), (21, NoAnswer), (23, NoAnswer)];
        assert_eq!(stage_after(&outcomes[..2]), None);
        let stage = stage_after(&outcomes).unwrap();
        assert!(stage.contains("1970-01-01 21:00:00 UTC to 1970-01-01 23:00:00 UTC"), "{stage}");
        assert!(stage.contains("has stopped crawling"), "{stage}");
    }
}
