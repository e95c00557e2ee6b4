use std::collections::HashSet;

use kapu::internal::compare;

use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "needs-modern-crawler",
    severity: Severity::Note,
    is_default: false,
    fix: "",
    summary: "An Allow or a wildcard that an old crawler would not honour",
    explanation: "The first crawlers knew only Disallow and plain prefixes. Every major engine \
        has long understood Allow, `*` and `$`, so this matters only if you care about old or \
        home-made ones.",
    bad: "User-agent: *\nDisallow: /*.pdf$",
    good: "User-agent: *\nDisallow: /pdf/",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    let [modern, legacy] = [Profile::Rfc9309, Profile::Legacy]
        .map(|p| file.robots.policy_for(Agent::new("*").with_profile(p)));
    let mut reported = HashSet::new();
    for change in compare(&modern, &legacy, &mut file.work()).changes() {
        let Some(line) = change.line_before().and_then(|line| file.line(line)) else { continue };
        let (feature, outcome) = match line.key {
            Some(Key::Allow) => ("Allow", "stays away from"),
            _ if line.value.contains(['*', '$']) => ("`*` or `$`", "fetches"),
            _ => continue,
        };
        if reported.insert(line.number) {
            report
                .line(
                    line,
                    format!(
                        "an old crawler does not know {feature}, and {outcome} {}",
                        quoted(change.url())
                    ),
                )
                .help("if such crawlers matter to you, use plain Disallow prefixes");
        }
    }
}
