//! A small harness for comparing contenders on a machine whose speed drifts.
//!
//! The contenders take turns, round after round, and each is credited with its median round.

pub mod shapes;

use std::hint::black_box;
use std::time::{Duration, Instant};
use std::{fs, process};

use kapu_testkit::{Data, RealFile};

/// How many URLs a crawler is taken to check on one visit to a site.
pub const CHECKS_PER_VISIT: usize = 10;

const ROUNDS: usize = 15;
const SHORTEST_ROUND: Duration = Duration::from_millis(20);

/// The real files, or an exit with a message.
pub fn real_files() -> Vec<RealFile> {
    let Some(data) = Data::from_env() else {
        eprintln!("The benchmarks need KAPU_DATA; see docs/benchmarks.md.");
        process::exit(2);
    };
    data.real_files()
}

/// The median seconds that one call of each job takes.
pub fn race<const N: usize>(mut jobs: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut times_of_each_job = [const { Vec::new() }; N];
    for _ in 0..ROUNDS {
        for (job, times) in jobs.iter_mut().zip(&mut times_of_each_job) {
            times.push(time_one_round(*job));
        }
    }
    times_of_each_job.map(median)
}

/// Repeats `job` for long enough to time it, and returns the mean seconds of a call.
fn time_one_round(job: &mut dyn FnMut()) -> f64 {
    // Untimed: the previous contender has just emptied the caches.
    job();

    let start = Instant::now();
    let mut calls = 0;
    while calls == 0 || start.elapsed() < SHORTEST_ROUND {
        job();
        calls += 1;
    }
    start.elapsed().as_secs_f64() / f64::from(calls)
}

/// Runs `job` on each item, in a way that the compiler cannot skip.
pub fn each<T, R>(items: &[T], job: impl Fn(&T) -> R) {
    for item in items {
        black_box(job(black_box(item)));
    }
}

/// The middle one of `values`.
pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Converts seconds to milliseconds.
pub fn milliseconds(seconds: f64) -> f64 {
    seconds * 1e3
}

/// The nanoseconds for each of `count` items that took `seconds` together.
pub fn nanoseconds_each(seconds: f64, count: usize) -> f64 {
    seconds * 1e9 / count as f64
}

/// Starts a Markdown table.
pub fn print_heading(columns: &[&str]) {
    println!();
    println!("| {} |", columns.join(" | "));
    println!("|{}", "---|".repeat(columns.len()));
}

/// The most memory that this process has had resident, in bytes. Linux only.
pub fn peak_memory() -> usize {
    let status = fs::read_to_string("/proc/self/status").expect("this benchmark needs Linux");
    // The line reads like `VmHWM:    1234 kB`.
    let value = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let number = value.expect("VmHWM is listed").trim_end_matches("kB").trim();
    let kibibytes: usize = number.parse().expect("VmHWM is a number");
    kibibytes * 1024
}
