use kapu::internal::is_well_formed;

use super::prelude::*;
use super::relative_sitemap;

pub(super) const RULE: Rule = Rule {
    name: "bad-value",
    severity: Severity::Error,
    is_default: true,
    fix: "",
    summary: "A value that does not have the form its key needs",
    explanation: "Crawlers skip a Crawl-delay, Request-rate, Visit-time, Clean-param, \
        Content-Signal, Content-Usage or License that they cannot read. An empty User-agent \
        names nobody.",
    bad: "User-agent: *\nCrawl-delay: slowly",
    good: "User-agent: *\nCrawl-delay: 5",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    for line in file.lines.iter().filter(|line| line.is_legible) {
        let Some(key) = line.key else { continue };
        let is_good = match key {
            Key::UserAgent | Key::Sitemap => !line.value.is_empty(),
            Key::License => relative_sitemap::is_full_url(&line.value),
            _ => is_well_formed(key, &line.value),
        };
        if is_good {
            continue;
        }
        let (form, example) = match key {
            Key::UserAgent => ("a crawler's name, or `*`", "*"),
            Key::CrawlDelay => ("a number of seconds", "5"),
            Key::RequestRate => ("pages over time", "1/10s"),
            Key::VisitTime => ("a span of hours", "0100-0500"),
            Key::CleanParam => ("names joined by `&`, then a path", "ref&sid /shop/"),
            Key::ContentSignal => {
                ("`search`, `ai-input` or `ai-train` with yes or no", "search=yes, ai-train=no")
            }
            Key::ContentUsage => {
                ("`search`, `ai-use` or `train-ai` with y or n", "search=y, train-ai=n")
            }
            _ => ("a full URL", "https://example.com/file.xml"),
        };
        let name = key.name();
        report
            .value(line, format!("{name} needs {form}, so crawlers make nothing of this"))
            .help(format!("write it like `{name}: {example}`"))
            .lower_if(line.value.is_empty() && key != Key::UserAgent, Severity::Note);
    }
}
