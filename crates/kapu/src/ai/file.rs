//! What robots.txt says about one URL.

use super::preferences::Preferences;
use super::signals::{CONTENT_SIGNAL, CONTENT_USAGE, Format};
use super::statement::{Statement, Use};
use super::warning::WarningKind;
use crate::extensions::scope;
use crate::matching::policy::Policy;
use crate::reading::key::Key;

/// The name of a group that states a preference about training, in an individual IETF draft.
const TRAINING_GROUP: &str = "__usage_ai-training";

/// A path that holds one of these has swallowed the statement behind it.
const STATEMENT_STARTS: [&str; 5] = ["ai-train=", "ai-input=", "train-ai=", "ai-use=", ",search="];

pub(super) fn read(found: &mut Preferences, policy: &Policy, url: &str) {
    found.is_blocked = !policy.is_allowed(url);
    warn_of_file(found, policy);
    warn_of_longer_disallow(found, policy, url);

    let signals = lines(found, policy, url, &CONTENT_SIGNAL);
    let mut usages = lines(found, policy, url, &CONTENT_USAGE);
    if found.is_blocked {
        // draft-ietf-aipref-attach-05 §3.1
        for statement in &mut usages {
            statement.applies = false;
        }
    }
    for statement in signals.into_iter().chain(usages) {
        found.add(statement);
    }

    if policy.licenses().next().is_some() {
        found.not_consulted.push("license");
    }
    let mut names = policy.robots().values(Key::UserAgent);
    if names.any(|name| name.eq_ignore_ascii_case(TRAINING_GROUP)) {
        found.not_consulted.push(TRAINING_GROUP);
    }
}

fn warn_of_file(found: &mut Preferences, policy: &Policy) {
    let robots = policy.robots();
    if found.is_blocked && robots.is_unreachable() {
        found.warn(WarningKind::Blocked, "robots.txt could not be fetched, so no use is allowed");
    } else if found.is_blocked {
        found.warn(WarningKind::Blocked, "robots.txt blocks this URL, so no use is allowed");
    } else if robots.is_unreachable() {
        found.warn(WarningKind::Unreadable, "robots.txt could not be fetched");
    }
    if robots.is_oversize() {
        found.warn(WarningKind::Unreadable, "robots.txt is too long, and its end was not read");
    }
    if robots.is_not_plain_text() && robots.groups(policy.profile()).next().is_none() {
        let message = "robots.txt was not read: it is a web page, still compressed, in UTF-16 \
                       or otherwise no plain text";
        found.warn(WarningKind::Unreadable, message);
    }
    for record in robots.records_above_groups(policy.profile()) {
        if matches!(record.key(), Key::ContentSignal | Key::ContentUsage) {
            let text = format!("{}: {}", record.key().name(), record.value());
            let fault = "stands above every User-agent line, so it is addressed to no crawler";
            found.warn_of_line(WarningKind::Ignored, record.line(), &text, fault);
        }
    }
}

/// The parser keeps such a line without its word, since Google reads it as a Disallow.
fn warn_of_longer_disallow(found: &mut Preferences, policy: &Policy, url: &str) {
    if found.is_blocked {
        return;
    }
    let mut records = policy.robots().records_with_longer_word(Key::Disallow);
    let matches_url = |path: &str| !path.is_empty() && scope::weight(Some(path), url).is_some();
    if let Some(record) = records.find(|record| matches_url(record.value())) {
        let text = format!("Disallow…: {}", record.value());
        let fault =
            "has a key such as DisallowAITraining, which kapu does not read as a preference";
        found.warn_of_line(WarningKind::Malformed, record.line(), &text, fault);
    }
}

/// The crawler's lines of one format whose path matches `url`. Those with the longest path apply.
fn lines(found: &mut Preferences, policy: &Policy, url: &str, format: &Format) -> Vec<Statement> {
    let mut weighted = Vec::new();
    for record in policy.setting_records().filter(|record| record.key() == format.key) {
        let (path, value) = scope::split(record.value());
        let text = format!("{}: {}", format.key.name(), record.value());
        // It is not known which URLs such a line was meant for, so all get the warning.
        if path.is_some_and(runs_into_statement) {
            let fault = "needs a space, and nothing else, between its path and its statement";
            found.warn_of_line(WarningKind::Malformed, record.line(), &text, fault);
        }
        let Some(weight) = scope::weight(path, url) else { continue };
        let reading = (format.read)(value);
        if let Some(fault) = reading.fault {
            found.warn_of_line(WarningKind::Malformed, record.line(), &text, fault);
        }
        let mut statement = Statement::new(format.in_file, &text, reading.answers);
        statement.line = Some(record.line());
        weighted.push((weight, statement));
    }

    let best_weight = weighted.iter().map(|(weight, _)| *weight).max();
    let mut statements = Vec::new();
    for (weight, statement) in weighted {
        statements.push(Statement { applies: Some(weight) == best_weight, ..statement });
    }
    warn_of_lost_refusals(found, &statements);
    statements
}

/// As the path does in `/blog/, ai-train=no` and in `/blog/,ai-train=no`.
fn runs_into_statement(path: &str) -> bool {
    let path = path.to_ascii_lowercase();
    path.ends_with([',', ';', ':']) || STATEMENT_STARTS.iter().any(|start| path.contains(start))
}

/// `/blog/ search=yes` sets all of `ai-train=no` aside, which its author may not expect.
fn warn_of_lost_refusals(found: &mut Preferences, statements: &[Statement]) {
    let applying: Vec<_> = statements.iter().filter(|statement| statement.applies).collect();
    let mut answered = Use::ALL.to_vec();
    answered.retain(|&usage| applying.iter().any(|statement| statement.allows(usage).is_some()));
    for statement in statements {
        let is_lost = statement.answers.refusals().any(|usage| !answered.contains(&usage));
        if is_lost && let Some(line) = statement.line {
            let fault = "gives way to a line with a longer path, which does not repeat its refusal";
            found.warn_of_line(WarningKind::Ignored, line, &statement.text, fault);
        }
    }
}
