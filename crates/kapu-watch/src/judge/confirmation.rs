//! Decides when a change counts.
//!
//! Any change counts once two tries in a row have seen it. What a server has really sent, such as
//! a noindex, also counts when it is seen twice in a day: it may come from one of several servers,
//! and crawlers get it too.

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
    turn: Turn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Turn {
    /// A problem has come, or got worse.
    Problem,
    /// A problem has gone.
    End,
    /// Something is better than the accepted state.
    Gain,
}

impl Suspicion {
    fn new(kind: Kind, subject: &str, turn: Turn) -> Self {
        Self { kind, subject: subject.to_owned(), turn }
    }
}

/// Is asked about each change that one try has seen.
pub struct Confirmation<'a> {
    earlier: &'a Suspicions,
    pub suspicions: Suspicions,
    pub recent: Recent,
    /// The kinds in which two tries in a row have been sent different things.
    pub unsteady_kinds: HashSet<Kind>,
}

impl<'a> Confirmation<'a> {
    pub fn new(earlier: &'a Suspicions, mut recent: Recent) -> Self {
        recent.forget_older_than_a_day();
        Self { earlier, suspicions: Suspicions::new(), recent, unsteady_kinds: HashSet::new() }
    }

    pub fn confirms(&mut self, kind: Kind, problem: &Problem) -> bool {
        let subject = &problem.subject;
        if problem.change.is_failure() {
            return self.was_suspected(Suspicion::new(kind, subject, Turn::Problem));
        }
        if let Some(sighting) = self.recent.take_sighting(kind, subject) {
            if sighting.is_contradicted {
                self.unsteady_kinds.insert(kind);
            }
            return true;
        }
        self.suspicions.insert(Suspicion::new(kind, subject, Turn::Problem));
        self.recent.sightings.push(Sighting {
            kind,
            subject: subject.clone(),
            text: problem.text.clone(),
            time: Timestamp::now(),
            is_contradicted: false,
        });
        false
    }

    pub fn confirms_end(&mut self, kind: Kind, problem: &Problem) -> bool {
        self.was_suspected(Suspicion::new(kind, &problem.subject, Turn::End))
    }

    /// One good answer must not raise what is expected, or the next would be an incident.
    pub fn confirms_gain(&mut self, kind: Kind, subject: &str) -> bool {
        self.was_suspected(Suspicion::new(kind, subject, Turn::Gain))
    }

    /// A known problem is there, though the try before may have missed it.
    pub fn note_lasting(&mut self, kind: Kind, problem: &Problem) {
        let seemed_gone = self.earlier.contains(&Suspicion::new(kind, &problem.subject, Turn::End));
        if seemed_gone && !problem.change.is_failure() {
            self.unsteady_kinds.insert(kind);
        }
    }

    /// Marks what the try before has really been sent, and this one has not, and says so.
    pub fn note_contradictions(&mut self) -> Vec<Remark> {
        let mut remarks = Vec::new();
        for sighting in &mut self.recent.sightings {
            if self.earlier.contains(&Suspicion::new(
                sighting.kind,
                &sighting.subject,
                Turn::Problem,
            )) {
                sighting.is_contradicted = true;
                remarks
                    .push(Remark::doubt(&message!(watch_remark_seen_once, what = &sighting.text)));
            }
        }
        remarks
    }

    /// If it was not, it is now.
    fn was_suspected(&mut self, suspicion: Suspicion) -> bool {
        if self.earlier.contains(&suspicion) {
            return true;
        }
        self.suspicions.insert(suspicion);
        false
    }
}
