use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "retired-agent",
    severity: Severity::Note,
    is_default: true,
    fix: "",
    summary: "A retired name, with no group for its successor",
    explanation: "The operator now crawls under another name, which this file does not mention. \
        Rules for the old one no longer reach it.",
    bad: "User-agent: anthropic-ai\nDisallow: /",
    good: "User-agent: anthropic-ai\nUser-agent: ClaudeBot\nDisallow: /",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    for line in file.lines_with(Key::UserAgent) {
        let Some(old) = Crawler::find(line.agent_name()) else { continue };
        let Some(new) = old.successor().filter(|new| !new.fallbacks().contains(&old.token()))
        else {
            continue;
        };
        let (operator, new) = (new.operator(), new.token());
        if !file.names(new) {
            report
                .value(
                    line,
                    format!("{operator} now crawls as {new}, which this group does not reach"),
                )
                .help(format!("add `User-agent: {new}`"));
        }
    }
}
