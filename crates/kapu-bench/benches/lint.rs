//! Linting with the default rules, beside parsing.

use std::hint::black_box;

use kapu::Robots;
use kapu_author::lint::{Selection, lint};
use kapu_bench::{print_heading, race, real_files};
use kapu_testkit::generate::large_site;

fn main() {
    let (files, selection) = (real_files(), Selection::default());
    let run = |bytes: &[u8]| drop(black_box(lint(bytes, &selection)));
    print_heading(&["", "Result"]);

    let [linting, parsing] =
        race([&mut || files.iter().for_each(|file| run(&file.bytes)), &mut || {
            files.iter().for_each(|file| drop(black_box(Robots::parse(&file.bytes))))
        }]);
    println!(
        "| All real files | {:.0} ms, {:.0}× parsing them |",
        linting * 1e3,
        linting / parsing
    );

    let [small, large] = [2_500, 25_000].map(large_site);
    let [small, large] =
        race([&mut || run(small.as_bytes()), &mut || run(large.as_bytes())]).map(|time| time * 1e3);
    println!("| 2,500 → 25,000 rules | {small:.0} → {large:.0} ms, {:.1}× |", large / small);
}
