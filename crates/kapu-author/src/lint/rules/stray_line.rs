use super::prelude::*;
use super::unknown_directive;

pub(super) const RULE: Rule = Rule {
    name: "stray-line",
    severity: Severity::Error,
    is_default: true,
    fix: "",
    summary: "A line that is neither a directive nor a comment",
    explanation: "Crawlers skip it. Often it is a path that was wrapped onto a line of its own, \
        which leaves the Disallow above it empty or too short.",
    bad: "User-agent: *\nDisallow:\n/admin/",
    good: "User-agent: *\nDisallow: /admin/",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    for line in &file.lines {
        let is_claimed =
            line.meant.is_some() || line.is_meta_directive() || unknown_directive::applies(line);
        if line.content.is_empty() || is_claimed || line.is_garbled() {
            continue;
        }
        let is_url = line.content.starts_with("http://") || line.content.starts_with("https://");
        let is_path = line.content.starts_with('/')
            && !line.content.starts_with("//")
            && !line.content.starts_with("/* ");
        let (message, help) = match line.key {
            Some(key) => (
                format!("this looks like a remark, but Google reads it as a {} line", key.name()),
                COMMENT,
            ),
            None if is_path => (
                "crawlers skip this path, because it has no directive".into(),
                "put `Disallow:` or `Allow:` before it, on the same line",
            ),
            None if is_url => (
                "crawlers skip this URL, because it has no directive".into(),
                "if it is a sitemap, put `Sitemap:` before it, on the same line",
            ),
            None => ("crawlers skip this line, because it is not a directive".into(), COMMENT),
        };
        // A row of dashes or an HTML comment asks for nothing, so nothing is lost.
        report.line(line, message).help(help).lower_if(
            line.content.starts_with("<!--") || (!line.has_words() && !is_path),
            Severity::Note,
        );
    }
}

const COMMENT: &str = "start it with `#` to make it a comment, or delete it";
