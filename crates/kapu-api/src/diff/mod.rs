//! Proves that an edit changes no verdict, or shows each change with a URL.
//!
//! [`run`] gives every change, for programs. A [`DiffSummary`] is as much as a person can read.

mod effect;
mod headline;
mod request;
mod response;
mod summary;

pub use effect::{RewriteEffect, effect_of_rewrite};
pub use request::{DiffRequest, run};
pub use response::{DiffResponse, SettingChange, VerdictChange};
pub use summary::{DiffSummary, Section, SectionRow};
