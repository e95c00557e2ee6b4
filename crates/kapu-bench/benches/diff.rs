//! Comparing a file with an edited copy, for all crawlers.

use std::hint::black_box;
use std::time::Instant;

use kapu::{Agent, Outcome, Profile, Robots};
use kapu_bench::{median, print_heading, race, real_files};
use kapu_testkit::generate::{explosive_pair, large_site, without_line};

/// From bytes to the answer, as `kapu diff` does it.
fn diff(old: &[u8], new: &[u8]) -> Outcome {
    let (old, new) = (Robots::parse(old), Robots::parse(new));
    black_box(old.diff(&new, &Agent::everyone(&[&old, &new], None))).outcome()
}

fn seconds<T>(job: impl Fn() -> T) -> f64 {
    let once = |_| {
        let start = Instant::now();
        black_box(job());
        start.elapsed().as_secs_f64()
    };
    median((0..5).map(once).collect())
}

fn main() {
    print_heading(&["", "Result"]);
    let (mut times, mut shares) = (Vec::new(), Vec::new());
    for file in real_files() {
        let robots = Robots::parse(&file.bytes);
        let rules: Vec<_> =
            robots.groups(Profile::Google).flat_map(|group| group.rules()).collect();
        let Some(middle) = rules.get(rules.len() / 2) else { continue };
        let edited = without_line(&file.bytes, middle.line());
        let time = seconds(|| diff(&file.bytes, &edited));
        shares.push(time / (100.0 * seconds(|| Robots::parse(&file.bytes)) + 0.001));
        times.push(time);
    }
    let slowest = times.iter().copied().fold(0.0, f64::max);
    println!("| Real file, middle rule deleted: median | {:.2} ms |", median(times) * 1e3);
    println!("| The same, as a share of 100 parses plus 1 ms | {:.2} |", median(shares));
    println!("| The same, slowest file | {:.0} ms |", slowest * 1e3);

    for (kind, rule) in [("prefix", "Disallow: /zz/new\n"), ("wildcard", "Allow: /*.jpeg$\n")] {
        let [small, large] = [2_500, 25_000].map(|count| {
            let old = large_site(count);
            let new = old.replacen("Disallow:", &format!("{rule}#"), 1);
            assert!(new.len() <= Robots::SIZE_LIMIT);
            move || assert_eq!(diff(old.as_bytes(), new.as_bytes()), Outcome::Different)
        });
        let [small, large] = race([&mut || small(), &mut || large()]).map(|time| time * 1e3);
        let growth = large / small;
        println!(
            "| One rule replaced by a {kind}, 2,500 → 25,000 rules | {small:.0} → {large:.0} ms, {growth:.1}× |"
        );
    }

    let [old, new] = explosive_pair().map(String::into_bytes);
    println!(
        "| Built to explode | {} after {:.1} s |",
        diff(&old, &new),
        seconds(|| diff(&old, &new))
    );
}
