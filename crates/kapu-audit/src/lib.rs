//! Tells which pages of a site a crawler will index, and what keeps the others out.
//!
//! [`audit()`] works in three steps. `crawl` walks a [`Site`], which is a [`LiveSite`] or a
//! [`FolderSite`], and writes what it learns into a `survey`. Every [`AuditRule`] in `rules` checks
//! that survey. `report` makes an [`AuditReport`] of both.
//!
//! This crate is internal to kapu, and may change in any release.

mod arguments;
mod crawl;
mod document;
mod options;
mod render;
mod report;
mod rule;
mod rules;
mod run;
mod selection;
mod settings;
mod site;
mod survey;
mod sync;
mod urls;

pub use crawl::{Glance, MADE_UP_NAMES, Progress, WordTemplate, glance, user_agent_of};
pub use document::AssetKind;
pub use options::{AuditOptions, Scope};
pub use render::{Browser, BrowserError};
pub use report::{
    AuditFinding, AuditReport, Baseline, BaselineError, BaselineReport, Failure, FindingGroup,
    MendedFinding, Outcome, PageAnswer, PageReport, Question, Verdict,
};
pub use rule::AuditRule;
pub use rules::ALL_RULES;
pub use run::audit;
pub use selection::Selection;
pub use settings::{RuleChoice, Settings, UnknownName};
pub use site::{
    FolderError, FolderSite, KnownPage, LiveSite, OutOfReach, Pace, Resource, ResourceKind, Site,
};
pub use survey::{Asset, Screenshots, Standing};
