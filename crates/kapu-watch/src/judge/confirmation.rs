//! Decides when a change counts.
//!
//! A failure counts once two tries in a row have seen it, and so does the end of any problem. What
//! a server has really sent, such as a noindex, also counts when it is seen twice in a day: it may
//! come from one of several servers, and crawlers get it too.

use std::collections::HashSet;

use jiff::Timestamp;
use kapu_messages::message;

use crate::event::Kind;
use crate::record::{Problem, Recent, Remark, Sighting};

/// The changes that one try has seen, and the one before it has not.
pub type Suspicions = HashSet<Suspicion>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Suspicion {
    kind: Kind,
    subject: String,
    /// Whether a problem seems to have come or got worse, or else to have gone.
    is_bad: bool,
}

/// Is asked about each change that one try has seen.
pub struct Confirmation<'a> {
    earlier: &'a Suspicions,
    pub suspicions: Suspicions,
    pub recent: Recent,
}

impl<'a> Confirmation<'a> {
    pub fn new(earlier: &'a Suspicions, mut recent: Recent) -> Self {
        recent.forget_older_than_a_day();
        Self { earlier, suspicions: Suspicions::new(), recent }
    }

    pub fn confirms(&mut self, kind: Kind, problem: &Problem) -> bool {
        let subject = &problem.subject;
        let is_failure = problem.change.is_failure();
        let is_seen_again = !is_failure && self.recent.sighting(kind, subject).is_some();
        if is_seen_again || self.was_suspected(kind, subject, true) {
            self.recent.sightings.retain(|it| it.kind != kind || it.subject != *subject);
            return true;
        }
        if !is_failure {
            let (subject, text) = (subject.clone(), problem.text.clone());
            self.recent.sightings.push(Sighting { kind, subject, text, time: Timestamp::now() });
        }
        false
    }

    pub fn confirms_end(&mut self, kind: Kind, problem: &Problem) -> bool {
        self.was_suspected(kind, &problem.subject, false)
    }

    /// Says what the try before has really been sent, and this one has not.
    pub fn remarks(&self) -> Vec<Remark> {
        let mut remarks = Vec::new();
        for Sighting { kind, subject, text, .. } in &self.recent.sightings {
            if self.earlier.contains(&Suspicion {
                kind: *kind,
                subject: subject.clone(),
                is_bad: true,
            }) {
                remarks.push(Remark::doubt(&message!(watch_remark_seen_once, what = text)));
            }
        }
        remarks
    }

    /// If it was not, it is now.
    fn was_suspected(&mut self, kind: Kind, subject: &str, is_bad: bool) -> bool {
        let suspicion = Suspicion { kind, subject: subject.to_owned(), is_bad };
        if self.earlier.contains(&suspicion) {
            return true;
        }
        self.suspicions.insert(suspicion);
        false
    }
}
