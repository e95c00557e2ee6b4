//! A program written against the first release of `kapu::ai`, which uses every public item.
//!
//! It stays for good: if it no longer compiles or passes, a change has broken the programs of users.
#![cfg(feature = "tags")]

use kapu::ai::{Preferences, Source, Statement, Use, Warning, WarningKind};
use kapu::{Agent, Robots};

#[test]
fn preferences_keep_their_methods() {
    let agent = Agent::new("ExampleBot");
    let policy = Robots::parse(b"User-agent: *\nContent-Usage: train-ai=n").policy_for(agent);
    let headers = [("tdm-reservation", b"yes".to_vec()), ("tdm-policy", b"/p.json".to_vec())];
    let found: Preferences = policy.ai_preferences(agent, "/", headers, Some(b"<p>"));

    let allows: Option<bool> = found.allows(Use::Training);
    let tdm_policy: Option<&str> = found.tdm_policy();
    let not_consulted: &[&str] = found.not_consulted();
    assert_eq!((allows, tdm_policy), (Some(false), Some("/p.json")));
    assert!(not_consulted.contains(&"tdmrep.json"));

    let statements: &[Statement] = found.statements();
    let statement: &Statement = found.decided_by(Use::Training).unwrap();
    assert!(statements.contains(statement) && statement.applies());
    assert_eq!((statement.source(), statement.line()), (Source::ContentUsageFile, Some(2_u32)));
    assert_eq!(statement.allows(Use::Search), None);
    assert_eq!(statement.to_string(), statement.text());

    let warnings: &[Warning] = found.warnings();
    assert_eq!(warnings[0].kind(), WarningKind::Malformed);
    assert!(warnings[0].to_string().contains("tdm-reservation"));
}

#[test]
fn enums_keep_their_names() {
    let uses = [Use::Training, Use::AiInput, Use::Search];
    assert_eq!(uses.map(Use::name), ["training", "ai-input", "search"]);

    let kinds = [
        (WarningKind::Blocked, "blocked"),
        (WarningKind::Unreadable, "unreadable"),
        (WarningKind::Malformed, "malformed"),
        (WarningKind::Ignored, "ignored"),
    ];
    for (kind, name) in kinds {
        assert_eq!((kind.name(), name.parse()), (name, Ok(kind)));
    }

    let sources = [
        (Source::ContentSignalFile, "content-signal-file"),
        (Source::ContentUsageFile, "content-usage-file"),
        (Source::ContentSignalHeader, "content-signal-header"),
        (Source::ContentUsageHeader, "content-usage-header"),
        (Source::TdmrepHeader, "tdmrep-header"),
        (Source::TdmrepTag, "tdmrep-tag"),
        (Source::XRobotsTag, "x-robots-tag"),
        (Source::MetaRobots, "meta-robots"),
    ];
    for (source, name) in sources {
        assert_eq!((source.name(), name.parse()), (name, Ok(source)));
    }
}
