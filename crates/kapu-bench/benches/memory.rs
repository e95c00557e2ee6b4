//! Bytes held for each parsed file.
//!
//! This is a program of its own, because counting allocations slows them down.

use fast_robots::RobotsTxt;
use kapu::{Crawler, Robots};
use kapu_bench::{print_heading, real_files};
use texting_robots::Robot;

const AGENT: &str = "Googlebot";

/// Bytes held for all files together.
#[derive(Default)]
struct Totals {
    kapu_robots: i64,
    kapu_policy: i64,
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
        self.kapu_policy += bytes_held(|| Robots::parse(file).policy(AGENT));
        self.fast_robots += parsed_size;
        // The matcher borrows the parsed file, so both are held.
        self.fast_robots_matcher += parsed_size + bytes_held(|| parsed.matcher());
        self.texting_robots += bytes_held(|| Robot::new(AGENT, file));
    }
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

    let rows = [
        ("kapu `Robots`", totals.kapu_robots),
        ("kapu `Policy`, with its `Robots`", totals.kapu_policy),
        ("fast-robots, without the text that it borrows", totals.fast_robots),
        ("its `.matcher()`, likewise", totals.fast_robots_matcher),
        ("texting_robots", totals.texting_robots),
    ];
    print_heading(&["", "Bytes for each file", "Share of fast-robots'"]);
    for (name, total) in rows {
        let bytes_per_file = total / files.len() as i64;
        let share = total as f64 / totals.fast_robots as f64;
        println!("| {name} | {bytes_per_file} | {share:.2} |");
    }
}
