use kapu::internal::Body;

use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "bad-encoding",
    severity: Severity::Error,
    is_default: true,
    fix: "unsafe",
    summary: "The file is UTF-16, or a rule is not UTF-8",
    explanation: "robots.txt must be UTF-8. In a UTF-16 file Google sees no rules at all. A rule \
        in an older encoding matches other bytes than the ones in today's URLs. The fix converts \
        UTF-16, and takes stray bytes for Latin-1.",
    bad: "User-agent: *\nDisallow: /caf<0xE9>/",
    good: "User-agent: *\nDisallow: /café/",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    if matches!(Body::of(file.saved), Body::Utf16 { .. }) {
        let message =
            "the file is saved as UTF-16: Google sees no rules in it, and may fetch everything";
        // The fixer converts the whole file before it looks at any line.
        return report.file(1, message).help("save it as UTF-8").fix(Safety::Unsafe, || []);
    }
    for line in file.rules().filter(|line| line.value.contains(char::REPLACEMENT_CHARACTER)) {
        let bytes = &file.text[line.value_span.clone()];
        if str::from_utf8(bytes).is_ok() {
            continue;
        }
        let finding = report.value(line, "this rule is not UTF-8, so it misses URLs that spell these letters in UTF-8, as browsers do");
        match as_latin_1(bytes) {
            Some(value) => finding.rewrite(line, &value),
            None => {
                finding.help("retype it, and save the file as UTF-8");
            }
        }
    }
}

/// Western text has lone accented letters. Runs of them point to another encoding.
fn as_latin_1(bytes: &[u8]) -> Option<String> {
    let is_western = bytes.iter().all(|&byte| byte.is_ascii() || byte >= 0xC0)
        && !bytes.array_windows().any(|run: &[u8; 3]| run.iter().all(|byte| !byte.is_ascii()));
    is_western.then(|| bytes.iter().copied().map(char::from).collect())
}
