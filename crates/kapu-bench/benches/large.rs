//! Generated large files of many shapes: kapu beside the better mode of fast-robots.

use fast_robots::RobotsTxt;
use kapu::Robots;
use kapu_bench::shapes::{LargeFile, SHAPES};
use kapu_bench::{CHECKS_PER_VISIT, each, nanoseconds_each, print_heading, race};

const AGENT: &str = "Googlebot";

/// One file of each size is made in each shape. The largest is within the size limit.
const RULE_COUNTS: [usize; 3] = [400, 1_000, 5_000];

fn main() {
    print_heading(&["Rules such as", "A check", "Lead", "A visit", "Lead"]);
    for shape in SHAPES {
        let files = RULE_COUNTS.map(|rule_count| shape.generate(rule_count));
        let (check, check_lead) = time_and_lead(race_checks(&files));
        let (visit, visit_lead) = time_and_lead(race_visits(&files));

        let check_count = files.iter().map(|file| file.paths.len()).sum();
        let check = nanoseconds_each(check, check_count);
        let visit = nanoseconds_each(visit, files.len()) / 1e3;
        let name = shape.name;
        println!(
            "| {name} | {check:.0} ns | {check_lead:.1}× | {visit:.0} µs | {visit_lead:.1}× |"
        );
    }
}

fn time_and_lead([kapu, fast, matcher]: [f64; 3]) -> (f64, f64) {
    (kapu, fast.min(matcher) / kapu)
}

fn race_checks(files: &[LargeFile]) -> [f64; 3] {
    let parsed: Vec<_> = files.iter().map(|file| RobotsTxt::parse(&file.text)).collect();
    let mut kapu = Vec::new();
    let mut fast = Vec::new();
    let mut matchers = Vec::new();
    for (file, parsed) in files.iter().zip(&parsed) {
        kapu.push((Robots::parse(file.text.as_bytes()).policy(AGENT), &file.paths));
        fast.push((parsed, &file.paths));
        matchers.push((parsed.matcher(), &file.paths));
    }
    race([
        &mut || each(&kapu, |(policy, paths)| each(paths, |path| policy.is_allowed(path))),
        &mut || each(&fast, |(file, paths)| each(paths, |path| file.is_allowed(AGENT, path))),
        &mut || each(&matchers, |(file, paths)| each(paths, |path| file.is_allowed(AGENT, path))),
    ])
}

fn race_visits(files: &[LargeFile]) -> [f64; 3] {
    let by_kapu = |file: &LargeFile| {
        let policy = Robots::parse(file.text.as_bytes()).policy(AGENT);
        each(&file.paths[..CHECKS_PER_VISIT], |path| policy.is_allowed(path));
    };
    let by_fast_robots = |file: &LargeFile| {
        let parsed = RobotsTxt::parse(&file.text);
        each(&file.paths[..CHECKS_PER_VISIT], |path| parsed.is_allowed(AGENT, path));
    };
    let by_its_matcher = |file: &LargeFile| {
        let parsed = RobotsTxt::parse(&file.text);
        let matcher = parsed.matcher();
        each(&file.paths[..CHECKS_PER_VISIT], |path| matcher.is_allowed(AGENT, path));
    };
    race([&mut || each(files, by_kapu), &mut || each(files, by_fast_robots), &mut || {
        each(files, by_its_matcher)
    }])
}
