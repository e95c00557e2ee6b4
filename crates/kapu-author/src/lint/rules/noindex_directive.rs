use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "noindex-directive",
    severity: Severity::Error,
    is_default: true,
    fix: "",
    summary: "`Noindex` or `Nofollow` in robots.txt",
    explanation: "These belong in a page's robots meta tag or X-Robots-Tag header. Google \
        stopped reading them here in 2019. The page must stay crawlable, or nobody sees the tag.",
    bad: "User-agent: *\nNoindex: /thanks/",
    good: "User-agent: *\n# /thanks/ has <meta name=\"robots\" content=\"noindex\">\nDisallow:",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    for line in file.lines.iter().filter(|line| line.is_meta_directive()) {
        let word = line.word.to_ascii_lowercase().replace('-', "");
        report
            .line(line, format!("search engines ignore {} in robots.txt, so it does nothing for these pages", quoted(&line.word)))
            .help(format!("give them `<meta name=\"robots\" content=\"{word}\">` or the header `X-Robots-Tag: {word}`"));
    }
}
