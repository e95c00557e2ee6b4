//! Finds Disallows that name one sensitive file, by the ending of its name.

use kapu::syntax::Key;
use kapu_messages::{code, message};

use crate::document::Line;
use crate::lint::context::Context;
use crate::lint::rule::Rule;
use crate::lint::severity::Severity;
use crate::lint::violation::Violation;

pub static RULE: Rule = Rule {
    name: "reveals-secret",
    severity: Severity::Note,
    is_default: true,
    fix: None,
    summary: message!(reveals_secret_summary),
    explanation: message!(reveals_secret_explanation),
    bad: "User-agent: *\nDisallow: /backup/customers.sql",
    good: "User-agent: *\nDisallow: /backup/",
    check,
};

const SECRET_ENDINGS: [&str; 12] = [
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

fn check(file: &Context<'_>) -> Vec<Violation> {
    file.legible_rules().filter_map(check_rule).collect()
}

fn check_rule(line: &Line<'_>) -> Option<Violation> {
    // `/*.sql$` does not tell where any file is.
    if !line.is(Key::Disallow) || line.value.contains('*') {
        return None;
    }
    let path = line.value.trim_end_matches('$');
    if !SECRET_ENDINGS.iter().any(|ending| path.ends_with(ending)) {
        return None;
    }
    let message = message!(reveals_secret_finding, path = code(path));
    Some(Violation::on_value(line, message, message!(reveals_secret_help)))
}
