//! Walks a site as one crawler would, and reports where its mechanisms contradict each other.

mod conclusion;
mod crawl;
mod directives;
mod report;
mod robots_file;
mod sitemaps;

use std::collections::HashMap;
use std::time::Duration;

use kapu::{Agent, Policy, Robots};
use kapu_fetch::Url;

pub use report::{Asset, Audit, Finding, Page};

use crate::Site;

/// What to audit, and how.
pub struct Options<'a> {
    /// The first page. Its origin is the site.
    pub start: Url,
    /// Whose view to take.
    pub agent: Agent<'a>,
    /// A robots.txt to go by in place of the site's own.
    pub draft: Option<&'a [u8]>,
    /// Read blocked pages too, which only the owner may decide.
    pub fetch_blocked: bool,
    /// The whole site, or one page.
    pub scope: Scope,
    /// The time between requests. Without one, the Crawl-delay, or else a tenth of a second.
    pub delay: Option<Duration>,
}

/// How far an audit goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Sitemaps and links within the origin.
    Site {
        /// Stop after this many pages.
        max_pages: usize,
        /// The site is meant to stay out of search.
        is_staging: bool,
    },
    /// The start page, its redirects and its assets.
    Page,
}

const USUAL_DELAY: Duration = Duration::from_millis(100);

/// `progress` is told how many pages have been read, and the report so far.
pub fn audit(
    site: &mut dyn Site,
    options: &Options<'_>,
    progress: &mut dyn FnMut(usize, &Audit),
) -> Audit {
    let mut auditor = Auditor {
        site,
        options,
        report: Audit::new(),
        places: HashMap::new(),
        policies: HashMap::new(),
        has_rules: false,
    };
    auditor.site.notes().into_iter().for_each(|note| auditor.report.note(note));
    let robots = auditor.read_own_robots();
    let policy = robots.policy_for(options.agent);
    let usual = if options.scope == Scope::Page {
        Duration::ZERO
    } else {
        policy.requested_crawl_delay().unwrap_or(USUAL_DELAY)
    };
    auditor.report.delay = options.delay.unwrap_or(usual);
    auditor.site.set_pace(auditor.report.delay);
    auditor.has_rules = robots.groups(policy.profile()).next().is_some();
    auditor.policies.insert(options.start.origin().ascii_serialization(), Some(policy));

    auditor.discover(&options.start);
    progress(0, &auditor.report);
    if options.scope != Scope::Page {
        auditor.read_sitemaps(&robots);
    }
    auditor.crawl(progress);
    auditor.conclude()
}

struct Auditor<'a> {
    site: &'a mut dyn Site,
    options: &'a Options<'a>,
    report: Audit,
    /// Where each URL is in the report's pages.
    places: HashMap<Url, usize>,
    /// By origin; `None` for one whose file is out of reach.
    policies: HashMap<String, Option<Policy>>,
    has_rules: bool,
}

impl Auditor<'_> {
    fn is_own(&self, url: &Url) -> bool {
        url.origin() == self.options.start.origin()
    }

    /// The rule that blocks `url`, in words; `None` if it is allowed, or its origin was not asked.
    fn obstacle(&self, url: &Url) -> Option<String> {
        let verdict =
            self.policies.get(&url.origin().ascii_serialization())?.as_ref()?.check(url.as_str());
        let cause =
            verdict.rule().map(|rule| format!("line {} of robots.txt ({rule})", rule.line()));
        (!verdict.is_allowed()).then(|| cause.unwrap_or("an unreachable robots.txt".into()))
    }

    fn robots_by_status(&self, file: &crate::Resource) -> Robots {
        match self.options.agent.profile().after_fetch(file.outcome, Duration::ZERO, false) {
            kapu::Guidance::UseBody => Robots::parse(&file.body),
            kapu::Guidance::AllowAll => Robots::unavailable(),
            _ => Robots::unreachable(),
        }
    }
}
