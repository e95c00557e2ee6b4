//! The steps of an audit, in their order.

use std::time::Duration;

use kapu::Policy;

use super::auditor::Auditor;
use super::conclusion::conclude;
use super::crawl::{Progress, crawl};
use super::robots_files::read_own_robots;
use super::sitemaps::read_sitemaps;
use crate::options::{AuditOptions, Scope};
use crate::report::AuditReport;
use crate::site::Site;

/// The time between requests if neither the caller nor a Crawl-delay sets it.
const DEFAULT_DELAY: Duration = Duration::from_millis(100);

/// Audits `site`. `on_progress` is called before the sitemaps are read, and before each page.
pub fn audit(
    site: &mut dyn Site,
    options: &AuditOptions<'_>,
    mut on_progress: impl FnMut(Progress),
) -> AuditReport {
    let mut auditor = Auditor::new(site, options);

    let robots = read_own_robots(&mut auditor);
    let policy = robots.policy_for(options.agent);
    auditor.set_delay(delay_between_requests(options, &policy));
    auditor.site_has_rules = robots.groups(policy.profile()).next().is_some();
    auditor.origins.insert(&options.start, Some(policy));

    auditor.discover(&options.start);
    on_progress(Progress::of(&auditor, 0));
    if options.scope != Scope::Page {
        read_sitemaps(&mut auditor, &robots);
    }
    crawl(&mut auditor, &mut on_progress);
    conclude(auditor)
}

fn delay_between_requests(options: &AuditOptions<'_>, policy: &Policy) -> Duration {
    if let Some(delay) = options.delay {
        return delay;
    }
    match options.scope {
        Scope::Site { .. } => policy.requested_crawl_delay().unwrap_or(DEFAULT_DELAY),
        // One page costs the server no more than one visitor does.
        Scope::Page => Duration::ZERO,
    }
}
