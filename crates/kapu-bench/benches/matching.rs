//! Parsing and checking real files: kapu, both modes of fast-robots, and texting_robots.

use std::collections::{BTreeMap, BTreeSet};
use std::hint::black_box;

use fast_robots::RobotsTxt;
use kapu::{Profile, Robots};
use kapu_bench::{print_heading, race, real_files};
use kapu_testkit::{RealCheck, RealFile};
use texting_robots::Robot;

/// fast-robots takes only valid UTF-8 and only paths, so both are made ready outside the timing.
struct Site<'a> {
    file: &'a RealFile,
    text: String,
}

fn path(check: &RealCheck) -> &str {
    check.url.strip_prefix("https://example.com").expect("all checks use that origin")
}

fn main() {
    let files = real_files();
    let mut sites: Vec<_> = (files.iter().filter(|file| !file.checks.is_empty()))
        .map(|file| Site { file, text: String::from_utf8_lossy(&file.bytes).into_owned() })
        .collect();
    let checks: usize = sites.iter().map(|site| site.file.checks.len()).sum();
    println!("{} files, {checks} checks; nanoseconds for each check or file", sites.len());
    print_heading(&[
        "",
        "kapu",
        "fast-robots",
        "its `.matcher()`",
        "texting_robots",
        "memchr",
        "kapu's lead",
    ]);

    check("Check", &sites, path);
    check("Check, full URLs", &sites, |check| &check.url);
    parse(&sites);
    parse_and_check_once("Parse and one check", &sites, |check| (&check.agent, path(check)));
    let header = |agent| format!("Mozilla/5.0 (compatible; {agent}/2.1; +https://example.com/bot)");
    let agents = BTreeSet::from_iter(files.iter().flat_map(|file| &file.checks).map(|c| &c.agent));
    let headers = BTreeMap::from_iter(agents.into_iter().map(|agent| (agent, header(agent))));
    parse_and_check_once("The same, whole header and full URL", &sites, |check| {
        (&headers[&check.agent], &check.url)
    });

    let rules =
        |bytes| Robots::parse(bytes).groups(Profile::Google).flat_map(|g| g.rules()).count();
    sites.sort_by_cached_key(|site| std::cmp::Reverse(rules(&site.file.bytes)));
    check("Check, 20 files with most rules", &sites[..20], path);
}

/// The floor for parsing: finding the line ends.
fn line_ends(bytes: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', bytes).fold(0, |sum, at| sum ^ at)
}

fn each<T, R>(items: &[T], job: impl Fn(&T) -> R) {
    for item in items {
        black_box(job(black_box(item)));
    }
}

fn print_row(name: &str, count: usize, seconds: [f64; 5]) {
    let [kapu, plain, matcher, texting, floor] = seconds.map(|time| time * 1e9 / count as f64);
    let lead = plain.min(matcher) / kapu;
    println!(
        "| {name} | {kapu:.0} | {plain:.0} | {matcher:.0} | {texting:.0} | {floor:.0} | {lead:.1}× |"
    );
}

fn check(name: &str, sites: &[Site<'_>], kapu_input: fn(&RealCheck) -> &str) {
    let parsed: Vec<_> = sites.iter().map(|site| RobotsTxt::parse(&site.text)).collect();
    let robots: Vec<_> = sites.iter().map(|site| Robots::parse(&site.file.bytes)).collect();
    let matchers: Vec<_> = parsed.iter().map(RobotsTxt::matcher).collect();
    // One job for each file and agent, since a crawler keeps one policy for each site.
    let jobs: Vec<_> = (sites.iter().enumerate())
        .flat_map(|(index, site)| {
            let agents = BTreeSet::from_iter(site.file.checks.iter().map(|c| c.agent.as_str()));
            agents.into_iter().map(move |agent| (index, &site.file.bytes, agent))
        })
        .collect();
    let urls = |index: usize, agent: &str, form: fn(&RealCheck) -> &str| -> Vec<String> {
        let checks = sites[index].file.checks.iter().filter(|check| check.agent == agent);
        checks.map(|check| form(check).to_owned()).collect()
    };
    let policies =
        Vec::from_iter(jobs.iter().map(|&(index, _, agent)| {
            (robots[index].policy(agent), urls(index, agent, kapu_input))
        }));
    let plain =
        Vec::from_iter(jobs.iter().map(|&(i, _, agent)| (&parsed[i], agent, urls(i, agent, path))));
    let indexed = Vec::from_iter(
        jobs.iter().map(|&(i, _, agent)| (&matchers[i], agent, urls(i, agent, path))),
    );
    // It refuses a few files, whose checks then cost it nothing.
    let texting = Vec::from_iter(jobs.iter().filter_map(|&(index, bytes, agent)| {
        Some((Robot::new(agent, bytes).ok()?, urls(index, agent, path)))
    }));
    let seconds = race([
        &mut || each(&policies, |(policy, urls)| each(urls, |url| policy.is_allowed(url))),
        &mut || each(&plain, |(file, agent, urls)| each(urls, |url| file.is_allowed(agent, url))),
        &mut || each(&indexed, |(file, agent, urls)| each(urls, |url| file.is_allowed(agent, url))),
        &mut || each(&texting, |(robot, urls)| each(urls, |url| robot.allowed(url))),
        // The floor for a check: one pass over the URL.
        &mut || each(&policies, |(_, urls)| each(urls, |url| memchr::memchr(b'#', url.as_bytes()))),
    ]);
    print_row(name, policies.iter().map(|(_, urls)| urls.len()).sum(), seconds);
}

fn parse(sites: &[Site<'_>]) {
    let seconds = race([
        &mut || each(sites, |site| Robots::parse(&site.file.bytes)),
        &mut || each(sites, |site| drop(black_box(RobotsTxt::parse(&site.text)))),
        &mut || each(sites, |site| drop(black_box(RobotsTxt::parse(&site.text).matcher()))),
        &mut || each(sites, |site| Robot::new("Googlebot", &site.file.bytes)),
        &mut || each(sites, |site| line_ends(&site.file.bytes)),
    ]);
    print_row("Parse", sites.len(), seconds);
}

/// `kapu_input` gives the agent and the URL. The peers always get a token and a path.
fn parse_and_check_once<'a>(
    name: &str,
    sites: &[Site<'a>],
    kapu_input: impl Fn(&'a RealCheck) -> (&'a String, &'a str),
) {
    // A different check for each file, so that every agent has its share.
    let checks = (sites.iter().enumerate())
        .map(|(index, site)| (site, &site.file.checks[index % site.file.checks.len()]));
    let ours = Vec::from_iter(checks.clone().map(|(site, c)| (&site.file.bytes, kapu_input(c))));
    let jobs =
        Vec::from_iter(checks.map(|(site, c)| (&site.file.bytes, &site.text, &c.agent, path(c))));
    let seconds = race([
        &mut || each(&ours, |(bytes, (agent, url))| Robots::parse(bytes).is_allowed(agent, url)),
        &mut || each(&jobs, |(_, text, agent, url)| RobotsTxt::parse(text).is_allowed(agent, url)),
        &mut || {
            each(&jobs, |(_, text, agent, url)| {
                RobotsTxt::parse(text).matcher().is_allowed(agent, url)
            });
        },
        &mut || {
            each(&jobs, |(bytes, _, agent, url)| Robot::new(agent, bytes).map(|r| r.allowed(url)))
        },
        &mut || each(&ours, |(bytes, _)| line_ends(bytes)),
    ]);
    print_row(name, jobs.len(), seconds);
}
