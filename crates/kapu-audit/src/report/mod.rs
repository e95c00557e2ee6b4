//! Turns a survey into a report: its findings, its pages, its notes and its verdict.

mod answers;
mod audit_report;
mod baseline;
mod baseline_file;
mod doubt;
mod failure;
mod finding;
mod groups;
mod judge;
mod notes;
mod page_report;
mod recheck;
mod verdict;

pub use answers::{PageAnswer, Question};
pub use audit_report::{AuditReport, Outcome};
pub use baseline::{BaselineReport, MendedFinding};
pub use baseline_file::{Baseline, BaselineError};
pub use failure::Failure;
pub use finding::AuditFinding;
pub use groups::FindingGroup;
pub use page_report::PageReport;
pub use verdict::Verdict;
