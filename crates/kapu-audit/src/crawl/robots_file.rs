//! Reads and lints the site's own robots.txt.

use kapu::Robots;
use kapu_author::lint::{Finding, Selection, find_rule, lint};
use kapu_fetch::{Url, robots_url};

use super::origins::robots_from;
use crate::options::AuditOptions;
use crate::site::{Resource, ResourceKind, Site};
use crate::survey::RobotsFacts;

/// The file that the audit goes by: the draft if there is one, and else the site's own. If that
/// cannot be fetched, the result allows or blocks everything, as the crawler would.
pub fn read_own_robots(site: &dyn Site, options: &AuditOptions<'_>) -> (Robots, RobotsFacts) {
    let url = robots_url(&options.start);
    let response = match options.draft {
        Some(_) => None,
        None => site.get(&url, ResourceKind::Robots).ok(),
    };
    let served = response.as_ref().filter(|response| response.is_success());
    let text = options.draft.or(served.map(|response| response.body.as_slice()));

    let robots = match (options.draft, &response) {
        (Some(draft), _) => Robots::parse(draft),
        (None, Some(response)) => robots_from(response, options.agent),
        (None, None) => Robots::unavailable(),
    };
    let mut facts = RobotsFacts {
        is_out_of_reach: options.draft.is_none() && response.is_none(),
        has_groups: robots.groups(options.agent.profile()).next().is_some(),
        lint_findings: Vec::new(),
        stray_files: Vec::new(),
        absent_elsewhere: Vec::new(),
        response: None,
        url,
    };
    if options.scope.is_site() {
        if let Some(text) = text {
            facts.lint_findings = lint_findings(text, &facts.url, options);
        } else if response.as_ref().is_none_or(Resource::is_absent) {
            facts.stray_files = site.stray_robots_files(&options.start);
            // A file in the right place may be behind a password.
            facts.stray_files.retain(|stray| *stray != facts.url);
        }
    }
    (robots, RobotsFacts { response, ..facts })
}

fn lint_findings(file: &[u8], url: &Url, options: &AuditOptions<'_>) -> Vec<Finding> {
    let mut selection = Selection::default();
    for rule in options.selection.turned_on.iter().filter_map(|name| find_rule(name)) {
        selection.set(rule, true);
    }
    let mut findings = lint(file, &selection);
    if options.scope.is_staging() {
        findings.retain(|finding| finding.rule.name != "blocks-everything");
    }
    // An audit knows the host, so its own `broken-sitemap` tells better whether one is blocked.
    if options.selection.runs("broken-sitemap") {
        findings.retain(|finding| finding.rule.name != "blocked-sitemap");
    }
    findings.retain(|finding| finding.holds_for_file_at(url.as_str()));
    findings
}
