use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "rule-outside-group",
    severity: Severity::Error,
    is_default: true,
    fix: "unsafe",
    summary: "A rule before any User-agent line",
    explanation: "A rule applies to the crawlers named above it. With none named, every crawler \
        drops it.",
    bad: "Disallow: /admin/",
    good: "User-agent: *\nDisallow: /admin/",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    // If a User-agent line is there but faulty, that is the mistake to report.
    let above_groups = file.lines.iter().take_while(|line| line.meant != Some(Key::UserAgent));
    let orphans =
        above_groups.filter(|line| line.is_legible && (line.is_rule() || line.is(Key::CrawlDelay)));
    let orphans = Vec::from_iter(orphans);
    let has_rules = orphans.iter().any(|line| line.is_rule());
    let blocks = orphans.iter().any(|line| !line.is(Key::Allow) && !line.value.is_empty());
    for (index, line) in orphans.into_iter().enumerate() {
        let finding = report
            .line(line, "no User-agent line stands above this one, so every crawler ignores it")
            .help("put `User-agent: *` above it, or move it into a group")
            .lower_if(!blocks, Severity::Note);
        // A group without a rule would swallow the next one.
        if index == 0 && has_rules {
            finding.fix(Safety::Unsafe, || {
                [Splice::insert(line.start, format!("User-agent: *{}", file.newline))]
            });
        }
    }
}
