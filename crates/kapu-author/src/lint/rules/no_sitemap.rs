use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "no-sitemap",
    severity: Severity::Note,
    is_default: false,
    fix: "",
    summary: "No Sitemap line",
    explanation: "A Sitemap line lets every search engine find the list of your pages, without \
        your registering with each.",
    bad: "User-agent: *\nDisallow:",
    good: "User-agent: *\nDisallow:\n\nSitemap: https://example.com/sitemap.xml",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    if !file.lines.iter().any(|line| line.meant == Some(Key::Sitemap)) {
        report
            .file(1, "the file names no sitemap")
            .help("add a line like `Sitemap: https://example.com/sitemap.xml`");
    }
}
