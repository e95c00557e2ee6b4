use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "merged-groups",
    severity: Severity::Warning,
    is_default: true,
    fix: "unsafe",
    summary: "A group without a rule takes on the next group's rules",
    explanation: "Only an Allow or Disallow ends a list of User-agent lines. A Crawl-delay or a \
        blank line does not, so the crawlers above it share the rules below.",
    bad: "User-agent: Bingbot\nCrawl-delay: 5\n\nUser-agent: BadBot\nDisallow: /",
    good: "User-agent: Bingbot\nCrawl-delay: 5\nDisallow:\n\nUser-agent: BadBot\nDisallow: /",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    for group in file.groups() {
        let Some(rule) = group.prohibitions().next() else { continue };
        let heading = group.lines.iter().take_while(|line| !line.is_rule());
        let heading = Vec::from_iter(heading.filter(|line| !line.is_comment()));
        let lists = Vec::from_iter(
            heading.chunk_by(|above, line| above.is(Key::UserAgent) || !line.is(Key::UserAgent)),
        );
        let Some((own, others)) = lists.split_last() else { continue };
        let is_named_again = |name: &str| {
            own.iter()
                .any(|line| line.is(Key::UserAgent) && line.agent_name().eq_ignore_ascii_case(name))
        };
        for list in others {
            let (agent, name) = (list[0], list[0].agent_name());
            // Some people put a blank line between all names, but nobody lists `*` among them.
            let looks_complete = name == "*" || list.iter().any(|line| line.is_setting());
            let Some(last) =
                list.iter().rfind(|line| line.key.is_some() || line.is_meta_directive())
            else {
                continue;
            };
            if !looks_complete || is_named_again(name) {
                continue;
            }
            let message = format!(
                "this group has no rule, so it runs on into the next: {} (line {}) also binds {}",
                quoted(&rule.content),
                rule.number,
                audience(name),
            );
            let finding = report.line(agent, message);
            if is_named_again("*") {
                // Probably just what was wanted, and an empty group would open the site.
                finding
                    .help("if that is not what you want, give it rules of its own")
                    .lower_if(true, Severity::Note);
            } else {
                finding
                    .help("end the group with its own rules, or with an empty `Disallow:`")
                    .fix(Safety::Unsafe, || {
                        [file.insert_after(last, format!("Disallow:{}", file.newline))]
                    });
            }
        }
    }
}
