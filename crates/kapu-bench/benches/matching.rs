//! Parsing and checking real files: kapu, both modes of fast-robots, and texting_robots.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::hint::black_box;

use fast_robots::RobotsTxt;
use kapu::{Profile, Robots};
use kapu_bench::{CHECKS_PER_VISIT, each, nanoseconds_each, print_heading, race, real_files};
use kapu_testkit::{RealCheck, RealFile};
use texting_robots::Robot;

const COLUMNS: [&str; 7] =
    ["", "kapu", "fast-robots", "its `.matcher()`", "texting_robots", "memchr", "kapu's lead"];

fn main() {
    let files = real_files();
    let files_with_checks = files.iter().filter(|file| !file.checks.is_empty());
    let mut sites: Vec<Site<'_>> = files_with_checks.map(Site::new).collect();
    let check_count: usize = sites.iter().map(|site| site.file.checks.len()).sum();
    println!("{} files, {check_count} checks; nanoseconds for each check or file", sites.len());
    print_heading(&COLUMNS);

    bench_visit(&sites);
    bench_check("Check", &sites, UrlForm::Path);
    bench_check("Check, full URLs", &sites, UrlForm::Full);
    bench_parse(&sites);
    bench_parse_and_check("Parse and one check", &sites, |check| (&check.agent, check.path()));
    let headers = user_agent_headers(&files);
    bench_parse_and_check("The same, whole header and full URL", &sites, |check| {
        (&headers[check.agent.as_str()], &check.url)
    });

    sites.sort_by_cached_key(|site| Reverse(site.rule_count()));
    bench_check("Check, 20 files with most rules", &sites[..20], UrlForm::Path);
}

/// How a URL is handed over. The peers take only paths.
#[derive(Clone, Copy)]
enum UrlForm {
    Path,
    Full,
}

struct Site<'a> {
    file: &'a RealFile,
    /// fast-robots takes only valid UTF-8, so that is made ready outside the timing.
    text: String,
}

impl<'a> Site<'a> {
    fn new(file: &'a RealFile) -> Self {
        Self { file, text: String::from_utf8_lossy(&file.bytes).into_owned() }
    }

    fn rule_count(&self) -> usize {
        let robots = Robots::parse(&self.file.bytes);
        robots.groups(Profile::Google).flat_map(|group| group.rules()).count()
    }

    /// The URLs of one agent's checks.
    fn urls(&self, agent: &str, form: UrlForm) -> Vec<String> {
        let checks = self.file.checks.iter().filter(|check| check.agent == agent);
        match form {
            UrlForm::Path => checks.map(|check| check.path().to_owned()).collect(),
            UrlForm::Full => checks.map(|check| check.url.clone()).collect(),
        }
    }
}

/// A whole User-Agent header for each product token of the checks.
fn user_agent_headers(files: &[RealFile]) -> BTreeMap<&str, String> {
    let mut headers = BTreeMap::new();
    for check in files.iter().flat_map(|file| &file.checks) {
        let token = check.agent.as_str();
        headers.entry(token).or_insert_with(|| {
            format!("Mozilla/5.0 (compatible; {token}/2.1; +https://example.com/bot)")
        });
    }
    headers
}

/// The floor for parsing: finding the line ends. Their offsets are combined so that each is used.
fn find_line_ends(bytes: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', bytes).fold(0, |combined, offset| combined ^ offset)
}

/// The floor for a check: one pass over the URL.
fn find_fragment(url: &str) -> Option<usize> {
    memchr::memchr(b'#', url.as_bytes())
}

/// Prints the times of a race over `count` items, with the contenders in the order of [`COLUMNS`].
fn print_row(name: &str, count: usize, seconds: [f64; 5]) {
    let [kapu, fast, matcher, texting, floor] = seconds.map(|time| nanoseconds_each(time, count));
    let lead = fast.min(matcher) / kapu;
    println!(
        "| {name} | {kapu:.0} | {fast:.0} | {matcher:.0} | {texting:.0} | {floor:.0} | {lead:.1}× |"
    );
}

/// Each agent of each site, with the site's index. A crawler keeps one policy for each such pair.
fn sites_and_agents<'a>(sites: &[Site<'a>]) -> Vec<(usize, &'a str)> {
    let mut pairs = Vec::new();
    for (index, site) in sites.iter().enumerate() {
        let agents: BTreeSet<&str> = site.file.checks.iter().map(|check| &*check.agent).collect();
        for agent in agents {
            pairs.push((index, agent));
        }
    }
    pairs
}

/// Times only the checks: all that a contender can prepare is built beforehand.
fn bench_check(name: &str, sites: &[Site<'_>], kapu_form: UrlForm) {
    let parsed: Vec<_> = sites.iter().map(|site| RobotsTxt::parse(&site.text)).collect();
    let robots: Vec<_> = sites.iter().map(|site| Robots::parse(&site.file.bytes)).collect();
    let matchers: Vec<_> = parsed.iter().map(RobotsTxt::matcher).collect();
    let pairs = sites_and_agents(sites);

    // A loop for each contender, so that its data lies together in memory.
    let mut kapu = Vec::new();
    for &(index, agent) in &pairs {
        kapu.push((robots[index].policy(agent), sites[index].urls(agent, kapu_form)));
    }
    let mut fast = Vec::new();
    for &(index, agent) in &pairs {
        fast.push((&parsed[index], agent, sites[index].urls(agent, UrlForm::Path)));
    }
    let mut matcher = Vec::new();
    for &(index, agent) in &pairs {
        matcher.push((&matchers[index], agent, sites[index].urls(agent, UrlForm::Path)));
    }
    let mut texting = Vec::new();
    for &(index, agent) in &pairs {
        // It refuses a few files, whose checks then cost it nothing.
        if let Ok(robot) = Robot::new(agent, &sites[index].file.bytes) {
            texting.push((robot, sites[index].urls(agent, UrlForm::Path)));
        }
    }

    let seconds = race([
        &mut || each(&kapu, |(policy, urls)| each(urls, |url| policy.is_allowed(url))),
        &mut || each(&fast, |(file, agent, urls)| each(urls, |url| file.is_allowed(agent, url))),
        &mut || each(&matcher, |(file, agent, urls)| each(urls, |url| file.is_allowed(agent, url))),
        &mut || each(&texting, |(robot, urls)| each(urls, |url| robot.allowed(url))),
        &mut || each(&kapu, |(_, urls)| each(urls, |url| find_fragment(url))),
    ]);
    let check_count = kapu.iter().map(|(_, urls)| urls.len()).sum();
    print_row(name, check_count, seconds);
}

fn bench_parse(sites: &[Site<'_>]) {
    // What fast-robots returns borrows from the site, so it is dropped inside the closure.
    let seconds = race([
        &mut || each(sites, |site| Robots::parse(&site.file.bytes)),
        &mut || each(sites, |site| drop(black_box(RobotsTxt::parse(&site.text)))),
        &mut || each(sites, |site| drop(black_box(RobotsTxt::parse(&site.text).matcher()))),
        &mut || each(sites, |site| Robot::new("Googlebot", &site.file.bytes)),
        &mut || each(sites, |site| find_line_ends(&site.file.bytes)),
    ]);
    print_row("Parse", sites.len(), seconds);
}

/// A file that is not yet parsed, and one question about it.
struct Question<'a> {
    bytes: &'a [u8],
    text: &'a str,
    agent: &'a str,
    url: &'a str,
}

impl Question<'_> {
    fn by_kapu(&self) -> bool {
        Robots::parse(self.bytes).is_allowed(self.agent, self.url)
    }

    fn by_fast_robots(&self) -> bool {
        RobotsTxt::parse(self.text).is_allowed(self.agent, self.url)
    }

    fn by_fast_robots_matcher(&self) -> bool {
        RobotsTxt::parse(self.text).matcher().is_allowed(self.agent, self.url)
    }

    fn by_texting_robots(&self) -> Option<bool> {
        let robot = Robot::new(self.agent, self.bytes).ok()?;
        Some(robot.allowed(self.url))
    }
}

/// `kapu_input` gives kapu's agent and URL. The peers always get a token and a path.
fn bench_parse_and_check<'a>(
    name: &str,
    sites: &[Site<'a>],
    kapu_input: impl Fn(&'a RealCheck) -> (&'a str, &'a str),
) {
    let mut kapu_questions = Vec::new();
    let mut peer_questions = Vec::new();
    for (index, Site { file, text }) in sites.iter().enumerate() {
        // A different check for each file, so that every agent has its share.
        let check = &file.checks[index % file.checks.len()];
        let bytes = &file.bytes;
        let (agent, url) = kapu_input(check);
        kapu_questions.push(Question { bytes, text, agent, url });
        peer_questions.push(Question { bytes, text, agent: &check.agent, url: check.path() });
    }

    let seconds = race([
        &mut || each(&kapu_questions, Question::by_kapu),
        &mut || each(&peer_questions, Question::by_fast_robots),
        &mut || each(&peer_questions, Question::by_fast_robots_matcher),
        &mut || each(&peer_questions, Question::by_texting_robots),
        &mut || each(&kapu_questions, |question| find_line_ends(question.bytes)),
    ]);
    print_row(name, sites.len(), seconds);
}

/// All that a crawler does for one site: it parses the file, prepares, and checks some URLs.
struct Visit<'a> {
    site: &'a Site<'a>,
    agent: &'a str,
    paths: Vec<&'a str>,
}

impl Visit<'_> {
    fn by_kapu(&self) {
        let policy = Robots::parse(&self.site.file.bytes).policy(self.agent);
        each(&self.paths, |path| policy.is_allowed(path));
    }

    fn by_fast_robots(&self) {
        let file = RobotsTxt::parse(&self.site.text);
        each(&self.paths, |path| file.is_allowed(self.agent, path));
    }

    fn by_fast_robots_matcher(&self) {
        let file = RobotsTxt::parse(&self.site.text);
        let matcher = file.matcher();
        each(&self.paths, |path| matcher.is_allowed(self.agent, path));
    }

    fn by_texting_robots(&self) {
        if let Ok(robot) = Robot::new(self.agent, &self.site.file.bytes) {
            each(&self.paths, |path| robot.allowed(path));
        }
    }

    fn floor(&self) -> usize {
        each(&self.paths, |path| find_fragment(path));
        find_line_ends(&self.site.file.bytes)
    }
}

fn bench_visit(sites: &[Site<'_>]) {
    let mut visits = Vec::new();
    for (index, site) in sites.iter().enumerate() {
        // Other checks for each file, so that every agent and kind of URL has its share.
        let first = index % site.file.checks.len();
        let checks = site.file.checks.iter().cycle().skip(first);
        let paths = checks.take(CHECKS_PER_VISIT).map(RealCheck::path).collect();
        visits.push(Visit { site, agent: &site.file.checks[first].agent, paths });
    }

    let seconds = race([
        &mut || each(&visits, Visit::by_kapu),
        &mut || each(&visits, Visit::by_fast_robots),
        &mut || each(&visits, Visit::by_fast_robots_matcher),
        &mut || each(&visits, Visit::by_texting_robots),
        &mut || each(&visits, Visit::floor),
    ]);
    print_row("A visit: parse, `policy`, ten checks", sites.len(), seconds);
}
