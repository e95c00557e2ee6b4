//! A small harness for comparing contenders on a machine whose speed drifts.
//!
//! The contenders take turns, round after round, and each is credited with its median round.

use std::time::{Duration, Instant};

use kapu_testkit::{Data, RealFile};

const ROUNDS: usize = 15;
const SHORTEST_ROUND: Duration = Duration::from_millis(20);

/// The real files, or an exit with a message.
pub fn real_files() -> Vec<RealFile> {
    let Some(data) = Data::from_env() else {
        eprintln!("The benchmarks need KAPU_DATA; see docs/benchmarks.md.");
        std::process::exit(2);
    };
    data.real_files()
}

/// The median seconds that one call of each job takes.
pub fn race<const N: usize>(mut jobs: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut rounds = [const { Vec::new() }; N];
    for _ in 0..ROUNDS {
        for (job, times) in jobs.iter_mut().zip(&mut rounds) {
            job(); // Untimed: the previous contender has just emptied the caches.
            let (start, mut calls) = (Instant::now(), 0);
            while calls == 0 || start.elapsed() < SHORTEST_ROUND {
                job();
                calls += 1;
            }
            times.push(start.elapsed().as_secs_f64() / f64::from(calls));
        }
    }
    rounds.map(median)
}

/// The middle one of `values`.
pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Starts a Markdown table.
pub fn print_heading(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

/// The most memory that this process has had resident, in bytes. Linux only.
pub fn peak_memory() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").expect("this benchmark needs Linux");
    let line =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).expect("VmHWM is listed");
    line.trim_end_matches("kB").trim().parse::<usize>().expect("it is a number") << 10
}
