//! Explaining a file for every crawler, findings and JSON included, beside linting it.

use std::hint::black_box;
use std::time::Instant;

use kapu_api::RobotsFile;
use kapu_api::explain::{self, ExplainRequest};
use kapu_api::lint::LintOptions;
use kapu_author::lint::{Selection, lint};
use kapu_bench::{median, milliseconds, print_heading, race, real_files};
use kapu_testkit::generate::large_site;

/// Each real file is timed this often, and credited with its median.
const ROUNDS_PER_FILE: usize = 5;

fn main() {
    print_heading(&["", "Explain", "Lint alone"]);
    bench_real_files();
    bench_large_file();
}

fn run_explain(bytes: &[u8]) {
    let text = RobotsFile::new(bytes.to_vec());
    let request = ExplainRequest { text, agents: Vec::new(), lint: LintOptions::default() };
    let response = explain::run(&request).expect("no agent is given that could be refused");
    assert!(response.complete);
    black_box(serde_json::to_string(&response).expect("a response is JSON"));
}

fn run_lint(bytes: &[u8]) {
    black_box(lint(bytes, &Selection::default()));
}

fn bench_real_files() {
    let files = real_files();
    let time_each = |job: fn(&[u8])| -> Vec<f64> {
        files.iter().map(|file| median_milliseconds(job, &file.bytes)).collect()
    };
    let explain_times = time_each(run_explain);
    let lint_times = time_each(run_lint);

    let slowest = |times: &[f64]| times.iter().copied().fold(0.0, f64::max);
    let (slowest_explain, slowest_lint) = (slowest(&explain_times), slowest(&lint_times));
    println!(
        "| The median real file | {:.2} ms | {:.2} ms |",
        median(explain_times),
        median(lint_times)
    );
    println!("| The slowest real file | {slowest_explain:.0} ms | {slowest_lint:.0} ms |");
}

fn median_milliseconds(job: fn(&[u8]), bytes: &[u8]) -> f64 {
    let mut times = Vec::new();
    for _ in 0..ROUNDS_PER_FILE {
        let start = Instant::now();
        job(bytes);
        times.push(milliseconds(start.elapsed().as_secs_f64()));
    }
    median(times)
}

fn bench_large_file() {
    let file = large_site(25_000);
    let mut explain_it = || run_explain(file.as_bytes());
    let mut lint_it = || run_lint(file.as_bytes());
    let [explain_time, lint_time] = race([&mut explain_it, &mut lint_it]).map(milliseconds);
    println!("| 25,000 rules | {explain_time:.0} ms | {lint_time:.0} ms |");
}
