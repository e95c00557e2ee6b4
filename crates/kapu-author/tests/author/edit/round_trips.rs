//! Edits can be undone: to block crawlers and unblock them again changes nothing for anybody.

use std::collections::BTreeSet;

use fastrand::Rng;
use kapu::{Access, Agent, Crawler, Outcome, Profile, Robots};
use kapu_author::Refusal;
use kapu_author::edit::{Request, Who, edit};
use kapu_testkit::Data;
use kapu_testkit::generate::{awkward_file, pick};

use super::{crawlers, paths};
use crate::rewrites::Rewrite;

/// With fallbacks, without `*`, with digits, of each profile, and purposes.
#[rustfmt::skip]
const NAMES: &[&str] = &[
    "*", "Googlebot", "Googlebot-Image", "Applebot", "AdsBot-Google", "Bingbot", "msnbot", "Yandex",
    "YandexBot", "MJ12bot", "GPTBot", "CCBot", "AhrefsBot", "ai-training", "seo", "social",
];
const NAMES_IN_FILES: usize = 13;

/// How the round trips of one test went.
#[derive(Debug, Default)]
struct Tally {
    /// What is done to the file while it is blocked.
    rewrite: Option<Rewrite>,
    made: usize,
    same_bytes: usize,
    refused: usize,
}

impl Tally {
    /// Blocks `names` one after another, and unblocks them in a random order.
    fn try_round_trip(&mut self, label: &str, file: &[u8], names: &[&str], rng: &mut Rng) {
        let old = Robots::parse(file);
        let mut blocked: Vec<_> = names.iter().map(|name| Who::parse(name).unwrap()).collect();
        blocked.retain(|who| is_let_in(&old, who));
        if blocked.is_empty() {
            return;
        }
        let mut unblocked = blocked.clone();
        rng.shuffle(&mut unblocked);
        let context = format!("{label}: block {blocked:?}, unblock {unblocked:?}");

        let blocks = blocked.into_iter().map(|who| (vec![who], Vec::new()));
        let unblocks = unblocked.into_iter().map(|who| (Vec::new(), vec![who]));
        let mut text = file.to_vec();
        for (block, unblock) in blocks.chain(unblocks) {
            if let Some(rewrite) = self.rewrite
                && block.is_empty()
            {
                text = rewrite.apply(&text).unwrap_or(text);
            }
            // It was unblocked with its purpose. A second unblock may rightly open more.
            if unblock.iter().any(|who| is_let_in(&Robots::parse(&text), who)) {
                continue;
            }
            match edit(&text, &Request { block, unblock, ..Request::default() }) {
                Ok(edited) => text = edited.bytes,
                Err(Refusal::NotRobotsTxt(_) | Refusal::Utf16 | Refusal::TooLarge) => return,
                Err(refusal) => {
                    println!("{context}: {refusal}");
                    self.refused += 1;
                    return;
                }
            }
        }
        self.made += 1;
        if text == file {
            self.same_bytes += 1;
        } else {
            assert_means_the_same(file, &text, &context);
        }
    }
}

/// Whether each of its crawlers may fetch something.
fn is_let_in(robots: &Robots, who: &Who) -> bool {
    let has_access = |token| robots.policy(token).access() != Access::None;
    match who {
        Who::Token(token) => has_access(token),
        Who::Purpose(purpose) => Crawler::with_purpose(*purpose).all(|it| has_access(it.token())),
    }
}

fn assert_means_the_same(before: &[u8], after: &[u8], context: &str) {
    let (old, new) = (Robots::parse(before), Robots::parse(after));
    let context = format!("{context}\n{}\n{}", before.escape_ascii(), after.escape_ascii());
    for profile in [None, Some(Profile::Google)] {
        let diff = old.diff(&new, &Agent::everyone(&[&old, &new], profile));
        assert_eq!(diff.outcome(), Outcome::Same, "{context}\n{:?}", diff.changes().first());
        assert!(diff.other().is_empty(), "{context}\n{:?}", diff.other());
    }
    assert_eq!(comments(after), comments(before), "{context}");
}

fn comments(file: &[u8]) -> BTreeSet<&[u8]> {
    let lines = file.split(|byte| matches!(byte, b'\n' | b'\r'));
    lines.filter_map(|line| Some(&line[line.iter().position(|&byte| byte == b'#')?..])).collect()
}

/// A file of a few groups, which share names and have settings, comments and non-ASCII paths.
fn ordinary_file(rng: &mut Rng) -> Vec<u8> {
    #[rustfmt::skip]
    const RULES: &[&str] = &[
        "Disallow: /a", "Allow: /a/b", "Disallow: /kosár/", "Allow: /kos%C3%A1r/x", "Disallow: /",
        "Allow: /", "Disallow:", "Disallow: /*.pdf$ # big", "Allow: /$",
    ];
    const EXTRAS: &[&str] =
        &["Crawl-delay: 5", "Crawl-delay: 9", "# A remark", "Sitemap: https://a.test/s.xml"];

    let mut lines = Vec::new();
    for _ in 0..rng.usize(..5) {
        for _ in 0..rng.usize(1..4) {
            lines.push(format!("User-agent: {}", pick(rng, &NAMES[..NAMES_IN_FILES])));
            // This merges what looks like two groups.
            if rng.u8(..12) == 0 {
                lines.push(pick(rng, &["", "Crawl-delay: 7"]).to_owned());
            }
        }
        let mut body: Vec<_> = (0..rng.usize(1..4)).map(|_| pick(rng, RULES)).collect();
        if rng.bool() {
            body.insert(rng.usize(..=body.len()), pick(rng, EXTRAS));
        }
        lines.extend(body.into_iter().map(str::to_owned));
        if rng.bool() {
            lines.push(String::new());
        }
    }
    lines.join(pick(rng, &["\n", "\r\n"])).into_bytes()
}

fn some_names<'a>(rng: &mut Rng, names: &[&'a str], count: usize) -> Vec<&'a str> {
    let mut names = rng.choose_multiple(names.iter().copied(), count);
    rng.shuffle(&mut names);
    names
}

#[test]
fn blocks_of_generated_files_are_undone_in_any_order() {
    let mut tally = Tally::default();
    for seed in 0..1_000 {
        let rng = &mut Rng::with_seed(seed);
        let file = ordinary_file(rng);
        let count = rng.usize(1..=3);
        let names = some_names(rng, &NAMES[..NAMES_IN_FILES + 1], count);
        tally.try_round_trip(&format!("seed {seed}"), &file, &names, rng);
    }
    println!("{tally:?}");
    assert!(tally.made > 800 && tally.refused * 100 < tally.made, "{tally:?}");
}

#[test]
fn a_block_is_undone_after_a_harmless_rewrite() {
    for rewrite in Rewrite::HARMLESS {
        let mut tally = Tally { rewrite: Some(rewrite), ..Tally::default() };
        for seed in 0..100 {
            let rng = &mut Rng::with_seed(seed);
            let file = ordinary_file(rng);
            let names = some_names(rng, &NAMES[..NAMES_IN_FILES], 2);
            tally.try_round_trip(&format!("{rewrite:?}, seed {seed}"), &file, &names, rng);
        }
        assert!(tally.made > 80 && tally.refused * 50 < tally.made, "{tally:?}");
    }
}

#[test]
fn a_block_of_a_file_full_of_mistakes_is_undone() {
    let mut tally = Tally::default();
    for seed in 0..1_000 {
        let rng = &mut Rng::with_seed(seed);
        let file = awkward_file(rng);
        let name = pick(rng, &["foo", "bar", "MJ12bot", "*", "Googlebot"]);
        tally.try_round_trip(&format!("seed {seed}"), &file, &[name], rng);
    }
    println!("{tally:?}");
    assert!(tally.made > 600 && tally.refused * 5 < tally.made, "{tally:?}");
}

#[test]
fn blocks_of_real_files_are_undone() {
    let Some(data) = Data::from_env() else { return };
    let (mut single, mut stacked) = (Tally::default(), Tally::default());
    for (seed, file) in (0..).zip(data.real_files()) {
        let rng = &mut Rng::with_seed(seed);
        let label = format!("{}, seed {seed}", file.name);
        let robots = Robots::parse(&file.bytes);
        let own_name = rng.choice(tokens_named_in(&robots)).unwrap_or("*");
        for name in [own_name, pick(rng, NAMES)] {
            single.try_round_trip(&label, &file.bytes, &[name], rng);
        }
        let names = [some_names(rng, &NAMES[..NAMES_IN_FILES], 2), vec![own_name]].concat();
        stacked.try_round_trip(&label, &file.bytes, &names, rng);
    }
    println!("single: {single:?}, stacked: {stacked:?}");
    assert!(single.refused * 200 < single.made && stacked.refused * 100 < stacked.made);
    assert!(single.same_bytes * 10 > single.made * 9);
}

/// The names in the file that an edit takes for one crawler.
fn tokens_named_in(robots: &Robots) -> Vec<&str> {
    let lines = robots.groups(Profile::Rfc9309).flat_map(|group| group.agents());
    let names = lines.map(|line| line.value());
    names.filter(|name| matches!(Who::parse(name), Ok(Who::Token(_)))).collect()
}

#[test]
fn an_edit_is_the_same_however_the_paths_of_the_file_are_spelt() {
    const ESCAPED: &str = "%C3%A1";
    for seed in 0..100 {
        let rng = &mut Rng::with_seed(seed);
        let file = String::from_utf8(ordinary_file(rng)).unwrap().replace('á', ESCAPED);
        let path = paths([pick(rng, &["/kosár/", "/kosár/x", "/kosár"])]);
        let who = crawlers([pick(rng, &NAMES[..NAMES_IN_FILES])]);
        let request = match rng.u8(..4) {
            0 => Request { allow: path, ..Request::default() },
            1 => Request { disallow: path, ..Request::default() },
            2 => Request { agents: who, disallow: path, ..Request::default() },
            _ => Request { block: who, ..Request::default() },
        };
        let [escaped, lower_case, raw] = [ESCAPED, "%c3%a1", "á"].map(|spelling| {
            let edited = edit(file.replace(ESCAPED, spelling).as_bytes(), &request).ok()?;
            Some(String::from_utf8(edited.bytes).unwrap().replace(spelling, ESCAPED))
        });
        assert_eq!((&lower_case, &raw), (&escaped, &escaped), "seed {seed}");
    }
}
