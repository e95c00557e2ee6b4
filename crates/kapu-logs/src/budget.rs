//! Where all crawlers together spend their requests.

use foldhash::HashMap;
use kapu::{Profile, Robots, Verdict};

use crate::report::{Report, RuleHits};
use crate::top::Top;

const LISTED: usize = 20;

pub(crate) struct Budget {
    folders: Top,
    parameters: Top,
    /// By the rule that would stop them.
    waste: Top,
    hits_by_line: HashMap<u32, u64>,
}

impl Budget {
    pub fn new() -> Self {
        Self {
            folders: Top::new(20_000),
            parameters: Top::new(20_000),
            waste: Top::new(2_000),
            hits_by_line: HashMap::default(),
        }
    }

    /// `could_be_stopped` says whether this crawler would heed a new rule.
    pub fn add(&mut self, target: &str, verdict: &Verdict<'_>, could_be_stopped: bool) {
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        self.folders.add(path.match_indices('/').nth(1).map_or("/", |(slash, _)| &path[..=slash]));
        if let Some(line) = verdict.line() {
            *self.hits_by_line.entry(line).or_default() += 1;
        }

        // A parameter on a stylesheet or a script is a version, and pages need the file.
        let could_be_stopped = could_be_stopped && !query.is_empty() && !is_asset(path);
        let pairs = query.split('&').take(50).filter(|pair| !pair.is_empty());
        let mut seen = Vec::new();
        for (index, pair) in pairs.enumerate() {
            let (name, value) =
                pair.split_once('=').map_or((pair, None), |(name, value)| (name, Some(value)));
            if seen.contains(&name) {
                continue;
            }
            seen.push(name);
            self.parameters.add(name);
            if could_be_stopped && verdict.is_allowed() && value.is_some() && is_wasteful(name) {
                let pattern = format!("/*{}{name}=", if index == 0 { '?' } else { '&' });
                if verdict.rule().is_none_or(|allow| allow.pattern().len() < pattern.len()) {
                    self.waste.add(&format!("Disallow: {pattern}"));
                }
            }
        }
    }

    pub fn finish(self, robots: &Robots, report: &mut Report) {
        for (name, top, list) in [
            ("folders", self.folders, &mut report.folders),
            ("parameters", self.parameters, &mut report.parameters),
            ("suggestions", self.waste, &mut report.suggestions),
        ] {
            *list = top.commonest(LISTED);
            report.approximate.extend(top.is_approximate.then_some(name));
        }
        let rules = robots
            .groups(Profile::Rfc9309)
            .flat_map(|group| group.rules())
            .filter(|rule| !rule.pattern().is_empty());
        let hits = |rule: kapu::Rule<'_>| {
            let requests = self.hits_by_line.get(&rule.line()).copied().unwrap_or(0);
            RuleHits { line: rule.line(), rule: rule.to_string(), requests, examples: Vec::new() }
        };
        report.rules = rules.map(hits).collect();
    }
}

fn is_asset(path: &str) -> bool {
    const ENDINGS: [&str; 11] =
        ["css", "js", "mjs", "woff", "woff2", "svg", "png", "jpg", "jpeg", "gif", "webp"];
    path.rsplit_once('.')
        .is_some_and(|(_, ending)| ENDINGS.iter().any(|known| known.eq_ignore_ascii_case(ending)))
}

/// Whether a parameter evidently sorts, filters, searches or carries a session.
fn is_wasteful(name: &str) -> bool {
    const NAMES: [&str; 12] = [
        "order",
        "orderby",
        "order_by",
        "dir",
        "sid",
        "sessid",
        "phpsessid",
        "jsessionid",
        "q",
        "s",
        "query",
        "search",
    ];
    const STARTS: [&str; 4] = ["sort", "filter", "facet", "session"];
    let name = name.to_ascii_lowercase();
    (NAMES.contains(&&*name) || STARTS.iter().any(|start| name.starts_with(start)))
        && !name.contains(['*', '$', '#', ' '])
}
