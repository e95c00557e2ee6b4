//! A site in memory, at `https://example.com`.

use std::collections::HashMap;

use kapu::Agent;
use kapu_audit::{AuditFinding, AuditOptions, Resource, ResourceKind, Scope, Site};
use kapu_fetch::Url;

pub fn text(body: &str) -> Resource {
    untyped(body).with_header("Content-Type", "text/plain")
}

pub fn html(body: &str) -> Resource {
    untyped(body).with_header("Content-Type", "text/html")
}

pub fn untyped(body: &str) -> Resource {
    Resource { body: body.into(), ..Resource::with_status(200) }
}

pub fn redirect(location: &str) -> Resource {
    Resource::with_status(301).with_header("Location", location)
}

/// A URL without a file answers 404.
pub struct TestSite {
    files: HashMap<Url, Resource>,
    pub options: AuditOptions<'static>,
}

impl TestSite {
    /// A site with an empty start page, and no robots.txt.
    pub fn new() -> Self {
        let options = AuditOptions {
            start: Url::parse("https://example.com/").unwrap(),
            agent: Agent::new("Googlebot"),
            draft: None,
            fetch_blocked: false,
            scope: Scope::Site { max_pages: 100, is_staging: false },
            delay: None,
        };
        Self { files: HashMap::new(), options }.with("/", html(""))
    }

    /// `address` is a path of the site, or a full URL.
    pub fn with(mut self, address: &str, response: Resource) -> Self {
        self.files.insert(self.options.start.join(address).unwrap(), response);
        self
    }

    pub fn with_robots(self, robots: &str) -> Self {
        self.with("/robots.txt", text(robots))
    }

    pub fn fetching_blocked_pages(mut self) -> Self {
        self.options.fetch_blocked = true;
        self
    }

    /// Each finding as `severity[rule] URL: message`.
    pub fn findings(self) -> Vec<String> {
        let report = kapu_audit::audit(&mut Files(self.files), &self.options, |_| {});
        let mut lines = Vec::new();
        for AuditFinding { severity, rule, url, message, .. } in report.findings {
            lines.push(format!("{severity}[{rule}] {url}: {message}"));
        }
        lines
    }
}

/// What [`TestSite::findings`] gives for a sound site.
pub const NO_FINDINGS: [&str; 0] = [];

struct Files(HashMap<Url, Resource>);

impl Site for Files {
    fn get(&mut self, url: &Url, _kind: ResourceKind) -> Option<Resource> {
        Some(self.0.get(url).cloned().unwrap_or(Resource::with_status(404)))
    }

    fn stray_robots_files(&mut self, _start: &Url) -> Vec<Url> {
        let is_stray = |path: &str| path.ends_with("/robots.txt") && path != "/robots.txt";
        self.0.keys().filter(|url| is_stray(url.path())).cloned().collect()
    }
}
