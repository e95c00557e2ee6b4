//! Bytes held for each parsed file.
//!
//! This is a program of its own, because counting allocations slows them down.

use fast_robots::RobotsTxt;
use kapu::{Crawler, Policy, Robots};
use kapu_bench::{print_heading, real_files};
use texting_robots::Robot;

const AGENT: &str = "Googlebot";

/// Bytes held for all files together.
#[derive(Default)]
struct Totals {
    kapu_robots: i64,
    kapu_policy: i64,
    text: i64,
    fast_robots: i64,
    fast_robots_matcher: i64,
    texting_robots: i64,
}

impl Totals {
    fn add(&mut self, file: &[u8]) {
        let text = String::from_utf8_lossy(file);
        let parsed = RobotsTxt::parse(&text);
        let parsed_size = bytes_held(|| RobotsTxt::parse(&text));

        self.kapu_robots += bytes_held(|| Robots::parse(file));
        self.kapu_policy += bytes_held(|| used_policy(file));
        self.text += text.len() as i64;
        self.fast_robots += parsed_size;
        // The matcher borrows the parsed file, so both are held.
        self.fast_robots_matcher += parsed_size + bytes_held(|| parsed.matcher());
        self.texting_robots += bytes_held(|| Robot::new(AGENT, file));
    }
}

/// A policy that has been asked something, so that it holds whatever it makes on first use.
fn used_policy(file: &[u8]) -> Policy {
    let policy = Robots::parse(file).policy(AGENT);
    policy.check("/");
    policy.crawl_delay();
    policy
}

/// The size of what `build` returns, with all that it owns.
///
/// It is negative if `build` frees more than it keeps, such as scratch space of an earlier call.
fn bytes_held<T>(build: impl FnOnce() -> T) -> i64 {
    let mut kept_alive = None;
    let allocations = allocation_counter::measure(|| kept_alive = Some(build()));
    allocations.bytes_current + size_of::<T>() as i64
}

fn main() {
    let files = real_files();
    // The list of crawlers is loaded once for the process, so no file is charged for it.
    Crawler::all();
    let mut totals = Totals::default();
    for file in &files {
        totals.add(&file.bytes);
    }

    let peer = totals.fast_robots + totals.text;
    let rows = [
        ("kapu: a cached `Policy`, with its `Robots`", totals.kapu_policy),
        ("kapu: the `Robots` alone", totals.kapu_robots),
        ("fast-robots: its parse, and the text that it borrows", peer),
        ("The same with its `.matcher()`", totals.fast_robots_matcher + totals.text),
        ("texting_robots", totals.texting_robots),
    ];
    print_heading(&["", "Bytes for each file", "Share of fast-robots'"]);
    for (name, total) in rows {
        let bytes_per_file = total / files.len() as i64;
        let share = total as f64 / peer as f64;
        println!("| {name} | {bytes_per_file} | {share:.2} |");
    }
}
