//! Linting with the default rules, beside parsing.

use std::hint::black_box;

use kapu::Robots;
use kapu_author::lint::{Selection, lint};
use kapu_bench::{milliseconds, print_heading, race, real_files};
use kapu_testkit::RealFile;
use kapu_testkit::generate::large_site;

fn main() {
    let files = real_files();
    let selection = Selection::default();
    print_heading(&["", "Result"]);
    bench_real_files(&files, &selection);
    bench_growth(&selection);
}

fn run_lint(file: &[u8], selection: &Selection) {
    black_box(lint(file, selection));
}

fn bench_real_files(files: &[RealFile], selection: &Selection) {
    let mut lint_all = || {
        for file in files {
            run_lint(&file.bytes, selection);
        }
    };
    let mut parse_all = || {
        for file in files {
            black_box(Robots::parse(&file.bytes));
        }
    };
    let [lint_time, parse_time] = race([&mut lint_all, &mut parse_all]).map(milliseconds);
    let ratio = lint_time / parse_time;
    println!("| All real files | {lint_time:.0} ms, {ratio:.0}× parsing them |");
}

/// How the time grows when the file has ten times the rules.
fn bench_growth(selection: &Selection) {
    let small = large_site(2_500);
    let large = large_site(25_000);
    let mut lint_small = || run_lint(small.as_bytes(), selection);
    let mut lint_large = || run_lint(large.as_bytes(), selection);
    let [small_time, large_time] = race([&mut lint_small, &mut lint_large]).map(milliseconds);
    let growth = large_time / small_time;
    println!("| 2,500 → 25,000 rules | {small_time:.0} → {large_time:.0} ms, {growth:.1}× |");
}
