//! Lint, rewrites and edits on the files of real sites, judged by Google's own matcher.

use std::collections::BTreeSet;

use fastrand::Rng;
use kapu::{Crawler, Profile, Purpose, Robots};
use kapu_author::Refusal;
use kapu_author::edit::{Request, edit};
use kapu_author::lint::{Selection, all_rules, lint};
use kapu_testkit::generate::{pick, urls_near_rules};
use kapu_testkit::{Data, Google};

use crate::edit::{crawlers, paths};
use crate::rewrites::Rewrite;

/// No file names it, so it obeys `*`.
const UNNAMED_AGENT: &str = "examplebot";

/// An agent, and a URL to ask about.
type Check<'a> = (&'a str, String);

/// URLs near the rules of `file`. Half are for agents that it names.
fn checks_near_rules<'a>(robots: &'a Robots, file: &[u8]) -> Vec<Check<'a>> {
    let mut agents = tokens_for_google(robots);
    agents.push(UNNAMED_AGENT);
    let rng = &mut Rng::with_seed(0);
    let mut checks = Vec::new();
    for url in urls_near_rules(rng, &[file], 100) {
        let agent = if rng.bool() { UNNAMED_AGENT } else { pick(rng, &agents) };
        checks.push((agent, url));
    }
    checks
}

/// The names in the file, as far as Google's matcher reads them.
fn tokens_for_google(robots: &Robots) -> Vec<&str> {
    let ends_token = |c: char| !c.is_ascii_alphabetic() && !matches!(c, '-' | '_');
    let lines = robots.groups(Profile::Google).flat_map(|group| group.agents());
    let tokens = lines.filter_map(|line| line.value().split(ends_token).next());
    tokens.filter(|token| !token.is_empty()).collect()
}

/// Whether each check is allowed.
fn verdicts(google: &mut Google, file: &[u8], checks: &[Check<'_>]) -> Vec<bool> {
    google.check(file, checks).into_iter().map(|(is_allowed, _line)| is_allowed).collect()
}

fn comments(file: &[u8]) -> BTreeSet<&[u8]> {
    let mut comments = BTreeSet::new();
    for line in file.split(|byte| matches!(byte, b'\n' | b'\r')) {
        if let Some(start) = line.iter().position(|&byte| byte == b'#') {
            comments.insert(line[start..].trim_ascii());
        }
    }
    comments
}

fn is_no_robots_txt(file: &[u8]) -> bool {
    let findings = lint(file, &Selection::only(all_rules().iter().copied()));
    findings.iter().any(|finding| finding.rule.name == "not-robots-txt")
}

#[test]
fn rewrites_settle_keep_comments_and_change_no_verdict() {
    let (Some(data), Some(mut google)) = (Data::from_env(), Google::from_env()) else { return };
    let files = data.real_files();
    for rewrite in Rewrite::HARMLESS {
        let mut changed_files = 0;
        for file in &files {
            let context = format!("{rewrite:?}: {}", file.name);
            let old = &file.bytes;
            let new = match rewrite.apply(old) {
                Ok(new) if new != *old => new,
                Err(Refusal::Unproved) => panic!("{context} is unproved"),
                _ => continue,
            };
            changed_files += 1;
            assert!(!is_no_robots_txt(old), "{context}");
            assert!(rewrite.apply(&new).as_ref() == Ok(&new), "{context}, the second run");
            assert_eq!(comments(&new), comments(old), "{context}");

            let robots = Robots::parse(old);
            let checks = checks_near_rules(&robots, old);
            let before = verdicts(&mut google, old, &checks);
            assert_eq!(verdicts(&mut google, &new, &checks), before, "{context}");
        }
        assert!(changed_files > 300, "{rewrite:?} changed only {changed_files} files");
    }
}

/// The terminal folds the findings of one rule and severity into one.
#[test]
fn the_median_file_has_at_most_two_kinds_of_finding() {
    let Some(data) = Data::from_env() else { return };
    let mut counts = Vec::new();
    for file in data.real_files() {
        let findings = lint(&file.bytes, &Selection::default());
        let kinds: BTreeSet<_> =
            findings.iter().map(|finding| (finding.rule.name, finding.severity)).collect();
        counts.push(kinds.len());
    }
    counts.sort_unstable();
    assert!(counts[counts.len() / 2] <= 2);
}

/// The edited file, after checking that a second run leaves it alone. `None` for a file that kapu
/// never rewrites.
fn edit_and_repeat(name: &str, file: &[u8], request: &Request) -> Option<Vec<u8>> {
    let edited = match edit(file, request) {
        Ok(edited) => edited.bytes,
        Err(Refusal::NotRobotsTxt(_) | Refusal::Utf16) => return None,
        Err(refusal) => panic!("{}: {request:?}", refusal.message(name)),
    };
    assert_eq!(edit(&edited, request).unwrap().bytes, edited, "{name}: {request:?}");
    Some(edited)
}

/// A folder that no real file mentions.
const NEW_FOLDER: &str = "/zz-test/";

/// Some checks near the rules, and some on the crawlers and the folder that the edits are about.
fn checks_for_edits<'a>(robots: &'a Robots, file: &[u8]) -> Vec<Check<'a>> {
    let mut checks = checks_near_rules(robots, file);
    checks.truncate(40);
    let mut agents = vec!["GPTBot", "CCBot", "omgili"];
    agents.extend(checks.iter().rev().take(7).map(|(agent, _)| agent));
    for agent in agents {
        checks.push((agent, "/".to_owned()));
        checks.push((agent, NEW_FOLDER.to_owned()));
    }
    checks
}

/// On each real file, `request` must block what `is_target` picks, and change no other verdict.
fn assert_blocks_exactly(request: &Request, is_target: impl Fn(&Check<'_>) -> bool) {
    let (Some(data), Some(mut google)) = (Data::from_env(), Google::from_env()) else { return };
    for file in data.real_files() {
        let Some(edited) = edit_and_repeat(&file.name, &file.bytes, request) else { continue };
        let robots = Robots::parse(&file.bytes);
        let checks = checks_for_edits(&robots, &file.bytes);
        let before = verdicts(&mut google, &file.bytes, &checks);
        let after = verdicts(&mut google, &edited, &checks);
        for (index, check) in checks.iter().enumerate() {
            let expected = before[index] && !is_target(check);
            assert_eq!(after[index], expected, "{}: {check:?}", file.name);
        }
    }
}

#[test]
fn blocking_a_purpose_blocks_its_crawlers_and_no_others() {
    let request = Request { block: crawlers(["ai-training"]), ..Request::default() };
    assert_blocks_exactly(&request, |(agent, _)| {
        Crawler::with_purpose(Purpose::AiTraining)
            .any(|crawler| crawler.token().eq_ignore_ascii_case(agent))
    });
}

#[test]
fn disallowing_a_folder_blocks_that_and_nothing_else() {
    let request = Request { disallow: paths([NEW_FOLDER]), ..Request::default() };
    assert_blocks_exactly(&request, |(_, url)| url == NEW_FOLDER);
}

#[test]
fn every_kind_of_edit_works_and_settles() {
    let Some(data) = Data::from_env() else { return };
    let requests = [
        Request { block: crawlers(["Googlebot"]), ..Request::default() },
        Request { unblock: crawlers(["seo"]), ..Request::default() },
        Request { allow: paths(["/wp-admin/x"]), ..Request::default() },
        Request { crawl_delay: Some("3".into()), ..Request::default() },
        Request { content_signals: vec!["ai-train=no".into()], ..Request::default() },
        Request {
            agents: crawlers(["Bingbot", "Googlebot"]),
            disallow: paths(["/zz/"]),
            crawl_delay: Some("3".into()),
            ..Request::default()
        },
    ];
    // The requests take turns, which keeps the test short.
    for (file, request) in data.real_files().iter().zip(requests.iter().cycle()) {
        edit_and_repeat(&file.name, &file.bytes, request);
    }
}
