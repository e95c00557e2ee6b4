//! An audit from its start to its report.

use crate::crawl::{Progress, survey};
use crate::options::AuditOptions;
use crate::report::{AuditReport, Baseline};
use crate::site::Site;

/// Audits `site`. `on_progress` is called before the sitemaps are read, and before each page.
pub fn audit(
    site: &dyn Site,
    options: &AuditOptions<'_>,
    baseline: Option<&Baseline>,
    on_progress: impl FnMut(Progress),
) -> AuditReport {
    AuditReport::of(survey(site, options, on_progress), baseline)
}
