//! Analyses a log against one small robots.txt.

use kapu::Robots;
use kapu_logs::report::LogReport;
use kapu_logs::{Analysis, Options, Template};

const ROBOTS: &str = "\
User-agent: *
Disallow: /*?sort=
Disallow: /files/
";

pub const GOOGLEBOT: &str = "Mozilla/5.0 (compatible; Googlebot/2.1)";

pub fn analyse(log: impl AsRef<[u8]>) -> LogReport {
    run(log.as_ref(), None)
}

pub fn analyse_with_format(log: &str, format: &str) -> LogReport {
    run(log.as_bytes(), Some(Template::new(format).unwrap()))
}

fn run(log: &[u8], template: Option<Template>) -> LogReport {
    let options = Options { template, ..Options::new(Robots::parse(ROBOTS.as_bytes())) };
    let mut analysis = Analysis::new(&options);
    analysis.read(log).unwrap();
    analysis.finish()
}

/// Reports are compared in this form.
pub fn as_json(report: &LogReport) -> serde_json::Value {
    serde_json::to_value(report).unwrap()
}
