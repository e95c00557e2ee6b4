//! Any bytes can be read as a log, and its first line as a format.
#![no_main]

use kapu::Robots;
use kapu_logs::{Analysis, Options, Template};

libfuzzer_sys::fuzz_target!(|log: &[u8]| {
    let options = Options {
        robots: Robots::parse(b"User-agent: *\nDisallow: /a\nCrawl-delay: 2"),
        draft: Some(Robots::parse(b"User-agent: *\nDisallow: /*?")),
        since: None,
        ranges: Vec::new(),
        template: first_line_as_template(log),
    };
    let mut analysis = Analysis::new(&options);
    // An error is a fair answer to random bytes. What was counted before it must still add up.
    let _ = analysis.read(log);
    let report = analysis.finish();

    let requests: u64 = report.crawlers.iter().map(|crawler| crawler.requests).sum();
    assert!(requests + report.unparsed <= report.lines);
    for crawler in &report.crawlers {
        assert!(crawler.violations <= crawler.requests);
    }
});

fn first_line_as_template(log: &[u8]) -> Option<Template> {
    let valid_start = log.utf8_chunks().next()?.valid();
    let first_line = valid_start.lines().next()?;
    Template::new(first_line).ok()
}
