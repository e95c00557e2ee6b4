use kapu::Robots;
use kapu::internal::Lines;

use super::prelude::*;
use crate::document::text_of;

pub(super) const RULE: Rule = Rule {
    name: "too-large",
    severity: Severity::Error,
    is_default: true,
    fix: "",
    summary: "The file or a line is past an engine's limit",
    explanation: "Crawlers read the first 512,000 bytes, and Yandex ignores a larger file \
        altogether. Google cuts a line after 16,663 bytes. Yandex reports an error for more than \
        2,048 rules, or a rule of over 1,024 characters; those two are warnings here. Replace \
        long lists with prefixes or wildcards.",
    bad: "User-agent: *\n<500 KiB of rules>\nDisallow: /admin/",
    good: "User-agent: *\nDisallow: /admin/\nDisallow: /item/",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    if file.saved.len() > Robots::SIZE_LIMIT {
        let lost = Lines::new(&text_of(&file.saved[..=Robots::SIZE_LIMIT])).count() as u32;
        report
            .file(lost, format!("the file is over 512,000 bytes: Google stops reading in line {lost}, and Yandex ignores all of it"))
            .help("shorten it, with prefixes or wildcards in place of long lists");
    }
    for line in file.rules().filter(|line| line.content.len() > YANDEX_RULE_LENGTH) {
        let help = "a rule only needs the start of a URL; shorten it";
        if line.content_span.end - line.start > Lines::GOOGLE_LIMIT {
            report.line(line, "Google reads only the first 16,663 bytes of this line").help(help);
        } else if line.value.chars().count() > YANDEX_RULE_LENGTH {
            let message = "Yandex reports an error for a rule of more than 1,024 characters";
            report.line(line, message).help(help).lower_if(true, Severity::Warning);
        }
    }
    if file.lines.len() > YANDEX_RULES {
        let policy = file.robots.policy("YandexBot");
        let rule = policy.groups().flat_map(|group| group.rules()).nth(YANDEX_RULES);
        if let Some(line) = rule.and_then(|rule| file.line(rule.line())) {
            report
                .line(
                    line,
                    "Yandex reports an error for more than 2,048 rules, and this is one more",
                )
                .help("use prefixes or wildcards in place of long lists")
                .lower_if(true, Severity::Warning);
        }
    }
}

const YANDEX_RULES: usize = 2_048;
const YANDEX_RULE_LENGTH: usize = 1_024;
