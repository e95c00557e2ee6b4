use super::absolute_url;
use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "missing-slash",
    severity: Severity::Error,
    is_default: true,
    fix: "unsafe",
    summary: "A rule that starts with neither `/` nor `*`",
    explanation: "Every path starts with a slash, and rules are matched from the start, so this \
        rule matches nothing. To match anywhere in a URL, start with `/*`.",
    bad: "User-agent: *\nDisallow: admin/\nDisallow: .pdf$",
    good: "User-agent: *\nDisallow: /admin/\nDisallow: /*.pdf$",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    for line in file.rules().filter(|line| line.pattern().is_none()) {
        let value = &*line.value;
        if absolute_url::path_of(value).is_some() || value.starts_with('^') {
            continue;
        }
        let effect = if line.is(Key::Allow) { "allows" } else { "blocks" };
        let finding = report
            .value(line, format!("every path starts with `/`, so this rule {effect} nothing"));
        let bare = value.trim_matches(['"', '\'']).trim_start_matches("./");
        match bare.to_ascii_lowercase().as_bytes() {
            b"all" | b"none" | b"yes" | b"no" | b"everything" | b"nothing" => {
                finding.help("write `/` for the whole site, or leave the value empty for nothing");
            }
            [b'/' | b'*', ..] => finding.rewrite(line, bare),
            [b'?' | b'&' | b'.', _, ..] if !bare.contains('/') => {
                finding.rewrite(line, &format!("/*{bare}"))
            }
            [first, ..]
                if (first.is_ascii_alphanumeric() || b"_.~%".contains(first))
                    && !bare.contains([' ', '\t']) =>
            {
                finding.rewrite(line, &format!("/{bare}"));
            }
            _ => {
                finding.help("write the path, starting with `/`");
            }
        }
    }
}
