use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "reveals-secret",
    severity: Severity::Note,
    is_default: true,
    fix: "",
    summary: "A rule that points at a backup, a key or a password file",
    explanation: "Anyone can read robots.txt, and it stops nobody from fetching a file. \
        Attackers read it for exactly such paths.",
    bad: "User-agent: *\nDisallow: /backup/customers.sql",
    good: "User-agent: *\nDisallow: /backup/",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    const ENDINGS: [&str; 12] = [
        ".sql",
        ".sql.gz",
        ".sql.zip",
        ".sqlite",
        ".dump",
        ".bak",
        ".env",
        ".pem",
        ".key",
        ".htpasswd",
        "id_rsa",
        "passwords.txt",
    ];
    for line in file.rules().filter(|line| line.is(Key::Disallow) && !line.value.contains('*')) {
        let path = line.value.trim_end_matches('$');
        if path.contains(['.', '_']) && ENDINGS.iter().any(|ending| path.ends_with(ending)) {
            report
                .value(
                    line,
                    format!(
                        "this tells everyone where {} is, and does not protect it",
                        quoted(path)
                    ),
                )
                .help(
                    "take the file off the server or put it behind a login, then delete the rule",
                );
        }
    }
}
