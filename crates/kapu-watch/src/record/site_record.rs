//! The record of a site as a whole, and what `accept` does to it.

use std::collections::BTreeMap;

use kapu_politeness::FileState;
use serde::{Deserialize, Serialize};

use super::accepted::{Accepted, AcceptedFile, Change, Digest};
use super::incident::{Incident, Problem};
use super::memo::Memo;
use super::recent::Recent;
use super::remark::{Remark, RemarkKind};
use crate::event::{Kind, Severity};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub accepted: Accepted,
    pub incidents: BTreeMap<Kind, Incident>,
    /// Those of the last look.
    pub remarks: Vec<Remark>,
    pub memo: Memo,
    pub recent: Recent,
    /// How robots.txt has answered. `None` until it has.
    pub file_state: Option<FileState>,
}

impl Record {
    /// Whether there has been a good look.
    pub fn has_begun(&self) -> bool {
        self.accepted.file != AcceptedFile::NotSeen
    }

    /// Whether robots.txt is known to be unreachable.
    pub fn has_outage(&self) -> bool {
        self.accepted.outage || self.incidents.contains_key(&Kind::FileUnreachable)
    }

    /// The problems of that kind which people have been told of.
    pub fn told(&self, kind: Kind) -> &[Problem] {
        self.incidents.get(&kind).map_or(&[], |incident| &incident.problems)
    }

    /// The versions of robots.txt that the next look may need.
    pub fn digests(&self) -> Vec<&Digest> {
        let mut digests = Vec::new();
        digests.extend(self.accepted.file.digest());
        digests.extend(self.memo.file.as_ref().map(|file| &file.digest));
        for problem in self.incidents.values().flat_map(|incident| &incident.problems) {
            if let Change::File(file) = &problem.change {
                digests.extend(file.digest());
            }
        }
        digests
    }

    /// Closes every incident. Just what people were told becomes the accepted state, so that a
    /// change which nobody has seen yet is still reported.
    pub fn accept(&mut self) -> BTreeMap<Kind, Incident> {
        let closed = std::mem::take(&mut self.incidents);
        // The worse kinds hide the others, so they hold the later robots.txt, and must come last.
        for (kind, incident) in closed.iter().rev().filter(|(_, it)| !it.seems_over()) {
            for problem in incident.problems.iter().cloned() {
                // Until the next look says it in its own words, the site must not pass for fine.
                if leaves_a_flaw(*kind, problem.severity) {
                    self.remarks.push(Remark { kind: RemarkKind::Flaw, message: problem.text });
                }
                self.accepted.take_in(problem.subject, problem.change);
            }
        }
        closed
    }
}

fn leaves_a_flaw(kind: Kind, severity: Severity) -> bool {
    match kind {
        Kind::SiteClosed | Kind::ExpectationFailed | Kind::SitemapBroken => true,
        Kind::PageChanged => severity == Severity::Error,
        _ => false,
    }
}
