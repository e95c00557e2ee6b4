//! Every rewrite of every real file, judged by Google's own matcher.

use std::collections::BTreeSet;

use fastrand::Rng;
use kapu::{Profile, Robots};
use kapu_author::lint::{Safety, Selection, all_rules, fix, lint};
use kapu_author::{Refusal, format, minimize};
use kapu_testkit::generate::{pick, urls_near_rules};
use kapu_testkit::{Data, Google};

/// Checks near the rules of `files`, for agents that they name and one that they do not.
pub fn checks<'a>(robots: &'a Robots, files: &[&[u8]]) -> Vec<(&'a str, String)> {
    let rng = &mut Rng::with_seed(0);
    let values =
        robots.groups(Profile::Google).flat_map(|group| group.agents()).map(|agent| agent.value());
    let tokens = values.filter_map(|value| {
        value.split(|c: char| !c.is_ascii_alphabetic() && !"-_".contains(c)).next()
    });
    let agents = Vec::from_iter(tokens.filter(|token| !token.is_empty()).chain(["examplebot"]));
    let urls = urls_near_rules(rng, files, 100);
    urls.into_iter()
        .map(|url| (if rng.bool() { "examplebot" } else { pick(rng, &agents) }, url))
        .collect()
}

fn comments(text: &[u8]) -> BTreeSet<&[u8]> {
    let lines = text.split(|&byte| byte == b'\n' || byte == b'\r');
    lines
        .filter_map(|line| Some(line[line.iter().position(|&byte| byte == b'#')?..].trim_ascii()))
        .collect()
}

#[test]
fn rewrites_settle_keep_comments_and_change_no_verdict() {
    let (Some(data), Some(mut google)) = (Data::from_env(), Google::from_env()) else { return };
    let safe_fix =
        |bytes: &[u8]| fix(bytes, &Selection::default(), Safety::Safe).map(|fixed| fixed.bytes);
    let rewrites: [&dyn Fn(&[u8]) -> _; 3] = [&safe_fix, &format, &minimize];
    let mut rewritten = [0; 3];
    for file in data.real_files() {
        let (name, robots) = (&file.name, Robots::parse(&file.bytes));
        let is_foreign = lint(&file.bytes, &Selection::only(all_rules().iter().copied()))
            .iter()
            .any(|f| f.rule.name == "not-robots-txt");
        let checks = checks(&robots, &[&file.bytes]);
        let mut verdicts = |bytes: &[u8]| {
            Vec::from_iter(google.check(bytes, &checks).iter().map(|answer| answer.0))
        };
        let before = verdicts(&file.bytes);
        for (rewrite, count) in rewrites.iter().zip(&mut rewritten) {
            match rewrite(&file.bytes) {
                Ok(new) if new != file.bytes => {
                    assert!(!is_foreign && rewrite(&new).as_ref() == Ok(&new), "{name}");
                    assert_eq!(comments(&new), comments(&file.bytes), "{name}");
                    assert_eq!(verdicts(&new), before, "{name}");
                    *count += 1;
                }
                other => assert_ne!(other, Err(Refusal::Unproved), "{name}"),
            }
        }
    }
    assert!(rewritten.iter().all(|&count| count > 300), "{rewritten:?}");
}

#[test]
fn the_median_file_prints_at_most_two_diagnostics() {
    let Some(data) = Data::from_env() else { return };
    let kinds = |bytes: &[u8]| {
        BTreeSet::from_iter(
            lint(bytes, &Selection::default()).iter().map(|f| (f.rule.name, f.severity)),
        )
        .len()
    };
    let mut counts = Vec::from_iter(data.real_files().iter().map(|file| kinds(&file.bytes)));
    counts.sort_unstable();
    assert!(counts[counts.len() / 2] <= 2);
}
