//! Any bytes can be read as a log, and its first line as a format.
#![no_main]

use kapu::Robots;
use kapu_logs::{Analysis, Options, Template};

libfuzzer_sys::fuzz_target!(|log: &[u8]| {
    let first_line = log.utf8_chunks().next().and_then(|chunk| chunk.valid().lines().next());
    let options = Options {
        robots: Robots::parse(b"User-agent: *\nDisallow: /a\nCrawl-delay: 2"),
        draft: Some(Robots::parse(b"User-agent: *\nDisallow: /*?")),
        since: None,
        ranges: Vec::new(),
        template: first_line.and_then(|format| Template::new(format).ok()),
    };
    let mut analysis = Analysis::new(&options);
    let _ = analysis.read(log);
    let report = analysis.finish();
    let requests: u64 = report.crawlers.iter().map(|crawler| crawler.requests).sum();
    assert!(requests + report.unparsed <= report.lines);
    assert!(report.crawlers.iter().all(|crawler| crawler.violations <= crawler.requests));
});
