//! Comparing a file with an edited copy, for all crawlers.

use std::hint::black_box;
use std::time::Instant;

use kapu::{Agent, Outcome, Profile, Robots};
use kapu_bench::{median, milliseconds, print_heading, race, real_files};
use kapu_testkit::generate::{explosive_pair, large_site, without_line};

const RUNS: usize = 5;

fn main() {
    print_heading(&["", "Result"]);
    bench_real_files();
    bench_growth("prefix", "Disallow: /zz/new");
    bench_growth("wildcard", "Allow: /*.jpeg$");
    bench_explosive_pair();
}

/// From bytes to the answer, as `kapu diff` does it.
fn diff(old: &[u8], new: &[u8]) -> Outcome {
    let old = Robots::parse(old);
    let new = Robots::parse(new);
    let agents = Agent::everyone(&[&old, &new], None);
    black_box(old.diff(&new, &agents)).outcome()
}

fn median_seconds<T>(job: impl Fn() -> T) -> f64 {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let start = Instant::now();
        black_box(job());
        times.push(start.elapsed().as_secs_f64());
    }
    median(times)
}

fn bench_real_files() {
    let mut times = Vec::new();
    let mut shares = Vec::new();
    for file in real_files() {
        let Some(edited) = without_middle_rule(&file.bytes) else { continue };
        let diff_time = milliseconds(median_seconds(|| diff(&file.bytes, &edited)));
        let parse_time = milliseconds(median_seconds(|| Robots::parse(&file.bytes)));
        let hundred_parses_plus_1_ms = 100.0 * parse_time + 1.0;
        times.push(diff_time);
        shares.push(diff_time / hundred_parses_plus_1_ms);
    }
    let slowest = times.iter().copied().fold(0.0, f64::max);
    println!("| Real file, middle rule deleted: median | {:.2} ms |", median(times));
    println!("| The same, as a share of 100 parses plus 1 ms | {:.2} |", median(shares));
    println!("| The same, slowest file | {slowest:.0} ms |");
}

/// `None` if the file has no rules.
fn without_middle_rule(file: &[u8]) -> Option<Vec<u8>> {
    let robots = Robots::parse(file);
    let rules: Vec<_> = robots.groups(Profile::Google).flat_map(|group| group.rules()).collect();
    let middle = rules.get(rules.len() / 2)?;
    Some(without_line(file, middle.line()))
}

/// How the time grows when the files have ten times the rules.
fn bench_growth(kind: &str, new_rule: &str) {
    let small = EditedSite::new(2_500, new_rule);
    let large = EditedSite::new(25_000, new_rule);
    let seconds = race([&mut || small.diff(), &mut || large.diff()]);
    let [small_time, large_time] = seconds.map(milliseconds);
    let growth = large_time / small_time;
    println!(
        "| One rule replaced by a {kind}, 2,500 → 25,000 rules \
         | {small_time:.0} → {large_time:.0} ms, {growth:.1}× |"
    );
}

/// A large file, and a copy in which the first Disallow is commented out and a new rule stands.
struct EditedSite {
    old: String,
    new: String,
}

impl EditedSite {
    fn new(rule_count: usize, new_rule: &str) -> Self {
        let old = large_site(rule_count);
        let new = old.replacen("Disallow:", &format!("{new_rule}\n#"), 1);
        assert!(new.len() <= Robots::SIZE_LIMIT);
        Self { old, new }
    }

    fn diff(&self) {
        assert_eq!(diff(self.old.as_bytes(), self.new.as_bytes()), Outcome::Different);
    }
}

fn bench_explosive_pair() {
    let [old, new] = explosive_pair().map(String::into_bytes);
    let outcome = diff(&old, &new);
    let seconds = median_seconds(|| diff(&old, &new));
    println!("| Built to explode | {outcome} after {seconds:.1} s |");
}
