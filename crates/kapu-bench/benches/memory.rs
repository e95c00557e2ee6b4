//! Bytes held for each parsed file. It is apart because counting allocations slows them down.

use std::mem;

use fast_robots::RobotsTxt;
use kapu::Robots;
use kapu_bench::{print_heading, real_files};

/// The size of what `build` returns, with all that it owns.
fn held<T>(build: impl FnOnce() -> T) -> usize {
    let mut kept = None;
    let counted = allocation_counter::measure(|| kept = Some(build()));
    counted.bytes_current as usize + mem::size_of::<T>()
}

fn main() {
    let files = real_files();
    kapu::Crawler::all(); // Loaded once for the process, not for each file.
    let mut totals = [0; 5];
    for file in &files {
        let text = String::from_utf8_lossy(&file.bytes);
        let parsed = RobotsTxt::parse(&text);
        let plain = held(|| RobotsTxt::parse(&text));
        let sizes = [
            held(|| Robots::parse(&file.bytes)),
            held(|| Robots::parse(&file.bytes).policy("Googlebot")),
            plain,
            plain + held(|| parsed.matcher()),
            held(|| texting_robots::Robot::new("Googlebot", &file.bytes)),
        ];
        totals.iter_mut().zip(sizes).for_each(|(total, size)| *total += size);
    }
    let names = [
        "kapu `Robots`",
        "kapu `Policy`, with its `Robots`",
        "fast-robots, without the text that it borrows",
        "its `.matcher()`, likewise",
        "texting_robots",
    ];
    print_heading(&["", "Bytes for each file", "Share of fast-robots'"]);
    for (name, total) in names.into_iter().zip(totals) {
        println!("| {name} | {} | {:.2} |", total / files.len(), total as f64 / totals[2] as f64);
    }
}
