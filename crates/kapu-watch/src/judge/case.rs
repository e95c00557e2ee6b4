//! What the parts of the judgement read, and what they find.

use std::collections::BTreeMap;

use kapu::Robots;
use kapu_api::RobotsFile;

use super::confirmation::Confirmation;
use crate::event::Kind;
use crate::look::{Look, Versions};
use crate::record::{AcceptedFile, Change, Problem, Record, Remark};
use crate::settings::Site;

pub struct Case<'a> {
    pub site: &'a Site,
    pub look: &'a Look,
    pub versions: &'a Versions,
    /// Harmless changes go straight into its accepted state.
    pub record: Record,
    pub is_first_look: bool,
    pub confirmation: Confirmation<'a>,
    /// A kind that is missing was not judged, and its incident stays as it is.
    pub findings: BTreeMap<Kind, Vec<Finding>>,
}

pub struct Finding {
    pub problem: Problem,
    /// Whether it is worse than the problem with the same subject that people were told of.
    pub is_worse: bool,
}

impl Case<'_> {
    /// Says that this kind has been judged, so that all its problems are those that are added.
    pub fn cover(&mut self, kind: Kind) {
        self.findings.entry(kind).or_default();
    }

    pub fn add(&mut self, kind: Kind, problem: Problem) {
        self.add_finding(kind, Finding { problem, is_worse: false });
    }

    pub fn add_finding(&mut self, kind: Kind, finding: Finding) {
        self.findings.entry(kind).or_default().push(finding);
    }

    /// For a subject that could not be judged. If it was a problem, it stays one.
    pub fn keep(&mut self, kind: Kind, subject: &str) {
        if let Some(problem) = self.told(kind, subject) {
            self.add(kind, problem.clone());
        }
    }

    pub fn has_found(&self, kind: Kind) -> bool {
        self.findings.get(&kind).is_some_and(|found| !found.is_empty())
    }

    pub fn told(&self, kind: Kind, subject: &str) -> Option<&Problem> {
        self.record.told(kind).iter().find(|problem| problem.subject == subject)
    }

    /// The robots.txt that the open incident of this kind is about.
    pub fn told_file(&self, kind: Kind) -> Option<&AcceptedFile> {
        match &self.told(kind, "")?.change {
            Change::File(file) => Some(file),
            _ => None,
        }
    }

    pub fn remark(&mut self, remark: Remark) {
        self.record.remarks.push(remark);
    }

    pub fn is_file_as_accepted(&self) -> bool {
        self.look.file.identity().as_ref() == Some(&self.record.accepted.file)
    }

    pub fn content_of(&self, file: &AcceptedFile) -> RobotsFile {
        match file.digest() {
            Some(digest) => RobotsFile::new(self.versions[digest].clone()),
            None => RobotsFile::absent(Robots::unavailable()),
        }
    }
}
